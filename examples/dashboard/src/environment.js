import { createClient } from "graphql-ws";
import { Environment, Network, Observable } from "relay-runtime";

/** `key` is empty for a server without keys. */
export function createEnvironment(key) {
  const credentials = key ? { authorization: `Bearer ${key}` } : {};
  const socket = createClient({
    url: `${location.origin.replace("http", "ws")}/graphql`,
    connectionParams: credentials,
    // A subscription starts with the stored state, so reconnecting is all that an outage needs.
    shouldRetry: () => true,
    retryAttempts: Infinity,
  });

  async function request({ text }, variables) {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: { "content-type": "application/json", ...credentials },
      body: JSON.stringify({ query: text, variables }),
    });
    const answer = await response.json();
    if (answer.data) return answer;
    throw new Error(answer.errors[0].message, { cause: response.status });
  }

  const subscribe = ({ text }, variables) =>
    Observable.create((sink) => socket.subscribe({ query: text, variables }, sink));

  return new Environment({ network: Network.create(request, subscribe) });
}
