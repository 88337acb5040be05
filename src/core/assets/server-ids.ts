/** Phoenix's clients send an example back under the id that the server gave it. */
import { parseId, toId } from "../../base/ids.ts";
import type { Db } from "../../db/connection.ts";
import type { GivenExample } from "../../formats/example.ts";
import { contentHash } from "./encode-example.ts";
import { readMembers, type ListedExample } from "./examples.ts";
import type { ExampleBatches } from "./stage-examples.ts";

function keysIn({ externalId }: GivenExample): number[] {
  const parsed = externalId === null ? null : parseId(externalId);
  return parsed?.type === "DatasetExample" ? parsed.key : [];
}

/** An example that comes under a server's id takes the splits and the external id of the one that the id names. */
export function serverIdMatcher(tx: Db, versionId: number) {
  const keptIds = new Set<number>();
  let newlyNamedCount = 0;

  function asKnown(example: GivenExample, known: ListedExample | undefined): GivenExample {
    if (!known) return example;
    const splits = example.splits ?? known.splits;
    if (known.externalId !== null) return { ...example, splits, externalId: known.externalId };
    if (contentHash(known) === contentHash(example)) {
      const isFirst = keptIds.size < keptIds.add(known.id).size;
      return { ...example, splits, externalId: null, ...(isFirst && { keptId: known.id }) };
    }
    // A changed example gets a new server id. The old one stays as its external id, to link the two revisions.
    newlyNamedCount += 1;
    return { ...example, splits };
  }

  async function* match(batches: ExampleBatches): AsyncGenerator<GivenExample[]> {
    for await (const batch of batches) {
      const members = await readMembers(tx, versionId, batch.flatMap(keysIn));
      const known = new Map(members.map((member) => [toId("DatasetExample", member.id), member]));
      yield batch.map((example) => asKnown(example, known.get(example.externalId ?? "")));
    }
  }

  return { match, newlyNamedCount: () => newlyNamedCount };
}
