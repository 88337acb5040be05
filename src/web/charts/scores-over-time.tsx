import { Select, Stack, Text } from "@mantine/core";
import { CartesianGrid, Legend, Line, LineChart, XAxis, YAxis } from "recharts";
import type { DatasetExperimentFragment } from "../generated/graphql.ts";
import { formatNumber } from "../ui/format.ts";
import { MetricScore } from "../ui/metric-score.tsx";
import { Section } from "../ui/section.tsx";
import { Muted } from "../ui/text.tsx";
import { formatTime } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { AXIS, dotOf, frameOf, GRID, LEGEND, LINE_COLORS, lineOf, PointTooltip } from "./chart.tsx";

type Experiment = DatasetExperimentFragment;

interface Scores {
  experiments: Experiment[];
  metrics: string[];
}

function summaryOf({ annotationSummaries }: Experiment, metric: string) {
  return annotationSummaries.find(({ annotationName }) => annotationName === metric);
}

/** A score on a part of the dataset, or by another scorer, must not pass for one like those that it stands beside. */
function pointOf(experiments: Experiment[], experiment: Experiment, metric: string) {
  const summary = summaryOf(experiment, metric);
  if (!summary) return undefined;
  const newest = experiments.find((other) => summaryOf(other, metric)) ?? experiment;
  const isUnlike = summary.signature !== summaryOf(newest, metric)?.signature;
  const caveats = [
    summary.caveat,
    experiment.selection && `On ${experiment.selection.summary}.`,
    isUnlike && `Its ${metric} was scored in another way than #${newest.sequenceNumber}'s.`,
  ];
  return { ...summary, caveat: caveats.filter(Boolean).join(" ") || null };
}

function describe(experiment: Experiment, metrics: string[]) {
  const summaries = experiment.annotationSummaries.filter(({ annotationName }) => metrics.includes(annotationName));
  return (
    <Stack gap={4} maw={260}>
      {formatTime(experiment.createdAt)}
      {experiment.selection && <Muted>On {experiment.selection.summary}</Muted>}
      {summaries.map((summary) => (
        <div key={summary.annotationName}>
          <Muted>{summary.annotationName}</Muted>
          <MetricScore of={summary} />
        </div>
      ))}
    </Stack>
  );
}

/** Listed under the plot, because a caveat that is only in a tooltip is easily missed. */
function caveatsOf({ experiments, metrics }: Scores): string[] {
  const caveats = experiments.toReversed().flatMap((experiment) =>
    metrics.flatMap((metric) => {
      const caveat = pointOf(experiments, experiment, metric)?.caveat;
      return caveat ? `#${experiment.sequenceNumber} ${caveat}` : [];
    }),
  );
  return [...new Set(caveats)];
}

/** The metrics whose scores are within ±1. On one axis with a length or a count, their lines would look flat. */
function drawnTogether({ experiments, metrics }: Scores): string[] {
  const small = metrics.filter((metric) =>
    experiments.every((one) => Math.abs(summaryOf(one, metric)?.score ?? 0) <= 1),
  );
  return small.length > 0 ? small.slice(0, LINE_COLORS.length) : metrics.slice(0, 1);
}

function Lines({ experiments, metrics }: Scores) {
  return (
    <LineChart data={experiments.toReversed()} {...frameOf("Scores, from the oldest experiment to the newest", 220)}>
      <CartesianGrid vertical={false} {...GRID} />
      <XAxis
        dataKey="sequenceNumber"
        tickFormatter={(number: number) => `#${number}`}
        padding={{ left: 24, right: 24 }}
        {...AXIS}
      />
      <YAxis width="auto" tickFormatter={formatNumber} {...AXIS} />
      <PointTooltip<Experiment> describe={(experiment) => describe(experiment, metrics)} />
      <Legend {...LEGEND} />
      {metrics.map((metric, index) => (
        <Line
          key={metric}
          name={metric}
          dataKey={(experiment: Experiment) => summaryOf(experiment, metric)?.score}
          dot={dotOf(index, (experiment: Experiment) => pointOf(experiments, experiment, metric))}
          {...lineOf(index)}
        />
      ))}
    </LineChart>
  );
}

export default function ScoresOverTime({ experiments, metrics }: Scores) {
  const [params, change] = useUrlState();
  const chosen = metrics.find((metric) => metric === params.get("metric"));
  const drawn = chosen ? [chosen] : drawnTogether({ experiments, metrics });
  const caveats = caveatsOf({ experiments, metrics: drawn });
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
    <Section title="Scores over time" note="The score of each experiment below" actions={picker}>
      <Lines experiments={experiments} metrics={drawn} />
      {caveats.length > 0 && (
        <Text size="xs" c="dimmed" mt="xs" lineClamp={3} style={{ overflowWrap: "anywhere" }}>
          A hollow point is partial or unlike the rest, and one with no score is left out. {caveats.join(" ")}
        </Text>
      )}
    </Section>
  );
}
