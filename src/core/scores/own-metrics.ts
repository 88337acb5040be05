import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { readMetrics } from "./read-metrics.ts";
import type { Metric } from "./rules.ts";
import type { ScoredExperiment } from "./sample.ts";

/**
 * The metrics that an experiment is judged by: those that its study gave it, or all of a pipeline's but people's.
 * Otherwise one rating or one later score on a baseline would stop every gate after it.
 */
export async function readOwnMetrics(db: Db, experiment: ScoredExperiment): Promise<Metric[]> {
  const [metrics = []] = await readMetrics({ db }, [experiment.id]);
  const isServers = (metric: Metric) => metric.evaluationProviderId !== null;
  if (experiment.studyId !== null) return metrics.filter((metric) => isServers(metric) && !metric.isAddedLater);
  // The order keeps it to the index. For EXISTS the planner expects an early match, and reads the whole table.
  const { rows } = await sql<{ id: number }>`
    select id from unnest(${metrics.map(({ id }) => id)}::int[]) as wanted(id), lateral (
      select from annotation where metric_id = wanted.id and annotator_kind <> 'HUMAN'
      order by position, repetition limit 1
    ) as found`.execute(db.kysely);
  return metrics.filter((metric) => isServers(metric) || rows.some(({ id }) => id === metric.id));
}
