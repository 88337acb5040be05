import type { LineageQuery } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { plural } from "../ui/format.ts";
import { NameLink } from "../ui/links.tsx";
import { isType } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";

type Lineage = LineageQuery["lineage"];

/** Newest first, each with those of its candidates that use the root. */
function studiesUsing({ nodes, edges }: Lineage, rootId: string) {
  const userIds = new Set(edges.filter(({ to }) => to === rootId).map(({ from }) => from));
  const candidates = nodes.filter((node) => isType(node, "Candidate")).filter(({ id }) => userIds.has(id));
  return [...Map.groupBy(candidates, ({ study }) => study.id).values()]
    .flatMap((same) => (same[0] ? { ...same[0].study, candidates: same.map(({ name }) => name).toSorted() } : []))
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
}

const COLUMNS: Column<ReturnType<typeof studiesUsing>[number]>[] = [
  { title: "Study", kind: "prose", cell: ({ id, name }) => <NameLink href={paths.study(id)}>{name}</NameLink> },
  { title: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
  { title: "In candidates", kind: "prose", cell: ({ candidates }) => candidates.join(", ") },
  { title: "Created", kind: "number", cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export function UsingStudies({ lineage, rootId }: { lineage: Lineage; rootId: string }) {
  const studies = studiesUsing(lineage, rootId);
  return (
    <Section title="Studies that use it" note={plural(studies.length, "study", "studies")} isFlush>
      <DataTable
        label="Studies that use it"
        rows={studies}
        columns={COLUMNS}
        empty={<Empty title="No study uses it" />}
      />
    </Section>
  );
}
