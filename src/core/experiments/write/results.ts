/** The one write path: the runner, GraphQL and REST all store runs and annotations through `writeResults`. */
import { AssayError } from "../../../base/errors.ts";
import { notFound } from "../../../base/ids.ts";
import { transaction, type Db } from "../../../db/connection.ts";
import { perProcess, type Core } from "../../context.ts";
import type { Results } from "./changes.ts";
import { openLedgers, type Ledger } from "./ledger.ts";
import { applyResults, checkResults, type Taken } from "./rules.ts";
import { storeLedgers } from "./store.ts";
import { addToTotals } from "./totals.ts";

interface Request extends PromiseWithResolvers<Taken> {
  parts: readonly Results[];
}

/** Bounds a transaction's time and memory when many large requests wait at once. */
const ROWS_PER_BATCH = 10_000;

/** The requests that wait while a write is under way. A study's experiments share a lane, and so their commits. */
const lanesOf = perProcess(() => new Map<string, Request[]>());

function enter(ledgers: Map<number, Ledger>, parts: readonly Results[]): Taken | AssayError {
  const entries = [];
  try {
    for (const part of parts) {
      const ledger = ledgers.get(part.experiment.id);
      if (!ledger) throw notFound("Experiment");
      checkResults(ledger, part);
      entries.push({ ledger, part });
    }
  } catch (error) {
    if (error instanceof AssayError) return error;
    throw error;
  }
  const taken: Taken = { runs: [], annotations: [] };
  for (const { ledger, part } of entries) applyResults(ledger, part, taken);
  return taken;
}

/** Takes the examples of `parts` out of the totals for `change`, and stores what it made of them. */
async function withLedgers<Outcomes>(tx: Db, parts: Results[], change: (ledgers: Map<number, Ledger>) => Outcomes) {
  const ledgers = await openLedgers(tx, parts);
  for (const ledger of ledgers.values()) addToTotals(ledger, -1);
  const outcomes = change(ledgers);
  const changed = [...ledgers.values()].filter((ledger) => ledger.hasChanged);
  for (const ledger of changed) addToTotals(ledger, 1);
  await storeLedgers(tx, changed);
  return { outcomes, changed };
}

/** For the server, inside a transaction of its own, where its scores no longer hold. Announce the experiment after. */
export async function replaceAnnotations(tx: Db, part: Pick<Results, "experiment" | "annotations">): Promise<void> {
  await withLedgers(tx, [part], (ledgers) => {
    for (const ledger of ledgers.values()) applyResults(ledger, part, { runs: [], annotations: [] });
  });
}

async function commit(core: Core, batch: readonly Request[]): Promise<void> {
  const parts = batch.flatMap((request) => request.parts);
  const { outcomes, changed } = await transaction(core.db, (tx) =>
    withLedgers(tx, parts, (ledgers) => batch.map((request) => ({ request, outcome: enter(ledgers, request.parts) }))),
  );
  for (const { progress } of changed) core.signals.announce("experiment", progress.experimentId);
  for (const { request, outcome } of outcomes) {
    if (outcome instanceof AssayError) request.reject(outcome);
    else request.resolve(outcome);
  }
}

/** Where the database turns a batch down, halving it finds the request at fault and lets the others through. */
async function commitOrSplit(core: Core, batch: readonly Request[]): Promise<void> {
  try {
    await commit(core, batch);
  } catch (error) {
    if (batch.length === 1) return batch[0]?.reject(error);
    await commitOrSplit(core, batch.slice(0, batch.length >> 1));
    await commitOrSplit(core, batch.slice(batch.length >> 1));
  }
}

function takeBatch(waiting: Request[]): Request[] {
  let rows = 0;
  const firstLeft = waiting.findIndex((request) => {
    const isFull = rows >= ROWS_PER_BATCH;
    for (const part of request.parts) rows += (part.runs?.length ?? 0) + (part.annotations?.length ?? 0);
    return isFull;
  });
  return waiting.splice(0, firstLeft === -1 ? waiting.length : firstLeft);
}

async function drain(core: Core, lane: string, waiting: Request[]): Promise<void> {
  lanesOf(core).set(lane, waiting);
  while (waiting.length > 0) await commitOrSplit(core, takeBatch(waiting));
  lanesOf(core).delete(lane);
}

/**
 * Stores all the parts, one for each experiment, or none, and settles once they are durable. Requests that arrive
 * during a write share the next one. Text must have been through `toStorable`.
 *
 * It gives what it took. Where a run was passed over, the stored one has another output: do not score yours.
 */
export function writeResults(core: Core, parts: readonly Results[]): Promise<Taken> {
  const experiment = parts[0]?.experiment;
  if (!experiment) return Promise.resolve({ runs: [], annotations: [] });
  const request = { parts, ...Promise.withResolvers<Taken>() };
  const lane = experiment.studyId === null ? `experiment ${experiment.id}` : `study ${experiment.studyId}`;
  const waiting = lanesOf(core).get(lane);
  if (waiting) waiting.push(request);
  else void drain(core, lane, [request]);
  return request.promise;
}
