/** Reads what a leaderboard knows of each candidate. */
import type { Interval } from "../../../base/shapes.ts";
import type { JobStatus } from "../../../base/vocabulary.ts";
import type { Db } from "../../../db/connection.ts";
import type { Elimination } from "../../../stats/early-stopping.ts";
import { costSummaryOf } from "../../experiments/costs.ts";
import type { Experiment } from "../../experiments/read-experiments.ts";
import { sampleCallTimes } from "../../scores/call-times.ts";
import type { SharedMetric } from "../../scores/identity.ts";
import { COST, LATENCY, measureSide, type Measure } from "../../scores/measures.ts";
import { overallOf, readOverallScores, readSettled } from "../../scores/overall.ts";
import { readMetrics } from "../../scores/read-metrics.ts";
import { wasStoppedEarly } from "../../scores/sample.ts";
import { countValues } from "../../scores/scans.ts";
import { summarise, type MetricSummary } from "../../scores/summary.ts";
import type { Amount, Expenses } from "./pareto.ts";
import type { Contender } from "./ranking.ts";

export interface Entrant extends Contender, Expenses {
  name: string;
  experiment: Experiment;
  /** Its own figures on the shared metrics. */
  metrics: MetricSummary[];
  interval: Interval | null;
  scoredExampleCount: number;
  totalCost: number | null;
}

const ENDINGS: Partial<Record<JobStatus, Contender["ending"]>> = {
  COMPLETED: "FINISHED",
  STOPPED: "DROPPED",
  ERROR: "HALTED",
};

async function readAmount(db: Db, measure: Measure, experiment: Experiment): Promise<Amount> {
  const { aggregate } = await measureSide(db, measure, { experiment });
  const mean = aggregate.score();
  return mean === null ? null : { mean, values: aggregate.values };
}

export async function readEntrant(
  db: Db,
  experiment: Experiment,
  shared: readonly SharedMetric[],
  eliminations: readonly Elimination[],
): Promise<Entrant> {
  const { id, name, status } = experiment;
  const stored = (await readMetrics({ db }, [experiment.id])).flat();
  const own = shared.flatMap((wanted) => stored.filter((metric) => metric.name === wanted.name));
  const metrics = await summarise(db, experiment, own);
  const scores = await readOverallScores(db, { experiment }, metrics);
  const score = overallOf(metrics, scores);
  const ending = ENDINGS[status] ?? "CUT_SHORT";
  const settled = ending === "FINISHED" ? null : await readSettled(db, experiment, metrics);
  const totalCost = costSummaryOf(experiment.totals.usage).total.cost;
  return {
    id,
    name,
    experiment,
    metrics,
    ending,
    droppedBy: ending === "DROPPED" ? (eliminations.find(({ loser }) => loser === id)?.winner ?? null) : null,
    score,
    interval: score === null || wasStoppedEarly(experiment) ? null : scores.interval(),
    scores: settled ? scores.within(scores.values.map((_, at) => (settled[at] ? 1 : NaN))) : scores,
    scoredExampleCount: countValues(scores.values),
    latency: await readAmount(db, LATENCY, experiment),
    callTimes: await sampleCallTimes(db, experiment),
    cost: totalCost === null ? null : await readAmount(db, COST, experiment),
    totalCost,
  };
}
