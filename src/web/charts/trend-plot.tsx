import { Stack, Text } from "@mantine/core";
import { CartesianGrid, Legend, Line, LineChart, XAxis, YAxis } from "recharts";
import type { TrendLineFragment } from "../generated/graphql.ts";
import { formatNumber } from "../ui/format.ts";
import { TextLink } from "../ui/links.tsx";
import { MetricScore } from "../ui/metric-score.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Muted } from "../ui/text.tsx";
import { formatTime } from "../ui/time.tsx";
import { AXIS, dotOf, frameOf, GRID, LEGEND, lineOf, PointTooltip } from "./chart.tsx";

type Point = TrendLineFragment["points"][number];

/** Each run of the study, oldest first, with its candidates' points. */
function runsOf(lines: TrendLineFragment[]) {
  const points = lines.flatMap(({ candidateName, points }) => points.map((point) => ({ ...point, candidateName })));
  return [...new Map(points.map(({ study }) => [study.id, study])).values()]
    .toSorted((a, b) => (a.startedAt ?? "").localeCompare(b.startedAt ?? ""))
    .map((study, index) => ({
      ...study,
      name: `Run ${index + 1}`,
      points: points.filter((point) => point.study.id === study.id),
    }));
}

type Run = ReturnType<typeof runsOf>[number];

/** Splits a line at each point with a `breakReason`, since its score is not comparable with the one before. */
function segmentsOf(points: Point[]): Point[][] {
  const starts = points.flatMap(({ breakReason }, at) => (at === 0 || breakReason !== null ? [at] : []));
  return starts.map((start, index) => points.slice(start, starts[index + 1]));
}

function describe({ startedAt, points }: Run) {
  return (
    <Stack gap={4} maw={260} style={{ overflowWrap: "anywhere" }}>
      {startedAt && formatTime(startedAt)}
      {points.map((point) => (
        <div key={point.candidateName}>
          <Muted>{point.candidateName}</Muted>
          <MetricScore of={point} />
        </div>
      ))}
    </Stack>
  );
}

function Remarks({ run: { id, name, points } }: { run: Run }) {
  const breaks = points.flatMap(({ breakReason }) => breakReason ?? []);
  const caveats = points.flatMap(({ candidateName, caveat }) => (caveat ? `${candidateName}: ${caveat}` : []));
  if (breaks.length + caveats.length === 0) return null;
  return (
    <Text size="xs" c="dimmed" mt={4} style={{ overflowWrap: "anywhere" }}>
      <TextLink href={paths.study(id)} underline="always">
        {name}
      </TextLink>
      : {[...new Set(breaks), ...caveats].join(" ")}
    </Text>
  );
}

export default function TrendPlot({ lines }: { lines: TrendLineFragment[] }) {
  const runs = runsOf(lines);
  return (
    <Section title="Trend" note="The overall score in each run of this study, up to this one">
      <LineChart data={runs} {...frameOf("Scores, from the oldest run of the study to this one", 240)}>
        <CartesianGrid vertical={false} {...GRID} />
        <XAxis dataKey="name" padding={{ left: 24, right: 24 }} {...AXIS} />
        <YAxis width="auto" tickFormatter={formatNumber} {...AXIS} />
        <PointTooltip<Run> describe={describe} />
        <Legend {...LEGEND} />
        {lines.flatMap(({ candidateName, points }, index) =>
          segmentsOf(points).map((segment, at) => {
            const pointOf = (run: Run) => segment.find(({ study }) => study.id === run.id);
            return (
              <Line
                key={`${candidateName} ${at}`}
                name={candidateName}
                legendType={at === 0 ? undefined : "none"}
                dataKey={(run: Run) => pointOf(run)?.score}
                dot={dotOf(index, pointOf)}
                {...lineOf(index)}
              />
            );
          }),
        )}
      </LineChart>
      {runs.map((run) => (
        <Remarks key={run.id} run={run} />
      ))}
    </Section>
  );
}
