/** The examples on which most candidates give one answer, and the metric fails it: often the reference is at fault. */
import { sql } from "kysely";
import { toText } from "../../base/json.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { classKey } from "../../scorers/answer/class.ts";
import { isBlankText, unwrapped } from "../../scorers/subject.ts";
import { isPass } from "../../stats/agreement.ts";
import { merit } from "../../stats/direction.ts";
import { selectExamples } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { readRunAnnotations } from "../experiments/read-annotations.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { readOutputs } from "../experiments/read-outputs.ts";
import type { RunKey } from "../experiments/read-runs.ts";
import { pageSize } from "../paging.ts";
import type { Measure } from "../scores/measures.ts";
import { remember } from "../remember.ts";
import { chooseMeasure } from "./metric.ts";
import { ratedRun, readFailures, readRatedScores } from "./outputs.ts";
import { requireExperiments } from "./reviews.ts";

export interface SuspectReference {
  /** The runs that give `answer`. */
  runs: [RunKey, ...RunKey[]];
  answer: string;
}

export interface SuspectRequest {
  metricName?: string | null;
  first?: number | null;
}

/** Longer replies seldom agree word for word, and would not serve as a corrected reference. */
const LONGEST_ANSWER = 500;
const RUNS_AT_ONCE = 1000;
/** Free text seldom agrees, and every visit to a leaderboard would otherwise read all of it. */
const MOST_RUNS_READ = 20_000;

/** Each experiment, with 1 at each position where it answered and the metric failed the answer. */
async function readMisses(db: Db, experiments: Experiment[], measure: Measure) {
  const misses = [];
  for (const experiment of experiments) {
    const scores = await readRatedScores(db, experiment, measure);
    const failures = await readFailures(db, experiment);
    const isMiss = (score: number, at: number) =>
      failures[at] === 0 && !Number.isNaN(score) && !isPass(merit(measure.direction, score));
    misses.push({ id: experiment.id, isMissed: new Uint8Array(scores.map((score, at) => Number(isMiss(score, at)))) });
  }
  return misses;
}

/** Equal for two spellings of one answer. Other signs count, since `-5`, `5` and `.5` are three answers. */
const answerKey = (answer: string) => classKey(answer).replaceAll(/^(?:an?|the) (?=\p{L})| ?,(?= )/gu, "");

/** The runs of each example that give the same answer: what the metric extracted, or else the reply. */
async function groupAnswers(ctx: Context, runs: RunKey[], metricName: string): Promise<SuspectReference[]> {
  const replies = await readOutputs(ctx, runs, { maxCharacters: LONGEST_ANSWER, withoutReasoning: true });
  const annotations = await readRunAnnotations(ctx, runs);
  const answered = runs.flatMap((run, at) => {
    const extracted = annotations[at]?.find(({ name }) => name === metricName)?.metadata?.["extracted"];
    const answer = toText(extracted ?? unwrapped(replies[at] ?? "")).trim();
    return isBlankText(answer) || answer.length >= LONGEST_ANSWER ? [] : [{ run, answer }];
  });
  const groups = Map.groupBy(answered, ({ run, answer }) => `${run.position} ${answerKey(answer)}`);
  return [...groups.values()].flatMap(([first, ...others]) =>
    first ? [{ answer: first.answer, runs: [first.run, ...others.map(({ run }) => run)] }] : [],
  );
}

/** A judge can fail an answer to an example that has no reference, and then there is none to suspect. */
async function withReferences(db: Db, versionId: number, groups: SuspectReference[]) {
  const { rows } = await sql<{ position: number }>`
    select wanted.position from unnest(${groups.map(({ runs }) => runs[0].position)}::int[]) as wanted(position), lateral (
      select from ${selectExamples(versionId)} as example
      where position = wanted.position and output::text not in ('{}', 'null') offset 0
    ) as referenced`.execute(db.kysely);
  const positions = new Set(rows.map(({ position }) => position));
  return groups.filter(({ runs }) => positions.has(runs[0].position));
}

async function search(ctx: Context, experiments: [Experiment, ...Experiment[]], measure: Measure, wanted: number) {
  const majority = Math.max(2, Math.floor(experiments.length / 2) + 1);
  const misses = await readMisses(ctx.db, experiments, measure);
  const missCounts = new Uint8Array(experiments[0].exampleCount);
  for (const { isMissed } of misses) isMissed.forEach((miss, at) => (missCounts[at] = (missCounts[at] ?? 0) + miss));

  let found: SuspectReference[] = [];
  let readCount = 0;
  // An answer can be shared only by runs that missed, so examples go by their misses, most first, and the search ends
  // once none that is left could rank higher.
  for (let missCount = experiments.length; missCount >= majority; missCount--) {
    const positions = missCounts.keys().filter((at) => missCounts[at] === missCount);
    while (readCount < MOST_RUNS_READ && (found[wanted - 1]?.runs.length ?? 0) < missCount) {
      const batch = Array.from({ length: Math.ceil(RUNS_AT_ONCE / missCount) }, () => positions.next().value);
      const runs = batch.flatMap((at) =>
        at === undefined ? [] : misses.filter(({ isMissed }) => isMissed[at]).map(({ id }) => ratedRun(id, at)),
      );
      if (runs.length === 0) break;
      readCount += runs.length;
      const agreed = (await groupAnswers(ctx, runs, measure.name)).filter((group) => group.runs.length >= majority);
      const suspects = await withReferences(ctx.db, experiments[0].datasetVersionId, agreed);
      found = [...found, ...suspects].sort((a, b) => b.runs.length - a.runs.length).slice(0, wanted);
    }
  }
  return found;
}

/** Most agreement first. */
export async function findSuspectReferences(ctx: Context, experimentIds: readonly string[], request: SuspectRequest) {
  const wanted = pageSize(request);
  const experiments = await requireExperiments(ctx, experimentIds);
  const measure = await chooseMeasure(ctx.db, experiments, request.metricName);
  if (!measure) return [];
  const key = JSON.stringify(["suspects", measure.name, wanted, experiments.map(({ id, revision }) => [id, revision])]);
  const size = 1 + wanted * (LONGEST_ANSWER + 50 * experiments.length);
  return remember(ctx.db, key, size, () => search({ ...ctx, db: sharedDb(ctx.db) }, experiments, measure, wanted));
}
