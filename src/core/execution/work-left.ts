/** What is left to do is whatever the stored results lack. Nothing else records it. */
import { LRUCache } from "lru-cache";
import { sql } from "kysely";
import type { Json } from "../../base/json.ts";
import type { Db } from "../../db/connection.ts";
import { shuffledOrder } from "../../stats/random.ts";
import { isLong } from "../brief-rows.ts";
import type { Execution } from "./execution.ts";

type Scope = Pick<Execution, "repetitions" | "retryEpoch" | "evaluationProviderIds">;

/** One run that is missing, has failed, or lacks scores. */
export interface Task {
  experimentId: number;
  position: number;
  repetition: number;
  /** SCORE: the output is stored, and `metricNames` are still to be given. */
  need: "RUN" | "RETRY" | "SCORE";
  metricNames: string[];
  /** The metrics that have stored an error for this run. */
  failedMetricNames: string[];
  /** Null where it is long. `unreadBytes` is then its size. */
  output: Json;
  unreadBytes: number;
}

const orders = new LRUCache<string, Uint32Array>({ maxSize: 64_000_000, sizeCalculation: (order) => order.byteLength });

/**
 * The positions of the examples at places `from` up to `to`. A position is an example's index in the dataset. A place
 * is its index in the order of running, which is the same unless early stopping shuffles it.
 */
export function positionsAt({ earlyStopping, exampleCount }: Execution, from: number, to: number): number[] {
  const end = Math.min(to, exampleCount);
  if (!earlyStopping) return Array.from({ length: end - from }, (_, index) => from + index);
  const key = `${earlyStopping.seed} ${exampleCount}`;
  const order = orders.get(key) ?? shuffledOrder(exampleCount, earlyStopping.seed);
  orders.set(key, order);
  return [...order.subarray(from, end)];
}

/** A condition on `metric`. A scoring job gives the metrics of the providers that it names, and a study its own. */
export function isGivenBy({ evaluationProviderIds }: Scope) {
  return evaluationProviderIds
    ? sql<boolean>`evaluation_provider_id = any(${evaluationProviderIds})`
    : sql<boolean>`evaluation_provider_id is not null and not is_added_later`;
}

/** Every lookup is a LATERAL probe with OFFSET 0, since the planner takes a new experiment for one row. */
function tasks(scope: Scope, experimentIds: readonly number[], positions: number[]) {
  const { repetitions, retryEpoch, evaluationProviderIds } = scope;
  const needsCall = evaluationProviderIds ? sql`false` : sql`(found is null or failed and epoch < ${retryEpoch})`;
  return sql`
    unnest(${positions}::int[]) with ordinality as example(position, place)
    cross join unnest(${experimentIds}::int[]) as member(experiment_id)
    cross join generate_series(1, ${repetitions}::int) as each(repetition)
    left join lateral (
      select true as found, error is not null as failed, epoch, output, array(
        select name from metric
        where metric.experiment_id = run.experiment_id and ${isGivenBy(scope)} and not exists (
          select from annotation
          where (metric_id, position, repetition) = (metric.id, run.position, run.repetition)
          and (error is null or epoch >= ${retryEpoch}) offset 0
        )
      ) as metric_names
      from run
      where (experiment_id, position, repetition) = (member.experiment_id, example.position, each.repetition) offset 0
    ) as stored on true
    where ${needsCall} or not failed and metric_names <> '{}'`;
}

/** In the order of `positions`, so that candidates advance together. */
export async function readTasks(db: Db, scope: Scope, experimentIds: readonly number[], positions: number[]) {
  const { rows } = await sql<Task>`
    select experiment_id, position, repetition, coalesce(metric_names, '{}') as metric_names,
      case when not ${sql.raw(isLong("output"))} then output end as output,
      case when ${sql.raw(isLong("output"))} then octet_length(output::text) else 0 end as unread_bytes,
      case when found then array(
        select name from metric where metric.experiment_id = member.experiment_id and exists (
          select from annotation where (metric_id, position, repetition) = (metric.id, example.position, each.repetition)
          and error is not null offset 0
        )
      ) else '{}' end as failed_metric_names,
      case when found is null then 'RUN' when failed then 'RETRY' else 'SCORE' end as need
    from ${tasks(scope, experimentIds, positions)} order by place, repetition, experiment_id`.execute(db.kysely);
  return rows;
}

/** Those of `positions` that have a task. */
export async function unfinishedAmong(db: Db, scope: Scope, experimentIds: readonly number[], positions: number[]) {
  const query = sql<{ position: number }>`select distinct position from ${tasks(scope, experimentIds, positions)}`;
  return new Set((await query.execute(db.kysely)).rows.map((row) => row.position));
}
