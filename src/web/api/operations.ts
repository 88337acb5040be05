import { useEffect, useEffectEvent, useRef, useState } from "react";
import {
  useQuery,
  type AnyVariables,
  type CombinedError,
  type DocumentInput,
  type UseQueryArgs,
  type UseQueryState,
} from "urql";
import { client, isOutage, socket } from "./client.ts";
import { useFollowing } from "./follow.ts";

export const RETRY_MS = 2000;
const NORMAL_CLOSURE = 1000;
const readers = new Set<() => void>();

/** Reads again whatever is on screen. Doing so after every change leaves no cache rules to get wrong. */
export function refresh(): void {
  for (const reread of readers) reread();
}

// A socket that breaks is the first sign that the server has stopped, or that the key was revoked.
socket.on("closed", (event) => event instanceof CloseEvent && event.code !== NORMAL_CLOSURE && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** While the server is away, shows the last answer to the same query, and calls `retry` at intervals. */
function useOutage<Data, Variables extends AnyVariables>(result: UseQueryState<Data, Variables>, retry: () => void) {
  // While urql tries again its result has no error, though the server may still be away.
  const isSettled = !result.fetching && Boolean(result.data || result.error);
  const [isOffline, setOffline] = useState(false);
  if (isSettled && isOutage(result.error) !== isOffline) setOffline(!isOffline);
  const tryAgain = useEffectEvent(retry);
  useEffect(() => {
    if (!isOffline) return undefined;
    // The banner depends on the frame's own read, so that one must meet the outage too.
    refresh();
    const timer = setInterval(() => tryAgain(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isOffline]);
  const [answered, setAnswered] = useState(result);
  if (isSettled && !isOutage(result.error) && result.data && result.data !== answered.data) setAnswered(result);
  const shown = isOffline && answered.data && answered.operation?.key === result.operation?.key ? answered : result;
  return { shown, isOffline };
}

/**
 * A query that is read again on `refresh`, and on changes made elsewhere. `isCurrent` is false while its data is still
 * that of earlier variables.
 */
export function useRead<Data, Variables extends AnyVariables>(options: UseQueryArgs<Variables, Data>) {
  const [result, execute] = useQuery<Data, Variables>(options);
  const isOverdue = useRef(false);
  const isBusy = result.fetching || result.stale;
  function fetchNow() {
    if (!options.pause) execute({ requestPolicy: "network-only" });
  }
  // A read that is under way is left to finish. If it were restarted, one slower than the live updates would never show.
  function fetchWhenIdle() {
    isOverdue.current = isBusy;
    if (!isBusy) fetchNow();
  }
  const reread = useEffectEvent(fetchWhenIdle);
  useEffect(() => {
    if (!isBusy && isOverdue.current) reread();
  }, [isBusy]);
  useEffect(() => {
    const reader = () => reread();
    readers.add(reader);
    return () => void readers.delete(reader);
  }, []);
  useFollowing({ variables: options.variables, data: result.data, isBusy }, fetchNow);

  const { shown, isOffline } = useOutage(result, fetchWhenIdle);

  const isCurrent = JSON.stringify(shown.operation?.variables ?? {}) === JSON.stringify(options.variables ?? {});
  return { data: shown.data, error: shown.error, isCurrent, isOffline };
}

/** Throws the server's refusal. */
export async function mutate<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const data = dataOf(await client.mutation(document, variables));
  refresh();
  return data;
}

/** Reads once, for a task rather than for the screen. Throws the server's refusal. */
export async function ask<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(await client.query(document, variables, { requestPolicy: "network-only" }));
}

function dataOf<Data>({ data, error }: { data?: Data; error?: CombinedError }): Data {
  if (isOutage(error)) refresh();
  if (error || !data) throw error ?? new Error("The server sent an empty reply.");
  return data;
}
