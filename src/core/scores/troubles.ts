/** What went wrong in an experiment. Partial indexes keep the time to that of the runs in trouble. */
import { sql, type RawBuilder } from "kysely";
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import { clipText } from "../../formats/clip.ts";
import { ORDERS_DISAGREE } from "../../scorers/judge/preference.ts";
import { countRows } from "../paging.ts";
import { groupedBy } from "../reading.ts";
import { readAnsweredModels } from "./answered-models.ts";
import { readMetrics } from "./read-metrics.ts";
import { GAVE_UP, type Metric } from "./rules.ts";
import type { ScoredExperiment } from "./sample.ts";

export const TROUBLE_KINDS = [
  "FAILED_CALL",
  "FAILED_SCORE",
  "CUT_OFF",
  "REFUSED",
  "FILTERED",
  "OTHER_MODEL",
  "ORDERS_DISAGREE",
] as const;

export interface Trouble {
  kind: (typeof TROUBLE_KINDS)[number];
  metricName: string | null;
  count: number;
  commonestReason: string;
  /** Picks these runs. */
  filterCondition: string;
  message: string;
}

const BAD_FINISHES = [
  {
    finishReason: "length",
    kind: "CUT_OFF",
    fate: "cut off",
    reason: "The reply reached its limit of tokens, or kept repeating one.",
  },
  { finishReason: "refusal", kind: "REFUSED", fate: "refused", reason: "The model declined to answer." },
  { finishReason: "content_filter", kind: "FILTERED", fate: "filtered", reason: "The provider's filter stopped it." },
] as const;

const ERRORS_READ = 2000;
const REASON_CHARACTERS = 300;

/** Of the first errors. Those that differ only in their numbers, such as a request's id, are one reason. */
async function commonestError(db: Db, rows: RawBuilder<unknown>): Promise<string> {
  const found = await sql<{ error: string }>`
    select min(error) as error from (
      select left(error, ${REASON_CHARACTERS + 1}) as error from ${rows} and error is not null
      order by position limit ${ERRORS_READ}
    ) as errors
    group by regexp_replace(error, '[[:alnum:]_-]*[0-9][[:alnum:]_-]*', '', 'g')
    order by count(*) desc, 1 limit 1`.execute(db.kysely);
  return clipText(found.rows[0]?.error ?? "", REASON_CHARACTERS);
}

/** The calls whose every attempt failed. */
export async function countGivenUp(db: Db, { id, errorCount }: ScoredExperiment): Promise<number> {
  if (errorCount === 0) return 0;
  const failed = sql`select from run where experiment_id = ${id} and error is not null`;
  return countRows(db, sql`(${failed} and starts_with(error, ${GAVE_UP}))`);
}

export async function readFailedCalls(db: Db, { id, errorCount: count }: ScoredExperiment): Promise<Trouble[]> {
  if (count === 0) return [];
  const commonestReason = await commonestError(db, sql`run where experiment_id = ${id}`);
  const message = `${formatCount(count, "call")} failed. Commonest reason: ${commonestReason}`;
  return [
    { kind: "FAILED_CALL", metricName: null, count, commonestReason, filterCondition: "error is not None", message },
  ];
}

export async function readFailedScores(
  db: Db,
  { id, name, totals: { errorCount: count } }: Metric,
): Promise<Trouble[]> {
  if (count === 0) return [];
  const commonestReason = await commonestError(db, sql`annotation where metric_id = ${id}`);
  const filterCondition = `evals[${JSON.stringify(name)}].error is not None`;
  const message = `${name} could not score ${formatCount(count, "run")}. Commonest reason: ${commonestReason}`;
  return [{ kind: "FAILED_SCORE", metricName: name, count, commonestReason, filterCondition, message }];
}

