import { Group, Text, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import type { Column } from "./data-table.tsx";
import { TYPING_PAUSE_MS } from "./fields.tsx";
import { formatCount } from "./format.ts";
import { OrderSelect, useOrder } from "./order-select.tsx";
import { PagedTable, type PagedTableProps } from "./paged-table.tsx";
import { Separator } from "./section.tsx";
import { Empty } from "./states.tsx";
import { useCursor, useListParam } from "./url-state.ts";

const ORDERS = [
  { value: "", label: "Newest first", sort: { col: "createdAt", dir: "desc" } },
  { value: "oldest", label: "Oldest first", sort: { col: "createdAt", dir: "asc" } },
  { value: "name", label: "Name, A to Z", sort: { col: "name", dir: "asc" } },
  { value: "name-desc", label: "Name, Z to A", sort: { col: "name", dir: "desc" } },
] as const;

/** For the query of a SearchableTable. */
export function useListVariables() {
  return { search: useListParam("search")[0], sort: useOrder(ORDERS).sort, after: useCursor() };
}

function SearchInput() {
  const [search, setSearch] = useListParam("search");
  // Null once it has been applied, so that going back in the history shows that page's search.
  const [typed, setTyped] = useState<string | null>(null);
  const applySoon = useDebouncedCallback((text: string) => {
    setSearch(text);
    setTyped(null);
  }, TYPING_PAUSE_MS);
  return (
    <TextInput
      aria-label="Search by name"
      placeholder="Search by name"
      size="xs"
      flex="1 1 12rem"
      maw={360}
      spellCheck={false}
      leftSection={<IconSearch size={14} />}
      value={typed ?? search ?? ""}
      onChange={({ target }) => {
        setTyped(target.value);
        applySoon(target.value);
      }}
    />
  );
}

/** What the API and the command line know a thing by. One click selects it. */
export function idColumn<Row>(idOf: (row: Row) => string): Column<Row> {
  return {
    title: "Id",
    kind: "label",
    width: 1,
    cell: (row) => (
      <Text size="xs" c="dimmed" ff="monospace" maw="14rem" truncate style={{ userSelect: "all" }}>
        {idOf(row)}
      </Text>
    ),
  };
}

type SearchableTableProps<Row> = PagedTableProps<Row> & { page: { totalCount: number } };

/** A list of named things, with its search, order, total and ids. `empty` is for a list with nothing to search. */
export function SearchableTable<Row extends { id: string }>({ columns, empty, ...table }: SearchableTableProps<Row>) {
  const [search] = useListParam("search");
  const { page, isCurrent } = table;
  if (page.totalCount === 0 && isCurrent && !search) return empty;
  return (
    <>
      <Group gap="xs" px="md" py={8}>
        <SearchInput />
        <OrderSelect orders={ORDERS} />
        <Text size="xs" c="dimmed" ml="auto" aria-live="polite">
          {isCurrent && `${formatCount(page.totalCount)} ${search ? "found" : "in all"}`}
        </Text>
      </Group>
      <Separator />
      <PagedTable
        {...table}
        columns={[...columns, idColumn<Row>(({ id }) => id)]}
        empty={<Empty title="Nothing matches" icon={IconSearch} />}
      />
    </>
  );
}
