/** Runs a study's own code for as long as the study asks for it. */
import { setTimeout as sleep } from "node:timers/promises";
import { firstBatch, type CodeOutcome } from "../../base/own-code.ts";
import type { TakenCalls } from "../../rest/studies/own-code.ts";
import { request, type Client } from "../client/client.ts";
import { throughOutage } from "../client/outage.ts";
import type { StudyFile } from "../study-file/read.ts";
import { openPool, type Pool } from "./pool.ts";

/** By address. */
export type Pools = ReadonlyMap<string, Pool>;

/** The server answers at once for a study that has just ended, so without a pause the loop would spin. */
const IDLE_MS = 20;

/** Loads each piece of code once before `work`, so that a missing interpreter or function is found before any call. */
export async function withCode<Result>({ code, source }: StudyFile, work: (pools: Pools) => Promise<Result>) {
  const opened = code.map((piece) => ({ ...piece, pool: openPool(piece) }));
  try {
    await Promise.all(
      opened.map(({ pool, path }) =>
        pool.check().catch((error: Error) => Promise.reject(source.mistake([...path, "file"], error.message))),
      ),
    );
    return await work(new Map(opened.map(({ address, pool }) => [address, pool])));
  } finally {
    for (const { pool } of opened) pool.close();
  }
}

/** It goes on until `stop`, and rejects where the server refuses it or stays away. */
export async function serveCode(client: Client, studyId: string, pools: Pools, stop: AbortSignal): Promise<void> {
  const held = new Map<string, AbortController>();
  const unsent = new Set<CodeOutcome & { id: string }>();
  let hasOutcomes = Promise.withResolvers<void>();

  function post<Reply>(action: string, body: () => object): Promise<Reply> {
    return throughOutage(stop, async (signal) => {
      const init = { method: "POST", signal, headers: { "content-type": "application/json" } };
      const path = `/api/v1/experiments/${studyId}/calls/${action}`;
      return (await (await request(client, path, { ...init, body: JSON.stringify(body()) })).json()) as Reply;
    });
  }

  async function carryOut({ id, address, request }: TakenCalls["calls"][number]) {
    const withdrawal = new AbortController();
    held.set(id, withdrawal);
    const outcome = await pools.get(address)?.call(request, withdrawal.signal);
    if (!outcome || withdrawal.signal.aborted) return void held.delete(id);
    unsent.add({ id, ...outcome });
    hasOutcomes.resolve();
  }

  async function takeCalls() {
    for (;;) {
      const wanted = () => ({ addresses: [...pools.keys()], held: [...held.keys()] });
      const { calls, withdrawn } = await post<TakenCalls>("take", wanted);
      for (const id of withdrawn) held.get(id)?.abort();
      for (const call of calls) void carryOut(call);
      if (calls.length === 0) await sleep(IDLE_MS);
    }
  }

  async function sendOutcomes() {
    for (;;) {
      if (unsent.size === 0) await (hasOutcomes = Promise.withResolvers<void>()).promise;
      const outcomes = firstBatch(unsent, (outcome) => ("json" in outcome ? outcome.json : outcome.error));
      await post("answer", () => ({ outcomes }));
      for (const outcome of outcomes) {
        unsent.delete(outcome);
        held.delete(outcome.id);
      }
    }
  }

  try {
    await Promise.race([takeCalls(), sendOutcomes()]);
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    for (const withdrawal of held.values()) withdrawal.abort();
  }
}
