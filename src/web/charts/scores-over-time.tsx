import { CartesianGrid, Legend, Line, LineChart, XAxis, YAxis } from "recharts";
import type { DatasetExperimentFragment } from "../generated/graphql.ts";
import { formatNumber, formatScore } from "../ui/format.ts";
import { formatTime } from "../ui/time.tsx";
import { AXIS, frameOf, GRID, PointTooltip } from "./chart.tsx";

const COLORS = ["indigo", "teal", "orange", "grape", "cyan", "pink"];
/** So that colour is not the only thing that tells lines apart. */
const DASHES = [undefined, "6 3", "2 3", "10 3 2 3"];

type Experiment = DatasetExperimentFragment;

function describe({ createdAt, annotationSummaries }: Experiment) {
  const scores = annotationSummaries.map(
    ({ annotationName, meanScore }) => `${annotationName} ${formatScore(meanScore)}`,
  );
  return [formatTime(createdAt), ...scores].map((line) => <div key={line}>{line}</div>);
}

export default function ScoresOverTime({ experiments, metrics }: { experiments: Experiment[]; metrics: string[] }) {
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
      <PointTooltip<Experiment> describe={describe} />
      <Legend iconType="plainline" labelStyle={{ color: "var(--mantine-color-text)", fontSize: 12 }} />
      {metrics.map((metric, index) => {
        const color = `var(--mantine-color-${COLORS[index % COLORS.length]}-6)`;
        return (
          <Line
            key={metric}
            name={metric}
            dataKey={(experiment: Experiment) =>
              experiment.annotationSummaries.find((summary) => summary.annotationName === metric)?.meanScore
            }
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
