import { useThrottledCallback } from "@mantine/hooks";
import { useEffect, useEffectEvent, useRef } from "react";
import { CombinedError, useQuery, type AnyVariables, type DocumentInput, type UseQueryArgs } from "urql";
import { client } from "./client.ts";

const LIVE_REFRESH_MS = 1000;
const readers = new Set<() => void>();

/** Reads again whatever is on screen. Doing so after every change leaves no cache rules to get wrong. */
export function refresh(): void {
  for (const reread of readers) reread();
}

/** A query that follows `refresh`. */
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
  const isCurrent = JSON.stringify(result.operation?.variables ?? {}) === JSON.stringify(options.variables ?? {});
  return { data: result.data, error: result.error, isCurrent };
}

/** Refreshes, at a measured pace, whenever the value changes. Undefined means that there is no news yet. */
export function useRefreshOn(value: unknown): void {
  const refreshSoon = useThrottledCallback(refresh, LIVE_REFRESH_MS);
  useEffect(() => {
    if (value !== undefined) refreshSoon();
  }, [value, refreshSoon]);
}

/** Throws the server's refusal. */
export async function mutate<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await client.mutation(document, variables);
  if (error || !data) throw error ?? new Error("The server sent an empty reply.");
  refresh();
  return data;
}

export function messageOf(error: unknown): string {
  if (error instanceof CombinedError) return messageOf(error.graphQLErrors[0] ?? error.networkError);
  return error instanceof Error ? error.message : "The connection to the server was lost.";
}

export function isSignedOut(error: CombinedError | undefined): boolean {
  return error?.networkError?.cause === 401 || error?.graphQLErrors[0]?.extensions.code === "UNAUTHENTICATED";
}
