import { Box, Button, Group } from "@mantine/core";
import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { useRef } from "react";
import { nodesOf, type Connection } from "../api/connection.ts";
import type { PagingFragment } from "../generated/graphql.ts";
import { DataTable, type DataTableProps } from "./data-table.tsx";
import { Loaded } from "./loaded.tsx";
import { Separator } from "./section.tsx";
import { useUrlState } from "./url-state.ts";

/** Connections only page forward, so this remembers, for each visited page's cursor, that of the page before. */
const previousCursors = new Map<string, string | null>();

export type ConnectionPage<Row> = Connection<Row> & { pageInfo: PagingFragment };

export interface PagedTableProps<Row> extends Omit<DataTableProps<Row>, "rows"> {
  page: ConnectionPage<Row>;
  /** False while these are still the rows of another page, sort or filter. */
  isCurrent: boolean;
}

export function PagedTable<Row extends object>({ page, isCurrent, ...table }: PagedTableProps<Row>) {
  const [params, change] = useUrlState();
  const top = useRef<HTMLDivElement>(null);
  const after = params.get("after");
  const { hasNextPage, endCursor } = page.pageInfo;

  function goTo(cursor: string | null | undefined) {
    change({ after: cursor });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }
  function goForward() {
    if (!endCursor || !isCurrent) return;
    previousCursors.set(endCursor, after);
    goTo(endCursor);
  }

  return (
    <Box ref={top} aria-busy={!isCurrent} opacity={isCurrent ? 1 : 0.6} style={{ transition: "opacity 0.1s 0.1s" }}>
      <DataTable rows={nodesOf(page)} {...table} />
      {(after || hasNextPage) && (
        <>
          <Separator />
          <Group justify="flex-end" gap="xs" px="md" py={8}>
            <Button
              variant="default"
              size="xs"
              leftSection={<IconChevronLeft size={14} />}
              disabled={!after}
              onClick={() => goTo(previousCursors.get(after ?? ""))}
            >
              {after && !previousCursors.has(after) ? "First page" : "Previous"}
            </Button>
            <Button
              variant="default"
              size="xs"
              rightSection={<IconChevronRight size={14} />}
              disabled={!hasNextPage}
              onClick={goForward}
            >
              Next
            </Button>
          </Group>
        </>
      )}
    </Box>
  );
}

/** The read of a query whose connection has the alias `page`. */
interface PageRead<Row> {
  data?: { page: ConnectionPage<Row> };
  error?: unknown;
  isCurrent: boolean;
}

export function LoadedTable<Row extends object>({
  read,
  ...table
}: Omit<DataTableProps<Row>, "rows"> & { read: PageRead<Row> }) {
  return <Loaded read={read}>{({ page }) => <PagedTable page={page} isCurrent={read.isCurrent} {...table} />}</Loaded>;
}
