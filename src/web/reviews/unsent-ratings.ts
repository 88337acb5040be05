/** A rating rests in the browser's storage until the server has it, so a lost connection or a closed tab loses none. */
import { useSyncExternalStore } from "react";
import { client } from "../api/client.ts";
import { messageOf, refusalOf } from "../api/errors.ts";
import { RETRY_MS } from "../api/operations.ts";
import { RateRunsDocument, type RateRunsInput } from "../generated/graphql.ts";
import { announceFailure } from "../ui/use-task.ts";

const STORAGE_KEY = "assay-unsent-ratings";
/** Sending these again could not help, and would hold up the ratings behind them. */
const FINAL_REFUSALS: unknown[] = ["BAD_INPUT", "NOT_FOUND"];

const listeners = new Set<() => void>();
let failure: string | null = null;
let sending: Promise<void> | null = null;

const readUnsent = () => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]") as string[];

function writeUnsent(requests: string[]): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(requests));
  for (const listener of listeners) listener();
}

/** In order, so that an undo follows what it undoes. */
async function sendAll(): Promise<void> {
  for (let [next] = readUnsent(); next; [next] = readUnsent()) {
    const { error } = await client.mutation(RateRunsDocument, { input: JSON.parse(next) as RateRunsInput });
    const isRefused = FINAL_REFUSALS.includes(refusalOf(error).code);
    if (isRefused) announceFailure(`A rating was not saved. ${messageOf(error)}`);
    failure = error && !isRefused ? messageOf(error) : null;
    // Another tab may have sent it meanwhile.
    const unsent = readUnsent();
    writeUnsent(failure === null && unsent[0] === next ? unsent.slice(1) : unsent);
    if (failure !== null) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Resolves once the server has every rating given so far. */
export function sendRatings(): Promise<void> {
  return (sending ??= sendAll().finally(() => (sending = null)));
}

export function saveRatings(input: RateRunsInput): void {
  writeUnsent([...readUnsent(), JSON.stringify(input)]);
  void sendRatings();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useUnsentRatings() {
  return {
    count: useSyncExternalStore(subscribe, () => readUnsent().length),
    failure: useSyncExternalStore(subscribe, () => failure),
  };
}
