/** Which workers are alive, so that each can take its share of an endpoint. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";

export type LiveWorker = Pick<Row<"worker">, "id" | "endpointKeys">;

const IS_LIVE = sql`seen_at > now() - interval '5 seconds'`;

/** Whether a worker lives that takes any study's jobs. */
export const HAS_LASTING_WORKER = sql`exists (select from worker where endpoint_keys is null and ${IS_LIVE})`;

/** Gives the live workers, this one included: first the lasting ones, then the commands', the oldest first. */
export async function registerWorker(db: Db, { id, endpointKeys }: LiveWorker): Promise<LiveWorker[]> {
  const { rows } = await sql<LiveWorker>`
    with seen as (
      insert into worker (id, endpoint_keys) values (${id}, ${endpointKeys}::text[])
      on conflict (id) do update set seen_at = now(), endpoint_keys = excluded.endpoint_keys returning *
    )
    select id, endpoint_keys from (select * from seen union all select * from worker where id <> ${id}) as known
    where ${IS_LIVE} order by endpoint_keys is not null, started_at, id`.execute(db.kysely);
  return rows;
}

/** It also forgets the workers that died without unregistering. */
export async function unregisterWorker(db: Db, workerId: string): Promise<void> {
  await sql`delete from worker where id = ${workerId} or seen_at < now() - interval '1 hour'`.execute(db.kysely);
}
