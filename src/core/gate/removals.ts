/** People remove the examples that went wrong, and then nothing shows the harm. */
import { sql } from "kysely";
import { formatCount } from "../../base/numbers.ts";
import type { ExampleChoice } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { isInAnyOf, selectExamples } from "../assets/examples.ts";
import { wholeVersionIdOf } from "../datasets/selections.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { countRows } from "../paging.ts";
import { remember } from "../remember.ts";
import { cannotTell, type Finding } from "./checks.ts";

/** No more of the examples than this share can hide a large fall. */
const MOST_REMOVED = 0.1;

const admits = ({ splits, filterCondition }: ExampleChoice) =>
  sql`${isInAnyOf(splits)} and ${exampleMatches(filterCondition ?? "")}`;

/** The examples of the experiment's whole version that every choice admits, before any sample is drawn. */
async function countAdmitted(db: Db, experiment: Experiment, choices: readonly ExampleChoice[]): Promise<number> {
  const narrowing = choices.filter(({ splits, filterCondition }) => splits?.length || filterCondition);
  if (narrowing.length === 0) return experiment.selection?.wholeCount ?? experiment.exampleCount;
  const versionId = wholeVersionIdOf(experiment);
  const admitted = sql`(
    select from ${selectExamples(versionId)} as example where ${sql.join(narrowing.map(admits), sql` and `)}
  )`;
  return remember(db, `admitted:${versionId}:${JSON.stringify(narrowing)}`, 8, () => countRows(sharedDb(db), admitted));
}

export async function checkRemovals(db: Db, baseline: Experiment, experiment: Experiment): Promise<Finding[]> {
  if (wholeVersionIdOf(baseline) === wholeVersionIdOf(experiment)) return [];
  const choices = [baseline, experiment].flatMap(({ selection }) => selection?.choice ?? []);
  // A split that is newer than the baseline had no examples then.
  const shared = (await countAdmitted(db, baseline, choices)) > 0 ? choices : [];
  const [before, after] = [await countAdmitted(db, baseline, shared), await countAdmitted(db, experiment, shared)];
  if (before - after <= MOST_REMOVED * before) return [];
  const fall = `The examples to run fell from ${formatCount(before)} to ${formatCount(after)}`;
  return [cannotTell(`${fall}, so harm to those that left cannot show. Run the baseline on the same examples.`)];
}
