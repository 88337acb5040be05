/** What appending does to a version's examples, as Phoenix's clients expect it. */
import { toId } from "../../base/ids.ts";
import { toStorable } from "../../base/json.ts";
import type { GivenExample } from "../../formats/example.ts";
import { contentHash } from "./encode-example.ts";
import type { ListedExample } from "./examples.ts";
import { splitNames } from "./members.ts";
import type { ExampleBatches } from "./stage-examples.ts";

/** How often each content occurs. */
class ContentCounts extends Map<string, number> {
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
 * An added example with an id, the user's or the server's, replaces the example of that id. One without is added only if
 * the version has fewer copies of its content than were sent. The added examples are read twice: here, and by `added`,
 * which must follow the whole of `kept`.
 */
export async function prepareAppend(open: () => ExampleBatches) {
  const ids = new Set<string>();
  const unnamed = new ContentCounts();
  const unnamedSplits = new Map<string, string[]>();
  for await (const batch of open()) {
    for (const example of batch) {
      if (example.externalId !== null) {
        ids.add(toStorable(example.externalId));
        continue;
      }
      const hash = contentHash(example);
      unnamed.add(hash);
      if (example.splits) unnamedSplits.set(hash, splitNames(example.splits, example.place));
    }
  }
  const present = new ContentCounts();

  function toKept(example: ListedExample): ListedExample[] {
    const { externalId, splits } = example;
    if (externalId !== null && ids.has(externalId)) return [];
    if (ids.size > 0 && ids.has(toId("DatasetExample", example.id))) return [];
    const hash = unnamed.size > 0 ? contentHash(example) : "";
    if (!unnamed.take(hash)) return [example];
    present.add(hash);
    return [{ ...example, splits: unnamedSplits.get(hash) ?? splits }];
  }

  const isAdded = (example: GivenExample) =>
    example.externalId !== null || example.keptId !== undefined || !present.take(contentHash(example));

  return {
    async *kept(current: AsyncIterable<ListedExample[]>) {
      for await (const batch of current) yield batch.flatMap(toKept);
    },
    async *added(given: ExampleBatches) {
      for await (const batch of given) yield present.size > 0 ? batch.filter(isAdded) : batch;
    },
  };
}
