import { SimpleGrid, Text } from "@mantine/core";
import { CartesianGrid, ErrorBar, LabelList, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import type { EntryFragment } from "../generated/graphql.ts";
import { formatCost, formatInterval, formatNumber, formatScore } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { AXIS, frameOf, GRID, PointTooltip, shorten, STRONG, WEAK } from "./chart.tsx";

const ROW_HEIGHT = 40;
const MIN_HEIGHT = 220;
const SCORE_AXIS = {
  type: "number",
  dataKey: "score",
  domain: ["auto", "auto"],
  tickFormatter: formatNumber,
  ...AXIS,
} as const;

type Point = EntryFragment & { name: string; score: number };

function reachOf({ score, confidenceInterval: interval }: Point): [number, number] {
  return interval ? [score - interval.low, interval.high - score] : [0, 0];
}

function Intervals({ points, height }: { points: Point[]; height: number }) {
  return (
    <ScatterChart layout="vertical" {...frameOf("Each candidate's score, with its interval", height)}>
      <CartesianGrid horizontal={false} {...GRID} />
      <XAxis {...SCORE_AXIS} />
      <YAxis
        type="category"
        dataKey="name"
        width="auto"
        interval={0}
        tickFormatter={(name: string) => shorten(name, 24)}
        {...AXIS}
      />
      <PointTooltip<Point>
        describe={(point) => `${formatScore(point.score)} (${formatInterval(point.confidenceInterval)})`}
      />
      <Scatter data={points} fill={STRONG} isAnimationActive={false}>
        <ErrorBar
          dataKey={reachOf}
          direction="x"
          stroke={STRONG}
          strokeWidth={1.5}
          width={4}
          isAnimationActive={false}
        />
      </Scatter>
    </ScatterChart>
  );
}

function ScoreAgainstCost({ points, height }: { points: Point[]; height: number }) {
  return (
    <ScatterChart {...frameOf("Each candidate's score against its cost", height)}>
      <CartesianGrid {...GRID} />
      <XAxis
        type="number"
        dataKey="averageCost"
        tickFormatter={formatCost}
        padding={{ left: 24, right: 24 }}
        {...AXIS}
      />
      <YAxis width="auto" {...SCORE_AXIS} />
      <PointTooltip<Point>
        describe={(point) => `${formatScore(point.score)} at ${formatCost(point.averageCost)} a run`}
      />
      <Scatter
        data={points.map((point) => ({ ...point, fill: point.isParetoOptimal ? STRONG : WEAK }))}
        isAnimationActive={false}
      >
        <LabelList dataKey="rank" position="top" formatter={(rank) => `#${rank}`} {...AXIS.tick} />
      </Scatter>
    </ScatterChart>
  );
}

export default function LeaderboardPlots({ entries }: { entries: EntryFragment[] }) {
  const points = entries.flatMap((entry) =>
    entry.overallScore === null ? [] : { ...entry, name: entry.candidate.name, score: entry.overallScore },
  );
  if (points.length === 0) return null;
  const priced = points.filter((point) => point.averageCost !== null);
  const height = Math.max(MIN_HEIGHT, points.length * ROW_HEIGHT);
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Section title="Score" note="With its 95% interval">
        <Intervals points={points} height={height} />
      </Section>
      <Section title="Score against cost" note="Cost per run; points are marked by rank">
        {priced.length > 0 ? (
          <ScoreAgainstCost points={priced} height={height} />
        ) : (
          <Text c="dimmed">No candidate has a known cost. Give the models prices to see this.</Text>
        )}
      </Section>
    </SimpleGrid>
  );
}