async function readOrderDisagreements(db: Db, { id, name, evaluatorType, totals }: Metric): Promise<Trouble[]> {
  if (evaluatorType !== "LLM_JUDGE") return [];
  const labels = db.kysely.selectFrom("metricLabel").select("count").where("metricId", "=", id);
  const count = (await labels.where("label", "=", ORDERS_DISAGREE).executeTakeFirst())?.count;
  if (!count) return [];
  const commonestReason = "The judge chose differently when the two outputs changed places.";
  const filterCondition = `evals[${JSON.stringify(name)}].label == "${ORDERS_DISAGREE}"`;
  const message = `${name}: its two orders disagreed on ${formatCount(count)} of ${formatCount(totals.scoreCount, "run")}.`;
  return [{ kind: "ORDERS_DISAGREE", metricName: name, count, commonestReason, filterCondition, message }];
}

async function countFinishes(db: Db, experimentIds: readonly number[], isWanted: RawBuilder<unknown>) {
  const { rows } = await sql<{ id: number; label: string; count: number }>`
    select wanted.id, found.* from unnest(${[...new Set(experimentIds)]}::int[]) as wanted(id), lateral (
      select finish_reason as label, count(*) from run where experiment_id = wanted.id and ${isWanted}
      group by finish_reason order by count desc, label limit 100
    ) as found order by count desc, label`.execute(db.kysely);
  return groupedBy(experimentIds, rows, (row) => row.id);
}

/** Commonest first. It reads every run. */
export function readFinishReasons({ db }: { db: Db }, experimentIds: readonly number[]) {
  return countFinishes(db, experimentIds, sql`finish_reason is not null`);
}

function badFinishesOf(counts: readonly { label: string; count: number }[]): Trouble[] {
  return BAD_FINISHES.flatMap(({ finishReason, kind, fate, reason }) => {
    const count = counts.find(({ label }) => label === finishReason)?.count;
    if (!count) return [];
    const message = `${formatCount(count)} ${count === 1 ? "reply was" : "replies were"} ${fate}. ${reason}`;
    const filterCondition = `finish_reason == "${finishReason}"`;
    return { kind, metricName: null, count, commonestReason: reason, filterCondition, message };
  });
}

/** The runs that were not answered by the experiment's commonest model. */
async function readOtherModels(db: Db, experimentId: number): Promise<Trouble[]> {
  const { rows } = await sql<{ name: string; count: number }>`
    select answered_model as name, count(*) from run where experiment_id = ${experimentId} and answered_model <> ''
    group by answered_model order by count desc, name`.execute(db.kysely);
  const [usual, ...others] = rows;
  if (!usual || !others[0]) return [];
  const count = others.reduce((sum, other) => sum + other.count, 0);
  const commonestReason = `${others[0].name} answered in place of ${usual.name}.`;
  const filterCondition = `answered_model is not None and answered_model != ${JSON.stringify(usual.name)}`;
  const message = `The model changed for ${formatCount(count, "run")}: ${commonestReason}`;
  return [{ kind: "OTHER_MODEL", metricName: null, count, commonestReason, filterCondition, message }];
}

export async function readTroubles(ctx: { db: Db }, experiments: readonly ScoredExperiment[]): Promise<Trouble[][]> {
  const ids = experiments.map(({ id }) => id);
  const metrics = await readMetrics(ctx, ids);
  const finishes = await countFinishes(
    ctx.db,
    ids,
    sql`finish_reason in (${sql.join(BAD_FINISHES.map(({ finishReason }) => sql.lit(finishReason)))})`,
  );
  const answeredModels = await readAnsweredModels(ctx, ids);
  const troubles: Trouble[][] = [];
  for (const [index, experiment] of experiments.entries()) {
    const found = await readFailedCalls(ctx.db, experiment);
    for (const metric of metrics[index] ?? []) {
      found.push(...(await readFailedScores(ctx.db, metric)), ...(await readOrderDisagreements(ctx.db, metric)));
    }
    found.push(...badFinishesOf(finishes[index] ?? []));
    if ((answeredModels[index]?.length ?? 0) > 1) found.push(...(await readOtherModels(ctx.db, experiment.id)));
    troubles.push(found);
  }
  return troubles;
}
