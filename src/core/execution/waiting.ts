/** Why an execution's calls are held back. */
import { sql } from "kysely";
import { LIVE_WORKER_IDS } from "./workers.ts";

export const WAIT_REASON_DESCRIPTION =
  "Why its calls are held back: a provider's refusals or silence, the cost cap, or the lack of a worker " +
  "or of a command that runs your own code. " +
  "Null where nothing holds them back.";

const NO_WORKER = "No worker has taken it. Start `assay worker`, or a server without --no-worker.";

/**
 * For a query on `execution`. A command's temporary worker is not listed as live, but takes its study within a second,
 * so a missing worker is reported only after three.
 */
export const WAIT_REASON = sql<string | null>`case
  when phase <> 'RUNNING' then null
  when wait_reason is not null and wait_seen_at > now() - interval '10 seconds' then wait_reason
  when not exists (${LIVE_WORKER_IDS}) and (
    select bool_and(job_status is distinct from 'RUNNING') and max(progress.updated_at) < now() - interval '3 seconds'
    from experiment join experiment_progress as progress on progress.experiment_id = experiment.id
    where experiment.study_id = execution.study_id or experiment.id = execution.experiment_id
  ) and execution.started_at is null then ${NO_WORKER}
end`;
