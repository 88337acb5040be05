/** A scoring job is the execution that one `evaluateExperiment` made. */
import { sql } from "kysely";
import type { JobStatus } from "../../base/vocabulary.ts";
import { isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { groupedBy, inOrderOf, type Reader } from "../reading.ts";
import type { Execution } from "./execution.ts";
import { MONEY, type Money } from "./spending.ts";
import { WAIT_REASON } from "./waiting.ts";

export interface ScoringJob extends Money, Pick<Execution, "id" | "maxCostUsd" | "startedAt" | "endedAt"> {
  experimentId: number;
  evaluationProviderIds: number[];
  status: JobStatus;
  failureReason: string | null;
  waitReason: string | null;
}

export const LISTED_SCORING_JOBS = 100;

const COLUMNS = sql`id, experiment_id, evaluation_provider_ids, max_cost_usd, started_at, ended_at,
  case
    when phase <> 'ENDED' then case when started_at is null then 'PENDING' else 'RUNNING' end
    when outcome = 'FAILED' then 'ERROR'
    else coalesce(outcome, 'COMPLETED')
  end as status,
  case when phase = 'ENDED' then outcome_reason end as failure_reason,
  ${WAIT_REASON} as wait_reason, money.*`;

export const readScoringJobs: Reader<ScoringJob> = async (ctx, ids) => {
  const { rows } = await sql<ScoringJob>`
    select ${COLUMNS} from execution, ${MONEY} where id = any(${ids})
    and exists (select from experiment where id = experiment_id and ${isVisible(ctx)})`.execute(ctx.db.kysely);
  return inOrderOf(ids, rows, (row) => row.id);
};

/** Newest first. The caller has read the experiments. */
export async function readExperimentScoringJobs(ctx: Context, experimentIds: readonly number[]) {
  const { rows } = await sql<ScoringJob>`
    select job.* from unnest(${[...new Set(experimentIds)]}::int[]) as wanted(id), lateral (
      select ${COLUMNS} from execution, ${MONEY}
      where experiment_id = wanted.id order by id desc limit ${LISTED_SCORING_JOBS}
    ) as job order by job.id desc`.execute(ctx.db.kysely);
  return groupedBy(experimentIds, rows, (row) => row.experimentId);
}
