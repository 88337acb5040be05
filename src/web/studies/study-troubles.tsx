import { useRead } from "../api/operations.ts";
import { StudyTroublesDocument, type HaltFragment } from "../generated/graphql.ts";
import { HaltReason } from "../results/halt.tsx";
import { Troubles } from "../results/troubles.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";

const CANDIDATE: Column<{ name: string }> = {
  title: "Candidate",
  kind: "prose",
  width: "22%",
  cell: ({ name }) => name,
};
const REASON: Column<HaltFragment> = { title: "Reason", kind: "prose", cell: (row) => <HaltReason experiment={row} /> };

/** Each candidate's halt, as soon as it happens, and its failed calls and scores. */
export function StudyTroubles({ studyId }: { studyId: string }) {
  const read = useRead({ query: StudyTroublesDocument, variables: { id: studyId } });
  // Most studies have none, so no room is held for them.
  if (!read.data && !read.error) return null;
  return (
    <LoadedNode read={read} type="Study">
      {({ candidates }) => {
        const experiments = candidates.flatMap(({ experiment }) => experiment ?? []);
        const halted = experiments.filter(({ progress }) => progress.status === "ERROR");
        return (
          <>
            {halted.length > 0 && (
              <Section title="Halted" note="Mend the cause, then resume the study once it has ended" isFlush>
                <DataTable<(typeof halted)[number]> label="Halted" rows={halted} columns={[CANDIDATE, REASON]} />
              </Section>
            )}
            <Troubles
              troubles={experiments.flatMap(({ id, name, troubles }) =>
                troubles.map((trouble) => ({ ...trouble, name, experimentId: id })),
              )}
              owner={CANDIDATE}
              hrefOf={({ experimentId, filterCondition: filter }) =>
                `${paths.experiment(experimentId)}?${new URLSearchParams({ filter })}`
              }
            />
          </>
        );
      }}
    </LoadedNode>
  );
}
