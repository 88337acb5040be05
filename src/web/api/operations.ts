import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useQuery, type AnyVariables, type CombinedError, type DocumentInput, type UseQueryArgs } from "urql";
import { client, isOutage, socket } from "./client.ts";
import { useFollowing } from "./follow.ts";

const RETRY_MS = 2000;
const NORMAL_CLOSURE = 1000;
const readers = new Set<() => void>();

/** Reads again whatever is on screen. Doing so after every change leaves no cache rules to get wrong. */
export function refresh(): void {
  for (const reread of readers) reread();
}

// A socket that breaks is the first sign that the server has stopped, or that the key was revoked.
socket.on("closed", (event) => event instanceof CloseEvent && event.code !== NORMAL_CLOSURE && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** A query that follows `refresh`, and changes made elsewhere. While the server is away, it keeps what it last read and tries again. */
export function useRead<Data, Variables extends AnyVariables>(options: UseQueryArgs<Variables, Data>) {
  const [result, execute] = useQuery<Data, Variables>(options);
  const isOverdue = useRef(false);
  const isBusy = result.fetching || result.stale;
  // A read that is under way is left to finish, or one slower than the live updates would never show.
  const reread = useEffectEvent(() => {
    isOverdue.current = isBusy;
    if (!isBusy && !options.pause) execute({ requestPolicy: "network-only" });
  });
  useEffect(() => {
    if (!isBusy && isOverdue.current) reread();
  }, [isBusy]);
  useEffect(() => {
    const reader = () => reread();
    readers.add(reader);
    return () => void readers.delete(reader);
  }, []);
  useFollowing({ variables: options.variables, data: result.data, isBusy }, () => {
    if (!options.pause) execute({ requestPolicy: "network-only" });
  });

  // While urql tries again its result has no error, which must not pass for the server being back.
  const isSettled = !result.fetching && Boolean(result.data || result.error);
  const [isOffline, setOffline] = useState(false);
  if (isSettled && isOutage(result.error) !== isOffline) setOffline(!isOffline);
  useEffect(() => {
    if (!isOffline) return undefined;
    // The frame's own read is the one that puts up the banner.
    refresh();
    const timer = setInterval(() => reread(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isOffline]);
  const [answered, setAnswered] = useState(result);
  if (isSettled && !isOutage(result.error) && result.data && result.data !== answered.data) setAnswered(result);
  const shown = isOffline && answered.data && answered.operation?.key === result.operation?.key ? answered : result;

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
