/** Why an execution's calls are held back. */
import { sql } from "kysely";
import { HAS_LASTING_WORKER } from "./workers.ts";

export const WAIT_REASON_DESCRIPTION =
  "Why its calls are held back: a provider's refusals or silence, the cost cap, another command's calls, or the lack of a worker " +
  "or of a command that runs your own code. " +
  "Null where nothing holds them back.";

const START_A_WORKER = "Start `assay worker`, or a server without --no-worker.";
const NO_WORKER = `No worker has taken it. ${START_A_WORKER}`;
const LOST_WORKER = `Its worker has stopped, and no other is running. ${START_A_WORKER}`;

/**
 * A command's worker does not list its studies, so a missing one shows only by its silence. One that lives takes
 * its work within a second, and gives its own reason after 15 seconds with no reply.
 */
const MISSING_WORKER = sql`(
  select case
    when execution.started_at is null and bool_and(job_status is distinct from 'RUNNING')
      and max(progress.updated_at) < now() - interval '3 seconds' then ${NO_WORKER}
    when greatest(max(progress.updated_at), execution.started_at) < now() - interval '20 seconds' then ${LOST_WORKER}
  end
  from experiment join experiment_progress as progress on progress.experiment_id = experiment.id
  where experiment.study_id = execution.study_id or experiment.id = execution.experiment_id
)`;

/** For a query on `execution`. */
export const WAIT_REASON = sql<string | null>`case
  when phase <> 'RUNNING' then null
  when wait_reason is not null and wait_seen_at > now() - interval '10 seconds' then wait_reason
  when not ${HAS_LASTING_WORKER} then ${MISSING_WORKER}
end`;
