/** Why a leaderboard names no winner, not even a shared one. */
import { formatCount } from "../../../base/numbers.ts";
import type { Db } from "../../../db/connection.ts";
import { ALPHA } from "../../../stats/intervals.ts";
import type { Experiment } from "../../experiments/read-experiments.ts";
import { reconcile } from "../../scores/identity.ts";
import { readOverallScores } from "../../scores/overall.ts";
import { describeLack, lacksScores, MOST_MISSING } from "../../scores/rules.ts";
import { errorRateOf } from "../../scores/summary.ts";
import { countGivenUp, readFailedCalls, readFailedScores } from "../../scores/troubles.ts";
import type { Entrant } from "./entrants.ts";
import type { Standing } from "./ranking.ts";

async function explainLack(db: Db, { name, metrics }: Entrant): Promise<string> {
  const metric = metrics.find(({ score }) => score === null);
  if (!metric || !lacksScores(metric.coverage)) return `"${name}" has no ${metric?.name ?? "overall"} score.`;
  const [trouble] = await readFailedScores(db, metric);
  const labelOnly = metric.totals.count > metric.totals.scoreCount ? " Its scorer gave a label and no score." : "";
  const reason = trouble ? ` Commonest reason: ${trouble.commonestReason}` : labelOnly;
  return `"${name}" ${describeLack(metric.name, metric.coverage)}.${reason}`;
}

/**
 * Neither a missing score nor an outage says anything of a rival, so the leader must beat the best that it could have
 * done. `alpha` is for one pair.
 */
async function findDoubtAbout(
  db: Db,
  { contender: rival, isTiedWithLeader }: Standing<Entrant>,
  leader: Entrant,
  alpha: number,
) {
  const { name, experiment, metrics, score, latency } = rival;
  const givenUpCount = isTiedWithLeader ? 0 : await countGivenUp(db, experiment);
  if (score !== null && givenUpCount === 0) return null;
  // An outside pipeline that never answered has no metric that its failures could lower.
  if (score === null && latency === null) return `No winner is named while "${name}" has no answer to score.`;
  const best = { experiment, assumesBest: true, excusesFailures: givenUpCount > 0 };
  const lead = leader.scores.testAgainst(await readOverallScores(db, best, metrics));
  if (lead && lead.mean > 0 && lead.pValue <= alpha) return null;
  if (score === null)
    return `No winner is named while a candidate with missing scores could be best. ${await explainLack(db, rival)}`;
  const failed = formatCount(givenUpCount, "failed call");
  return `No winner is named: "${name}" may be behind only because of ${failed}. Resume the study to retry them.`;
}

/** `standings` are of the study's `experiments` that have results, best first. Null where there is a verdict. */
export async function findDoubt(
  db: Db,
  experiments: readonly Experiment[],
  standings: readonly Standing<Entrant>[],
  tolerance = 0,
) {
  const ranked = standings.map(({ contender }) => contender);
  const [leader] = ranked;
  if (!leader) return "No candidate has any result.";
  if (ranked.every(({ latency }) => latency === null)) {
    const [trouble] = await readFailedCalls(db, leader.experiment);
    return `Every call failed. Commonest reason: ${trouble?.commonestReason}`;
  }
  if (leader.score === null) return `No winner is named. ${await explainLack(db, leader)}`;

  const [unfinished, ...more] = experiments.filter(({ status }) => status !== "COMPLETED" && status !== "STOPPED");
  if (unfinished) {
    const who = more.length === 0 ? `"${unfinished.name}" is` : `${more.length + 1} candidates are`;
    return `No winner is named while ${who} unfinished.`;
  }
  // Early stopping takes the examples so far for a sample of the rest, which they are not if failures set in later.
  const toBeat = leader.score + tolerance;
  const dropped = ranked.find(({ ending, score }) => ending === "DROPPED" && score !== null && score > toBeat);
  if (dropped && (errorRateOf(leader.experiment) ?? 0) > MOST_MISSING) {
    const failed = formatCount(leader.experiment.errorCount, "failed call");
    return `No winner is named: ${failed} left "${leader.name}" below "${dropped.name}", which was stopped early. Retry them, or run the study again.`;
  }
  const survivors = ranked.filter(({ ending }) => ending !== "DROPPED");
  // A study that was finished after an upgrade may hold the scores of two versions of a scorer.
  for (const [name, metrics] of Map.groupBy(
    survivors.flatMap((each) => each.metrics),
    (metric) => metric.name,
  )) {
    const { mismatch } = reconcile(name, metrics);
    if (mismatch) return `No winner is named. ${mismatch} Run the study again, reusing its outputs.`;
  }
  const pairCount = (ranked.length * (ranked.length - 1)) / 2;
  for (const standing of standings.filter(({ contender }) => survivors.includes(contender))) {
    const doubt = await findDoubtAbout(db, standing, leader, ALPHA / pairCount);
    if (doubt) return doubt;
  }
  return null;
}
