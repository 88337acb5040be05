import { createClient as createSocket, type Sink } from "graphql-ws";
import { cacheExchange, Client, mapExchange, subscriptionExchange, type CombinedError } from "urql";
import { refusalOf } from "./errors.ts";
import { post } from "./http.ts";

const RECONNECT_DELAY_MS = 1000;

// A subscription sends the stored state first, so reconnecting is all it takes to be right after a restart.
export const socket = createSocket({
  url: `${location.origin.replace("http", "ws")}/graphql`,
  lazyCloseTimeout: 10_000,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, RECONNECT_DELAY_MS * Math.min(retries + 1, 5))),
});

/** In place of urql's own fetching, whose JSON.parse would round long integers in examples and outputs. */
function send(request: object, sink: Sink<object>): () => void {
  const abort = new AbortController();
  post<object>("/graphql", request, abort.signal).then(
    (result) => {
      sink.next(result);
      sink.complete();
    },
    (error: unknown) => sink.error(error),
  );
  return () => abort.abort();
}

export function isSignedOut(error: CombinedError | undefined): boolean {
  return error?.networkError?.cause === 401 || refusalOf(error).code === "UNAUTHENTICATED";
}

/** The server, or its database, is away for now. */
export function isOutage(error: CombinedError | undefined): boolean {
  return error?.networkError ? !isSignedOut(error) : refusalOf(error).code === "UNAVAILABLE";
}

let wasSignedIn = false;

/** Once a key is revoked or signed out of, reloading drops all that was read with it and asks for another. */
const signOutExchange = mapExchange({
  onResult({ data, error }) {
    if (wasSignedIn && isSignedOut(error)) location.reload();
    wasSignedIn ||= Boolean(data);
  },
});

export const client = new Client({
  url: "/graphql",
  requestPolicy: "cache-and-network",
  exchanges: [
    cacheExchange,
    signOutExchange,
    subscriptionExchange({
      enableAllOperations: true,
      forwardSubscription: (request, { kind }) => ({
        subscribe: (sink) => ({
          unsubscribe:
            kind === "subscription"
              ? socket.subscribe({ ...request, query: request.query ?? "" }, sink)
              : send(request, sink),
        }),
      }),
    }),
  ],
});
