import { SimpleGrid } from "@mantine/core";
import { CartesianGrid, ErrorBar, LabelList, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import type { EntryFragment } from "../generated/graphql.ts";
import { formatCost, formatDuration, formatInterval, formatNumber, formatScore } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { AXIS, frameOf, GRID, PointTooltip, STRONG, WEAK } from "./chart.tsx";

const ROW_HEIGHT = 30;
const MIN_HEIGHT = 200;
const SCORE_AXIS = {
  type: "number",
  dataKey: "score",
  domain: ["auto", "auto"],
  tickFormatter: formatNumber,
  ...AXIS,
} as const;

const COST = { name: "cost", field: "averageCost", format: formatCost } as const;
const LATENCY = { name: "latency", field: "averageLatencyMs", format: formatDuration } as const;

type Point = EntryFragment & { name: string; score: number };

function errorBarOf({ score, confidenceInterval: interval }: Point): [number, number] {
  return interval ? [score - interval.low, interval.high - score] : [0, 0];
}

/** Cuts out the middle, because long names, such as models', mostly differ at the end. */
function labelFor(name: string): string {
  return name.length > 24 ? `${name.slice(0, 9)}…${name.slice(-14)}` : name;
}

function Intervals({ points, height }: { points: Point[]; height: number }) {
  return (
    <ScatterChart layout="vertical" {...frameOf("Each candidate's score, with its interval", height)}>
      <CartesianGrid horizontal={false} {...GRID} />
      <XAxis {...SCORE_AXIS} />
      <YAxis type="category" dataKey="name" width="auto" interval={0} tickFormatter={labelFor} {...AXIS} />
      <PointTooltip<Point>
        describe={(point) => `${formatScore(point.score)} (${formatInterval(point.confidenceInterval)})`}
      />
      <Scatter data={points} fill={STRONG} isAnimationActive={false}>
        <ErrorBar
          dataKey={errorBarOf}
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

/** Score against cost, or against latency where no candidate is known to cost anything, as with local models. */
function TradeOff({ points, height }: { points: Point[]; height: number }) {
  const { name, field, format } = points.some((point) => point.averageCost) ? COST : LATENCY;
  const known = points.filter((point) => point[field] !== null);
  if (known.length === 0) return null;
  const note = known.length < points.length ? `Per run, by rank, where the ${name} is known` : "Per run, by rank";
  return (
    <Section title={`Score against ${name}`} note={note}>
      <ScatterChart {...frameOf(`Each candidate's score against its ${name}`, height)}>
        <CartesianGrid vertical={false} {...GRID} />
        <XAxis type="number" dataKey={field} tickFormatter={format} padding={{ left: 24, right: 24 }} {...AXIS} />
        <YAxis width="auto" {...SCORE_AXIS} />
        <PointTooltip<Point> describe={(point) => `${formatScore(point.score)} at ${format(point[field])} a run`} />
        <Scatter
          data={known.map((point) => ({ ...point, fill: point.isParetoOptimal ? STRONG : WEAK }))}
          isAnimationActive={false}
        >
          <LabelList dataKey="rank" position="top" formatter={(rank) => `#${rank}`} {...AXIS.tick} />
        </Scatter>
      </ScatterChart>
    </Section>
  );
}

function noteOn(points: Point[], entries: EntryFragment[]): string {
  const notes = [
    points.every((point) => point.confidenceInterval)
      ? "With its 95% interval."
      : "A point without a bar has no valid interval.",
    points.some((point) => point.sharedScore !== null) && "On the examples that they share.",
    points.length < entries.length && "Those with no score are left out.",
  ];
  return notes.filter(Boolean).join(" ");
}

export default function LeaderboardPlots({ entries }: { entries: EntryFragment[] }) {
  const points = entries.flatMap((entry) => {
    const point = { ...entry, name: entry.candidate.name };
    // The interval belongs to the overall score, so it is not drawn around the score on the shared examples.
    if (entry.sharedScore !== null) return { ...point, score: entry.sharedScore, confidenceInterval: null };
    return entry.overallScore === null ? [] : { ...point, score: entry.overallScore };
  });
  // Where every call failed, there is nothing to see but zeros.
  if (points.every((point) => point.averageLatencyMs === null)) return null;
  const height = Math.max(MIN_HEIGHT, points.length * ROW_HEIGHT);
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Section title="Score" note={noteOn(points, entries)}>
        <Intervals points={points} height={height} />
      </Section>
      <TradeOff points={points} height={height} />
    </SimpleGrid>
  );
}
