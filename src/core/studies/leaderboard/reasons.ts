/** Why a candidate stands where it does, in plain words. */
import { formatCount, formatValue } from "../../../base/numbers.ts";
import type { TolerancePromise } from "../../../db/entities/leaderboards.ts";
import { ALPHA } from "../../../stats/intervals.ts";
import { detectableDifference, type PairedTest } from "../../../stats/paired.ts";
import { describeLack, lacksScores } from "../../scores/rules.ts";
import { describeRunCount, isPartial, wasStoppedEarly } from "../../scores/sample.ts";
import type { Entrant } from "./entrants.ts";
import { isClearlyLower, sharedMeans, type ExpenseKind } from "./pareto.ts";
import { isUnfinished, type Standing } from "./ranking.ts";

export interface Outcome {
  promise: TolerancePromise | null;
  doubt: string | null;
}

type Place = Standing<Entrant>;
type Sentence = string | false | null;

const OPPOSITES = { behind: "ahead of", "ahead of": "behind" };

/** On the examples that two candidates share, the lower ranked can be the one in front. The words then turn round. */
function gapPhrase(gap: PairedTest, side: keyof typeof OPPOSITES, name: string, hasInterval: boolean): string {
  const isTurned = gap.mean < 0;
  const bounds = hasInterval && gap.confidenceInterval;
  const ends = bounds && (isTurned ? [-bounds.high, -bounds.low] : [bounds.low, bounds.high]);
  const interval = ends ? ` (95% interval ${ends.map(formatValue).join(" to ")})` : "";
  const place =
    gap.mean === 0 ? "level with" : `${formatValue(Math.abs(gap.mean))} ${isTurned ? OPPOSITES[side] : side}`;
  return `${place} ${name}${interval} on ${formatCount(gap.count, "example")}`;
}

function powerSentence(gap: PairedTest, entrantCount: number): string {
  const pairCount = (entrantCount * (entrantCount - 1)) / 2;
  const size = detectableDifference(gap, ALPHA / pairCount);
  if (gap.equal === gap.count && gap.mean === 0) return "They scored the same on every example.";
  if (size === null) return "There are too few examples to detect any difference.";
  const power = `This dataset could have detected a difference of about ${formatValue(size)}.`;
  // Otherwise the words would seem to contradict an interval that leaves out zero.
  const isLostToCorrection = gap.pValue <= ALPHA;
  return isLostToCorrection ? `Among ${entrantCount} candidates, one such gap could be chance. ${power}` : power;
}

/** It claims no win: that is for the leaderboard's verdict to give or withhold. */
function leaderSentences({ contender, shared }: Place, others: readonly Place[]): Sentence[] {
  const result = shared
    ? `${formatValue(shared.score)} on the ${formatCount(shared.exampleCount, "example")} that the candidates share`
    : `${formatValue(contender.score)} on ${formatCount(contender.scoredExampleCount, "example")}`;
  const runnerUp = others.find((other) => other.isTiedWithLeader) ?? others[0];
  if (!runnerUp?.gap) return [`Scored ${result}, with no other score to compare it with.`];
  const { gap, isTiedWithLeader, contender: rival } = runnerUp;
  const lead = gapPhrase(gap, "ahead of", rival.name, rival.ending !== "DROPPED");
  return [
    `Scored ${result}.`,
    isTiedWithLeader ? `Too close to call: ${lead}. ${powerSentence(gap, others.length + 1)}` : `It is ${lead}.`,
  ];
}

function followerSentences(place: Place, leader: Entrant, entrantCount: number, cause: string | null): Sentence[] {
  const { gap, isTiedWithLeader, contender } = place;
  const isDropped = contender.ending === "DROPPED";
  if (!gap) return [isDropped ? contender.experiment.failureReason : `It cannot be compared with ${leader.name}.`];
  const behind = gapPhrase(gap, "behind", leader.name, !isDropped) + (cause ? `, mostly ${cause}` : "");
  if (isDropped) return [`Stopped early, as clearly outscored: ${behind}.`];
  if (isTiedWithLeader) return [`Too close to call: ${behind}.`, powerSentence(gap, entrantCount)];
  return [`It is ${behind}.`];
}

