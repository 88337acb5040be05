import { Loaded } from "../ui/loaded.tsx";
import { CriteriaForm } from "./criteria-form.tsx";
import { useCriteria } from "./criteria.ts";
import { GateSummary } from "./gate-report.tsx";
import { useGate } from "./use-gate.ts";

export default function ExperimentGate({ id }: { id: string }) {
  const criteria = useCriteria(id);
  const read = useGate(id, criteria ?? null);
  return (
    <>
      <CriteriaForm experimentIds={[id]} baselineNames={[]} />
      {criteria !== null && <Loaded read={criteria ? read : {}}>{({ gate }) => <GateSummary gate={gate} />}</Loaded>}
    </>
  );
}
