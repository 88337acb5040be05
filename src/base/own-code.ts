/** What the server and the command agree on about a user's own code, which only the command runs. */

/** The function that a file has: `run` for the thing under test, and `score` for a metric. */
export type CodeFunction = "run" | "score";

/** How one call ended: with the reply as JSON text, or with the reason why there is none. */
export type CodeOutcome = { latencyMs: number } & ({ json: string } | { error: string });

const ADDRESS = /^code:\/\/(?:run|score)\/([\w%.!~*'()-]+)\?sha256=[0-9a-f]{16}$/;

/** Stands in for a pipeline's or a scoring service's URL, so the code's hash is part of a metric's identity. */
export function codeAddress(kind: CodeFunction, name: string, sha256: string): string {
  return `code://${kind}/${encodeURIComponent(name)}?sha256=${sha256.slice(0, 16)}`;
}

export function isCodeAddress(baseUrl: string | null | undefined): baseUrl is `code://${string}` {
  return ADDRESS.test(baseUrl ?? "");
}

/** The name of the model or the metric. */
export function codeName(address: string): string {
  return new URLSearchParams(`name=${ADDRESS.exec(address)?.[1]}`).get("name") ?? "";
}

/** The most that one request or statement carries. */
export const BATCH = { calls: 1000, characters: 4_000_000 };

/** The first of `items` that together fit in one request or statement, and at least one. */
export function firstBatch<Item>(items: Iterable<Item>, textOf: (item: Item) => string): Item[] {
  const batch: Item[] = [];
  let characters = 0;
  for (const item of items) {
    characters += textOf(item).length;
    if (batch.length > 0 && (characters > BATCH.characters || batch.length === BATCH.calls)) break;
    batch.push(item);
  }
  return batch;
}
