import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { useChosenVersion } from "../assets/versions.tsx";
import { DatasetChangesDocument, type DatasetFragment } from "../generated/graphql.ts";
import { formatCount } from "../ui/format.ts";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { PagedTable } from "../ui/paged-table.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { CHANGE_COLUMNS } from "./change-columns.tsx";
import { valuesOf } from "./pending-edits.ts";
import { VersionSelect } from "./version-select.tsx";

export function ChangesTab({ dataset }: { dataset: DatasetFragment }) {
  const [params] = useUrlState();
  const versions = nodesOf(dataset.versions);
  const id = useChosenVersion(versions, dataset.latestVersion.id)?.id ?? dataset.latestVersion.id;
  const variables = { id, baseId: params.get("base"), after: params.get("after") };
  const read = useRead({ query: DatasetChangesDocument, variables });
  const difference = isType(read.data?.node, "DatasetVersion") ? read.data.node.difference : null;
  const counts = difference && {
    added: difference.addedCount,
    changed: difference.changedCount,
    removed: difference.removedCount,
    "in other splits": difference.splitsChangedCount,
  };
  const note = Object.entries(counts ?? {}).map(([what, count]) => `${formatCount(count)} ${what}`);
  const actions = (
    <>
      <VersionSelect label="From" param="base" versions={versions} value={difference?.base?.id ?? null} />
      to
      <VersionSelect label="To" param="version" versions={versions} value={id} />
    </>
  );
  return (
    <Section title="Changes" note={note.join(" · ")} actions={actions} isFlush>
      <LoadedNode read={read} type="DatasetVersion">
        {({ difference: { examples } }) => {
          const edges = nodesOf(examples).map(({ before, after, splitsBefore, splitsAfter }) => ({
            node: {
              before: before && valuesOf({ ...before, splits: splitsBefore }),
              after: after && valuesOf({ ...after, splits: splitsAfter }),
            },
          }));
          return (
            <PagedTable
              label="Changes"
              page={{ ...examples, edges }}
              isCurrent={read.isCurrent}
              columns={CHANGE_COLUMNS}
              empty={<Empty title="These two versions have the same examples" />}
            />
          );
        }}
      </LoadedNode>
    </Section>
  );
}
