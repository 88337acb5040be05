/** Finds the experiment that a gate compares with. */
import { sql } from "kysely";
import type { JsonObject } from "../../base/json.ts";
import { formatCount } from "../../base/numbers.ts";
import type { Context } from "../context.ts";
import {
  hasStatus,
  readStudyExperiments,
  selectExperiments,
  type Experiment,
} from "../experiments/read-experiments.ts";
import { withMetadata } from "../metadata.ts";
import { isPartial } from "../scores/sample.ts";
import { summarise } from "../scores/summary.ts";
import { readOwnMetrics } from "../scores/own-metrics.ts";
import { isOfSameStudy } from "../studies/same-study.ts";

/** The baseline, or else why there is none. */
export type Found = Experiment | string;

/**
 * Those that made the same choice of examples, then those that ran them all, then the rest; each newest first. The
 * dataset is of one project, so whoever sees `experiment` sees these.
 */
function selectCompleted(ctx: Context, experiment: Experiment, name: string) {
  const choice = experiment.selection && JSON.stringify(experiment.selection.choice);
  return selectExperiments(ctx.db)
    .where("datasetId", "=", experiment.datasetId)
    .where("name", "=", name)
    .where("id", "<>", experiment.id)
    .where("isEphemeral", "=", false)
    .where(hasStatus("COMPLETED"))
    .orderBy(sql`(selection -> 'choice')::jsonb is distinct from ${choice}::jsonb`)
    .orderBy(sql`selection is not null`)
    .orderBy("id", "desc");
}

/** A candidate of the same study, or else the newest completed experiment of that name on the dataset. */
export async function findByName(ctx: Context, experiment: Experiment, name: string): Promise<Found> {
  const [siblings = []] = experiment.studyId === null ? [] : await readStudyExperiments(ctx, [experiment.studyId]);
  const found =
    siblings.find((sibling) => sibling.name === name) ??
    (await selectCompleted(ctx, experiment, name).limit(1).executeTakeFirst());
  return found ?? `No other completed experiment on this dataset is named "${name}".`;
}

/** Why it is no standard to hold others to. */
async function flawOf(ctx: Context, experiment: Experiment): Promise<string | null> {
  const { metadata } = await withMetadata(ctx, "experiment", experiment);
  if (metadata["dirty"] === true) return "was run from a changed working tree";
  if (isPartial(experiment)) return "did not run every example";
  if (experiment.errorCount > experiment.executedCount / 2) return "failed on most of its calls";
  const metrics = await summarise(ctx.db, experiment, await readOwnMetrics(ctx.db, experiment));
  const isUnscored = metrics.some(({ score, totals }) => score === null && totals.errorCount > 0);
  return isUnscored ? "has too many failed scores" : null;
}

const MOST_TRIED = 50;

/** The newest fit run of the same thing: an experiment of the same name and dataset, in a study of the same name. */
export async function findByMetadata(ctx: Context, experiment: Experiment, metadata: JsonObject): Promise<Found> {
  const earlier = await selectCompleted(ctx, experiment, experiment.name)
    .where(isOfSameStudy(experiment))
    .where(sql<boolean>`metadata::jsonb @> ${JSON.stringify(metadata)}::jsonb`)
    .limit(MOST_TRIED)
    .execute();
  const flaws: string[] = [];
  for (const candidate of earlier) {
    const flaw = await flawOf(ctx, candidate);
    if (flaw === null) return candidate;
    flaws.push(flaw);
  }
  const place = experiment.studyId === null ? "on this dataset" : "on this dataset, in a study of the same name,";
  const wanted = `${place} named "${experiment.name}" with the metadata ${JSON.stringify(metadata)}`;
  if (flaws.length === 0) return `No other completed experiment is ${wanted}.`;
  return `Of ${formatCount(flaws.length, "experiment")} ${wanted}, none is fit: the newest ${flaws[0]}.`;
}
