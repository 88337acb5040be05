import { Configuration } from "../gate/configuration.tsx";
import { CriteriaForm } from "../gate/criteria-form.tsx";
import { useThresholds } from "../gate/criteria.ts";
import { GateReport } from "../gate/gate-report.tsx";
import { useGate } from "../gate/use-gate.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { ComparedExamples } from "./compared-examples.tsx";
import { MetricsTable } from "./metrics-table.tsx";
import type { Side } from "./metrics.ts";

function Pair({ base, other, others }: { base: Side; other: Side; others: Side[] }) {
  const { thresholds, isReadable } = useThresholds();
  const read = useGate(other.id, isReadable ? { baselineId: base.id, ...thresholds } : null);
  return (
    <>
      {isReadable && <Loaded read={read}>{({ gate }) => <GateReport gate={gate} />}</Loaded>}
      <MetricsTable base={base} other={other} others={others} />
      {read.data && (
        <Section title="Configuration" isFlush>
          <Configuration rows={read.data.gate.configuration} names={[base.name, other.name]} />
        </Section>
      )}
    </>
  );
}

/** Each of the others against the baseline: its gate, metrics and settings. Then all their outputs, side by side. */
export function Comparison({ base, others }: { base: Side; others: Side[] }) {
  const ids = [base, ...others].map(({ id }) => id);
  return (
    <>
      <CriteriaForm experimentIds={ids} />
      {others.map((other) => (
        <Pair key={base.id + other.id} base={base} other={other} others={others} />
      ))}
      <ComparedExamples key={ids.join()} base={base} others={others} />
    </>
  );
}
