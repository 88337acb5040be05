/** How a study's candidates scored in each run of that study. */
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { Context } from "../context.ts";
import { describeChoice, wholeVersionIdOf } from "../datasets/selections.ts";
import { readStudyExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { readMetrics } from "../scores/read-metrics.ts";
import type { Metric } from "../scores/rules.ts";
import { describeRunCount, isPartial } from "../scores/sample.ts";
import { summarise, type Score } from "../scores/summary.ts";
import { readLatestLeaderboards, type Leaderboard } from "./leaderboard/read-leaderboards.ts";
import type { Study } from "./read-studies.ts";
import { isOfSameStudy } from "./same-study.ts";

export const DEFAULT_TREND_LENGTH = 20;

export interface TrendQuery {
  /** Without one, the overall score. */
  metricName?: string | null;
  studyCount?: number | null;
}

interface Reading extends Score {
  studyId: number;
  experiment: Experiment;
  /** Those that make the score. */
  metrics: Metric[];
  caveat: string | null;
}

export interface TrendPoint extends Reading {
  /** Why it does not measure what the point before it does. */
  breakReason: string | null;
}

export interface TrendLine {
  candidateName: string;
  points: TrendPoint[];
}

/** The study and those before it, oldest first, but for any that is running. */
async function findStudyIds(ctx: Context, study: Study, count: number): Promise<number[]> {
  const [[own] = []] = await readStudyExperiments(ctx, [study.id]);
  if (!own) return [];
  const { rows } = await sql<{ id: number }>`
    select distinct run.id from experiment join study as run on run.id = experiment.study_id
    where ${isOfSameStudy(own)} and run.id <= ${study.id} and run.status <> 'RUNNING'
    order by run.id desc limit ${count}`.execute(ctx.db.kysely);
  return rows.map(({ id }) => id).toReversed();
}

function overallReading({ studyId, entries, metricNames }: Leaderboard, experiment: Experiment, metrics: Metric[]) {
  const entry = entries.find(({ candidateId }) => candidateId === experiment.candidateId);
  if (!entry) return [];
  const partial = isPartial(experiment) ? `Partial: ${describeRunCount(experiment)}.` : null;
  return {
    studyId,
    experiment,
    metrics: metrics.filter(({ name }) => metricNames.includes(name)),
    score: entry.overallScore,
    scoreInterval: entry.confidenceInterval,
    caveat: entry.overallScore === null || (entry.isUnfinished && !partial) ? entry.reason : partial,
  };
}

const examplesOf = ({ selection }: Experiment) => (selection ? describeChoice(selection.choice) : "all");

function changedMetrics(before: readonly Metric[], after: readonly Metric[]): string[] {
  // A lone metric's weight changes nothing.
  const isWeighted = after.length > 1;
  const definitionIn = (metrics: readonly Metric[], wanted: string) =>
    metrics
      .filter(({ name }) => name === wanted)
      .map(({ signature, direction, weight }) => [signature, direction, isWeighted && weight]);
  const names = new Set([...before, ...after].map(({ name }) => name));
  return [...names].filter((name) => !isDeepStrictEqual(definitionIn(before, name), definitionIn(after, name)));
}

function breakBetween(before: Reading, after: Reading): string | null {
  const [was, is] = [examplesOf(before.experiment), examplesOf(after.experiment)];
  const changed = changedMetrics(before.metrics, after.metrics);
  const reasons = [
    wholeVersionIdOf(before.experiment) !== wholeVersionIdOf(after.experiment) &&
      "It ran on another version of the dataset.",
    was !== is && `It ran on other examples: ${is}, in place of ${was}.`,
    changed.length > 0 && `The metrics changed: ${changed.join(", ")}.`,
  ];
  return reasons.filter(Boolean).join(" ") || null;
}

/** A point with no score is not drawn, so the next one is also compared with the last that has one. */
function toPoints(readings: readonly Reading[]): TrendPoint[] {
  return readings.map((reading, at) => {
    const earlier = [readings[at - 1], readings.findLast(({ score }, index) => index < at && score !== null)];
    const reasons = earlier.map((before) => before && breakBetween(before, reading));
    return { ...reading, breakReason: reasons.find(Boolean) ?? null };
  });
}

/** The caller has read the study, and so may see all that ran on its dataset. */
export async function readTrend(ctx: Context, study: Study, query: TrendQuery): Promise<TrendLine[]> {
  const count = query.studyCount ?? DEFAULT_TREND_LENGTH;
  if (count < 1) throw new AssayError("BAD_INPUT", "A trend needs at least one study.", "studyCount");
  requireWithin(count, LIMITS.trendStudies, "studies in a trend", "studyCount");
  const studyIds = await findStudyIds(ctx, study, count);
  const experiments = (await readStudyExperiments(ctx, studyIds)).flat();
  const leaderboards = await readLatestLeaderboards(ctx, studyIds);
  const metricLists = await readMetrics(
    ctx,
    experiments.map(({ id }) => id),
  );

  const readings: Reading[] = [];
  for (const [at, experiment] of experiments.entries()) {
    const leaderboard = leaderboards.find((each) => each?.studyId === experiment.studyId);
    if (!leaderboard) continue;
    const all = metricLists[at] ?? [];
    if (!query.metricName) {
      readings.push(...[overallReading(leaderboard, experiment, all)].flat());
      continue;
    }
    const metrics = all.filter(({ name }) => name === query.metricName);
    for (const { score, scoreInterval, caveat } of await summarise(ctx.db, experiment, metrics)) {
      readings.push({ studyId: leaderboard.studyId, experiment, metrics, score, scoreInterval, caveat });
    }
  }
  const lines = Map.groupBy(readings, ({ experiment }) => experiment.name);
  return [...lines].map(([candidateName, own]) => ({ candidateName, points: toPoints(own) }));
}
