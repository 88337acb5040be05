import { Group, Text } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import { StudyGateDocument, type StudyFragment, type StudyGateInput } from "../generated/graphql.ts";
import { NotStarted } from "../studies/not-started.tsx";
import { plural } from "../ui/format.ts";
import { LoadedNode } from "../ui/loaded.tsx";
import { Loading } from "../ui/states.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";
import { CriteriaForm } from "./criteria-form.tsx";
import { useCriteria } from "./criteria.ts";
import { GateSummary } from "./gate-report.tsx";
import { currentOnly } from "./use-gate.ts";

function Gates({ id, input }: { id: string; input: StudyGateInput }) {
  const read = currentOnly(useRead({ query: StudyGateDocument, variables: { id, input } }));
  return (
    <LoadedNode read={read} type="Study">
      {({ gate: { verdict, gates } }) => (
        <>
          <Group role="status" gap="xs">
            <Text fw={600}>The study's gate, over {plural(gates.length, "candidate")}:</Text>
            <VerdictBadge verdict={verdict} />
          </Group>
          {gates.map((gate) => (
            <GateSummary key={gate.experiment.id} gate={gate} />
          ))}
        </>
      )}
    </LoadedNode>
  );
}

export default function GateTab({ study }: { study: StudyFragment }) {
  const experiments = study.progress.experiments.map(({ experiment }) => experiment);
  const names = experiments.map(({ name }) => name);
  const criteria = useCriteria(experiments[0]?.id);
  if (experiments.length === 0) return <NotStarted study={study} />;
  return (
    <>
      <CriteriaForm experimentIds={experiments.map(({ id }) => id)} baselineNames={names} />
      {criteria && <Gates id={study.id} input={criteria} />}
      {criteria === undefined && <Loading />}
      {criteria === null && <Text c="dimmed">Set a baseline, a minimum or a maximum to gate each candidate.</Text>}
    </>
  );
}
