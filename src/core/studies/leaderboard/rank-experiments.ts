/** A leaderboard of any experiments that ran the same examples, such as outside pipelines. Nothing is stored. */
import { AssayError } from "../../../base/errors.ts";
import { requireComparable } from "../../comparison/compared.ts";
import type { Context } from "../../context.ts";
import type { Experiment } from "../../experiments/read-experiments.ts";
import { lookupOf } from "../../reading.ts";
import { sharedAmong } from "../../scores/identity.ts";
import { readOwnMetrics } from "../../scores/own-metrics.ts";
import { readMetrics } from "../../scores/read-metrics.ts";
import type { Metric } from "../../scores/rules.ts";
import { isPartial, wasStoppedEarly } from "../../scores/sample.ts";
import { placeExperiments, type Placing } from "./take-leaderboard.ts";
import { verdictOn, type RankingVerdict } from "./verdict.ts";

export interface Ranking extends RankingVerdict<Experiment> {
  metricNames: string[];
  notes: string[];
  entries: Placing[];
}

export interface RankingQuery {
  experimentIds: readonly string[];
  metricNames?: readonly string[] | null;
}

const refusal = (message: string, field = "experimentIds") => new AssayError("BAD_INPUT", message, field);

/** Names need not be unique. */
function nameAmong({ id, name, sequenceNumber }: Experiment, all: readonly Experiment[]): string {
  return all.some((other) => other.name === name && other.id !== id) ? `${name} #${sequenceNumber}` : name;
}

async function requireField(ctx: Context, ids: readonly string[]) {
  const [firstId, ...otherIds] = new Set(ids);
  if (firstId === undefined || otherIds.length === 0) throw refusal("Give at least two different experiments.");
  const all = await requireComparable(ctx, [firstId, ...otherIds], ["experimentIds", "experimentIds"]);
  const odd = all.find(({ datasetVersionId }) => datasetVersionId !== all[0].datasetVersionId);
  if (!odd) return all.toSorted((a, b) => a.id - b.id);
  const cause = `"${nameAmong(odd, all)}" and "${nameAmong(all[0], all)}" ran on different versions or parts of the dataset.`;
  throw refusal(
    `${cause} Rank those that ran the same examples, or compare these two on the examples that they share.`,
  );
}

/** An overall score is a mean of scores from 0 to 1, in which a failed call is the worst. */
const isBounded = ({ totals }: Metric) =>
  totals.moments.outsideUnitCount === 0 && totals.scoreCount + totals.errorCount > 0;

function whyLeftOut(name: string, lists: readonly Metric[][]): string {
  const named = lists.flat().filter((metric) => metric.name === name);
  if (named.length < lists.length) return `${name} is left out: not every experiment has it.`;
  if (named.some(({ direction }) => direction === "UNKNOWN")) return `${name} is left out: it has no direction.`;
  if (!named.every(isBounded)) return `${name} is left out: it is not a score from 0 to 1.`;
  return `${name} is left out: it has no weight, or is not the same metric in every experiment.`;
}

/** A pipeline may score a metric later, which could change the order. A study's metrics are fixed when it starts. */
function doubtAboutUnscored(experiments: readonly Experiment[], lists: readonly Metric[][]): string | null {
  const rankable = lists.flatMap((metrics) => sharedAmong([metrics.filter(isBounded)]));
  for (const [at, { name, studyId }] of experiments.entries()) {
    const lacking = rankable.find((wanted) => !lists[at]?.some((metric) => metric.name === wanted.name));
    if (!lacking || studyId !== null) continue;
    return `No winner is named while "${name}" has no ${lacking.name} score. Score it, or name the metrics to rank on.`;
  }
  return null;
}

async function chooseMetrics(ctx: Context, experiments: readonly Experiment[], wanted: RankingQuery["metricNames"]) {
  const lists: Metric[][] = [];
  const answering = experiments.filter(({ executedCount, errorCount }) => executedCount > errorCount);
  for (const experiment of answering) {
    const all = wanted ? (await readMetrics(ctx, [experiment.id])).flat() : await readOwnMetrics(ctx.db, experiment);
    lists.push(all.filter(({ name }) => wanted?.includes(name) ?? true));
  }
  const shared = sharedAmong(lists.map((metrics) => metrics.filter(isBounded)));
  const names = new Set(wanted ?? lists.flat().map(({ name }) => name));
  const leftOut = names.difference(new Set(shared.map(({ name }) => name)));
  const notes = [...leftOut].map((name) => whyLeftOut(name, lists));
  if (shared.length > 0 && !(wanted && notes.length > 0))
    return { shared, notes, doubt: doubtAboutUnscored(answering, lists) };
  const fix = "A ranking needs scores from 0 to 1 that have a direction, and that every experiment has.";
  throw refusal([...notes, fix].join(" "), wanted ? "metricNames" : "experimentIds");
}

/** Here nothing decided that part of the examples is enough. */
function asEntrant(experiment: Experiment, all: readonly Experiment[]): Experiment {
  const { status } = experiment;
  const isCutShort = wasStoppedEarly(experiment) || (status === "COMPLETED" && isPartial(experiment));
  return {
    ...experiment,
    name: nameAmong(experiment, all),
    status: isCutShort ? "CANCELLED" : status,
  };
}

export async function rankExperiments(ctx: Context, { experimentIds, metricNames }: RankingQuery): Promise<Ranking> {
  const experiments = await requireField(ctx, experimentIds);
  const entrants = experiments.map((experiment) => asEntrant(experiment, experiments));
  const { shared, notes, doubt } = await chooseMetrics(ctx, entrants, metricNames);
  const placed = await placeExperiments(ctx.db, entrants, shared, { race: null, earlyStopping: null });
  const { winner, ...verdict } = verdictOn({ ...placed, doubt: placed.doubt ?? doubt }, placed.entries[0]?.experiment);
  const stored = lookupOf(experiments);
  return {
    ...verdict,
    winner: winner && stored(winner.id),
    metricNames: shared.map(({ name }) => name),
    notes,
    entries: placed.entries.map((entry) => ({ ...entry, experiment: stored(entry.experiment.id) })),
  };
}
