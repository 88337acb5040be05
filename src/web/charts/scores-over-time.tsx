import { Select } from "@mantine/core";
import { CartesianGrid, Legend, Line, LineChart, XAxis, YAxis } from "recharts";
import type { DatasetExperimentFragment } from "../generated/graphql.ts";
import { formatNumber, formatScore } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { formatTime } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { AXIS, frameOf, GRID, PointTooltip } from "./chart.tsx";

const COLORS = ["indigo", "teal", "orange", "grape", "cyan", "pink"];
/** So that colour is not the only thing that tells lines apart. */
const DASHES = [undefined, "6 3", "2 3", "10 3 2 3"];

type Experiment = DatasetExperimentFragment;

interface Scores {
  experiments: Experiment[];
  metrics: string[];
}

function meanOf({ annotationSummaries }: Experiment, metric: string) {
  return annotationSummaries.find((summary) => summary.annotationName === metric)?.meanScore;
}

function describe(experiment: Experiment, metrics: string[]) {
  const scores = metrics.map((metric) => `${metric} ${formatScore(meanOf(experiment, metric))}`);
  return [formatTime(experiment.createdAt), ...scores].map((line) => <div key={line}>{line}</div>);
}

/** Only scores of one scale share an axis: beside a length or a count, they would all lie flat. */
function drawnTogether({ experiments, metrics }: Scores): string[] {
  const small = metrics.filter((metric) => experiments.every((one) => Math.abs(meanOf(one, metric) ?? 0) <= 1));
  return small.length > 0 ? small.slice(0, COLORS.length) : metrics.slice(0, 1);
}

function Lines({ experiments, metrics }: Scores) {
  return (
    <LineChart
      data={experiments.toReversed()}
      {...frameOf("Mean scores, from the oldest experiment to the newest", 220)}
    >
      <CartesianGrid vertical={false} {...GRID} />
      <XAxis
        dataKey="sequenceNumber"
        tickFormatter={(number: number) => `#${number}`}
        padding={{ left: 24, right: 24 }}
        {...AXIS}
      />
      <YAxis width="auto" tickFormatter={formatNumber} {...AXIS} />
      <PointTooltip<Experiment> describe={(experiment) => describe(experiment, metrics)} />
      <Legend iconType="plainline" labelStyle={{ color: "var(--mantine-color-text)", fontSize: 12 }} />
      {metrics.map((metric, index) => {
        const color = `var(--mantine-color-${COLORS[index]}-6)`;
        return (
          <Line
            key={metric}
            name={metric}
            dataKey={(experiment: Experiment) => meanOf(experiment, metric)}
            stroke={color}
            strokeWidth={2}
            strokeDasharray={DASHES[index % DASHES.length]}
            dot={{ fill: color, strokeWidth: 0, r: 3.5 }}
            connectNulls
            isAnimationActive={false}
          />
        );
      })}
    </LineChart>
  );
}

export default function ScoresOverTime({ experiments, metrics }: Scores) {
  const [params, change] = useUrlState();
  const chosen = metrics.find((metric) => metric === params.get("metric"));
  const drawn = chosen ? [chosen] : drawnTogether({ experiments, metrics });
  const picker = metrics.length > 1 && (
    <Select
      aria-label="Metric to plot"
      placeholder={`${drawn.length} of ${metrics.length} metrics`}
      size="xs"
      searchable
      clearable
      clearButtonProps={{ "aria-label": "Plot the usual metrics" }}
      data={metrics}
      value={chosen ?? null}
      onChange={(metric) => change({ metric })}
    />
  );
  return (
    <Section title="Scores over time" note="The mean of each experiment below" actions={picker}>
      <Lines experiments={experiments} metrics={drawn} />
    </Section>
  );
}
