/** The worker's side of the calls to a user's own code. Whoever waits for several rows locks them in id order. */
import { EventEmitter } from "node:events";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { perProcess, type Core } from "../context.ts";

export interface NewCodeCall {
  id: string;
  address: string;
  request: string;
}

type Topic = "code-call" | "code-outcome";

const localEvents = perProcess(() => new EventEmitter().setMaxListeners(0));

/**
 * A signal takes up to 40 ms, in which quick code could make many calls. So listeners in this process are told
 * directly.
 */
export function announceCode(core: Core, topic: Topic, executionId: number): void {
  localEvents(core).emit(`${topic} ${executionId}`);
  core.signals.announce(topic, executionId);
}

/** Returns the function that stops listening. */
export function listenForCode(core: Core, topic: Topic, executionId: number, wake: () => void): () => void {
  const event = `${topic} ${executionId}`;
  localEvents(core).on(event, wake);
  const stop = core.signals.listen(topic, (ids) => {
    if (ids?.has(executionId) ?? true) wake();
  });
  return () => {
    stop();
    localEvents(core).off(event, wake);
  };
}

export async function offerCodeCalls(db: Db, execution: { id: number; epoch: number }, calls: NewCodeCall[]) {
  await sql`
    insert into code_call (id, execution_id, epoch, address, request, created_at)
    select id, ${execution.id}, ${execution.epoch}, address, request, clock_timestamp()
    from json_to_recordset(${JSON.stringify(calls)}) as given(id uuid, address text, request text)
    on conflict do nothing`.execute(db.kysely);
}

/** Deletes the calls among `ids` that have been answered, and gives them. */
export async function collectCodeOutcomes(db: Db, ids: string[]) {
  const { rows } = await sql<{ id: string; outcome: string }>`
    delete from code_call where id in (
      select id from code_call where id = any(${ids}::uuid[]) and outcome is not null order by id for update
    ) returning id, outcome`.execute(db.kysely);
  return rows;
}

export async function withdrawCodeCalls(db: Db, ids: string[]): Promise<void> {
  await sql`
    delete from code_call where id in (select id from code_call where id = any(${ids}::uuid[]) order by id for update)
  `.execute(db.kysely);
}

/** Those of `ids` that are still stored. The table is unlogged, so a crash of the database empties it. */
export async function readCodeCalls(db: Db, ids: string[]) {
  const { rows } = await sql<{ id: string; unheldSeconds: number }>`
    select id, extract(epoch from now() - held_until)::float8 as unheld_seconds
    from code_call where id = any(${ids}::uuid[])`.execute(db.kysely);
  return rows;
}

/** A worker that was killed leaves its calls behind. */
export async function deleteStaleCodeCalls(db: Db): Promise<void> {
  await sql`
    delete from code_call where id in (
      select id from code_call as call where not exists (
        select from execution where id = call.execution_id and epoch = call.epoch and phase <> 'ENDED'
      ) for update skip locked
    )`.execute(db.kysely);
}
