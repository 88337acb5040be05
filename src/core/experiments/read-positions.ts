/** Where examples stand in a version. Pipelines that send one run a request ask at the same time, and share a statement. */
import DataLoader from "dataloader";
import { sql } from "kysely";
import { getOrCreate } from "../../base/maps.ts";
import type { Db } from "../../db/connection.ts";
import { memberSql } from "../assets/members.ts";

interface Lookup {
  versionId: number;
  exampleIds: readonly number[];
}

/** By example id. An example that the version lacks is left out. */
type Positions = Map<number, number>;

async function lookUp(db: Db, lookups: readonly Lookup[]): Promise<Positions[]> {
  const byVersion = new Map<number, Positions>();
  for (const [versionId, own] of Map.groupBy(lookups, (lookup) => lookup.versionId)) {
    const { rows } = await sql<{ exampleId: number; position: number }>`
      select example_id, position from unnest(${own.flatMap((lookup) => lookup.exampleIds)}::int[]) as wanted(id),
        lateral ${memberSql(versionId, "wanted.id")} as member`.execute(db.kysely);
    byVersion.set(versionId, new Map(rows.map((row) => [row.exampleId, row.position])));
  }
  return lookups.map(({ versionId }) => byVersion.get(versionId) as Positions);
}

const loaders = new WeakMap<Db, DataLoader<Lookup, Positions>>();

export function readPositions(db: Db, versionId: number, exampleIds: readonly number[]): Promise<Positions> {
  const create = () =>
    new DataLoader((lookups: readonly Lookup[]) => lookUp(db, lookups), {
      cache: false,
      batchScheduleFn: setImmediate,
    });
  return getOrCreate(loaders, db, create).load({ versionId, exampleIds });
}
