/** What appending does to a version's examples, as Phoenix's clients expect it. */
import { toId } from "../../base/ids.ts";
import { toStorable } from "../../base/json.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import type { GivenExample } from "../../formats/example.ts";
import { contentHash } from "./encode-example.ts";
import { scanExamples, type ListedExample } from "./examples.ts";
import type { ExampleBatches } from "./stage-examples.ts";

/** How often each content occurs. */
class Tally extends Map<string, number> {
  add(hash: string): void {
    this.set(hash, (this.get(hash) ?? 0) + 1);
  }

  /** False where none is left. */
  take(hash: string): boolean {
    const count = this.get(hash) ?? 0;
    if (count > 0) this.set(hash, count - 1);
    return count > 0;
  }
}

/**
 * An added example replaces the one that has its id, be that the user's or the one that the server gave it. One with no
 * id is added only as far as the version lacks its content. `open` is read twice, the first time here.
 */
export async function prepareAppend(open: () => ExampleBatches) {
  const ids = new Set<string>();
  const unnamed = new Tally();
  const unnamedSplits = new Map<string, readonly string[]>();
  for await (const batch of open()) {
    for (const example of batch) {
      if (example.externalId !== null) {
        ids.add(toStorable(example.externalId));
        continue;
      }
      const hash = contentHash(example);
      unnamed.add(hash);
      if (example.splits) unnamedSplits.set(hash, example.splits);
    }
  }
  const present = new Tally();
  const byServerId = new Map<string, Pick<ListedExample, "externalId" | "splits"> & { hash: string }>();
  let newlyNamedCount = 0;

  function toKept(example: ListedExample): Omit<GivenExample, "place">[] {
    const { externalId, splits } = example;
    if (externalId !== null && ids.has(externalId)) return [];
    const serverId = toId("DatasetExample", example.id);
    if (ids.has(serverId)) {
      byServerId.set(serverId, { externalId, splits, hash: contentHash(example) });
      return [];
    }
    const hash = unnamed.size > 0 ? contentHash(example) : "";
    if (!unnamed.take(hash)) return [example];
    present.add(hash);
    return [{ ...example, splits: unnamedSplits.get(hash) ?? splits }];
  }

  function toAdded(example: GivenExample): GivenExample[] {
    if (example.externalId === null) return present.take(contentHash(example)) ? [] : [example];
    const replaced = byServerId.get(example.externalId);
    if (!replaced) return [example];
    const splits = example.splits ?? replaced.splits;
    if (replaced.externalId !== null || replaced.hash === contentHash(example)) {
      return [{ ...example, splits, externalId: replaced.externalId }];
    }
    // The server's id changes with the content, so the example takes the old one as its own.
    newlyNamedCount += 1;
    return [{ ...example, splits }];
  }

  async function* onto(tx: Db, base: Row<"datasetVersion">): AsyncGenerator<GivenExample[]> {
    for await (const batch of scanExamples(tx, base.id)) {
      yield batch.flatMap((example) =>
        toKept(example).map((kept) => ({
          ...kept,
          place: `Example ${example.position + 1} of version ${base.number}`,
        })),
      );
    }
    for await (const batch of open()) yield batch.flatMap(toAdded);
  }

  return { onto, newlyNamedCount: () => newlyNamedCount };
}