/** Under a tolerance, being dropped is no defeat, and being left is no win. */
function toleranceSentences(place: Place, leader: Entrant, tolerance: number, isPicked: boolean): Sentence[] {
  const { contender, gap } = place;
  if (contender === leader) {
    const result = `${formatValue(contender.score)} on ${formatCount(contender.scoredExampleCount, "example")}`;
    return [`Scored ${result}.`, isPicked && `Picked as within ${tolerance} of the best, which need not be the best.`];
  }
  const rival = isPicked ? "the pick" : "those that went on";
  return [
    `Stopped early, once it was clear that a full run would not put it more than ${tolerance} ahead of ${rival}.`,
    gap && `It was ${gapPhrase(gap, "behind", leader.name, false)}, which is no test of a difference.`,
  ];
}

function tradeSentence(own: Entrant, leader: Entrant): Sentence {
  function phrase(kind: ExpenseKind, less: string, more: string): Sentence {
    const word = isClearlyLower(kind, own, leader) ? less : isClearlyLower(kind, leader, own) && more;
    if (!word) return false;
    const [ownMean = 0, leadersMean = 0] = sharedMeans(kind, own, leader) ?? [];
    const percent = Math.round(Math.abs(ownMean / leadersMean - 1) * 100);
    return Number.isFinite(percent) ? `${formatCount(percent)}% ${word}` : word;
  }
  const phrases = [phrase("cost", "cheaper", "more expensive"), phrase("latency", "faster", "slower")].filter(Boolean);
  return phrases.length > 0 && `Its calls are ${phrases.join(" and ")}.`;
}

function caveats(entrant: Entrant): Sentence[] {
  const { experiment, metrics, ending, score } = entrant;
  const { errorCount, exampleCount } = experiment;
  const missingCount = metrics.reduce((total, { coverage }) => total + coverage.missingCount, 0);
  return [
    isUnfinished(entrant) &&
      `Unfinished: ${isPartial(experiment) ? describeRunCount(experiment) : "not every run is scored"}.`,
    score !== null && errorCount > 0 && `${formatCount(errorCount, "failed call")} scored 0.`,
    score !== null && missingCount > 0 && `Left out: ${formatCount(missingCount, "missing score")}.`,
    ending === "FINISHED" &&
      wasStoppedEarly(experiment) &&
      `The study ended once it was decided, so this score rests on a sample of the ${formatCount(exampleCount)}.`,
  ];
}

function placeSentences(
  place: Place,
  [leader = place, ...others]: readonly Place[],
  cause: string | null,
  { promise, doubt }: Outcome,
): Sentence[] {
  const { score, latency, metrics, ending } = place.contender;
  if (latency === null) return ["Every call failed."];
  if (score === null) {
    const metric = metrics.find(({ coverage }) => lacksScores(coverage));
    return [metric ? `No overall score: it ${describeLack(metric.name, metric.coverage)}.` : "Nothing is scored yet."];
  }
  if (promise && ending === (place === leader ? "FINISHED" : "DROPPED")) {
    const sentences = toleranceSentences(place, leader.contender, promise.tolerance, doubt === null);
    return [...sentences, tradeSentence(place.contender, leader.contender)];
  }
  if (place === leader) return leaderSentences(leader, others);
  const gap = followerSentences(place, leader.contender, others.length + 1, cause);
  return [...gap, tradeSentence(place.contender, leader.contender)];
}

/** `standings` are best first. `cause` says where most of the gap to the leader arose: "on f1", "from failed calls". */
export function reasonFor(place: Place, standings: readonly Place[], cause: string | null, outcome: Outcome): string {
  return [...placeSentences(place, standings, cause, outcome), ...caveats(place.contender)].filter(Boolean).join(" ");
}
