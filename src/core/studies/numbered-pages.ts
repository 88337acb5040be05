/** Pages by number, for the interfaces that have no cursors. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { unseen } from "../../db/planner.ts";
import type { Context } from "../context.ts";
import { listRuns, recordedOrder } from "../experiments/list-runs.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { ListedRun } from "../experiments/read-runs.ts";
import { pageSize, toCursor } from "../paging.ts";
import { selectStudies, type Study, type StudyFilter } from "./read-studies.ts";

interface NumberedPage {
  /** From 1. */
  page: number;
  first: number;
}

const rowsBefore = (request: NumberedPage) => (request.page - 1) * pageSize(request);

/** Newest first. */
export async function pageOfStudies(ctx: Context, query: StudyFilter & NumberedPage): Promise<Study[]> {
  const studies = await selectStudies(ctx, query);
  return studies.orderBy("id", "desc").offset(rowsBefore(query)).limit(query.first).execute();
}

/**
 * The number of the experiment's nth run. It is n unless a replaced run has left a gap; only then is the index of
 * numbers counted, from its nearer end.
 */
async function numberOfRun(db: Db, { id, executedCount, lastRunNumber }: Experiment, n: number): Promise<number> {
  if (n === 0 || lastRunNumber === executedCount) return n;
  const isEarly = n <= executedCount / 2;
  const { rows } = await sql<Pick<ListedRun, "number">>`
    select number from run where experiment_id = ${unseen(id)} and number > 0 and number <= ${lastRunNumber}
    order by number ${sql.raw(isEarly ? "asc" : "desc")} offset ${isEarly ? n - 1 : executedCount - n} limit 1
  `.execute(db.kysely);
  return rows[0]?.number ?? lastRunNumber;
}

/** In the order recorded. */
export async function pageOfRuns(ctx: Context, experiment: Experiment, request: NumberedPage): Promise<ListedRun[]> {
  const skipped = rowsBefore(request);
  if (skipped >= experiment.executedCount) return [];
  const after = toCursor(recordedOrder(experiment.id), await numberOfRun(ctx.db, experiment, skipped));
  const [page] = await listRuns(ctx, [experiment], { first: request.first, after });
  return page?.edges.map((edge) => edge.node) ?? [];
}
