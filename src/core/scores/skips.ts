/**
 * The examples that a metric's `when` skips. Their runs have no value for it, failed ones too, and lack none.
 * It is decided by the example alone, so every experiment on a version skips the same ones.
 */
import { sql, type RawBuilder } from "kysely";
import { sharedDb, type Db } from "../../db/connection.ts";
import { inSpan } from "../filters/alignment.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { remember } from "../remember.ts";

interface ExampleList {
  datasetVersionId: number;
  exampleCount: number;
}

/** 1 at the position of each example that is skipped. Null for a metric with no `when`. */
export type Skips = Uint8Array | null;

const EXAMPLES_AT_ONCE = 20_000;

async function selectSkipped(db: Db, when: string, members: RawBuilder<unknown>): Promise<number[]> {
  const { rows } = await sql<{ positions: number[] | null }>`
    select json_agg(position) as positions from (select * from version_example where ${members} offset 0) as member,
    lateral (select ${exampleMatches(when)} as matches from example where id = example_id offset 0) as example
    where not matches`.execute(db.kysely);
  return rows[0]?.positions ?? [];
}

export async function readSkips(db: Db, list: ExampleList, when: string | null | undefined): Promise<Skips> {
  if (!when) return null;
  const { datasetVersionId, exampleCount } = list;
  return remember(db, `skips:${datasetVersionId}:${when}`, exampleCount, async () => {
    const skips = new Uint8Array(exampleCount);
    for (let from = 0; from < exampleCount; from += EXAMPLES_AT_ONCE) {
      const members = sql`version_id = ${datasetVersionId} and ${inSpan({ from, to: from + EXAMPLES_AT_ONCE })}`;
      for (const position of await selectSkipped(sharedDb(db), when, members)) skips[position] = 1;
    }
    return skips;
  });
}

/** For a few of an experiment's examples, in a transaction, which remembers nothing. */
export async function readSkippedAmong(
  db: Db,
  experimentId: number,
  when: string | null | undefined,
  positions: number[],
) {
  const version = sql`select dataset_version_id from experiment where id = ${experimentId}`;
  const members = sql`version_id = (${version}) and position = any(${positions})`;
  return new Set(when ? await selectSkipped(db, when, members) : []);
}

export const countSkips = (skips: Skips) => skips?.reduce((count, skip) => count + skip, 0) ?? 0;
