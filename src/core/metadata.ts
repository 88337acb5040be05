/** Users' metadata and descriptions may be large, and few reads want them. So these tables' rows come without them. */
import { sql } from "kysely";
import type { JsonObject } from "../base/json.ts";
import type { Db } from "../db/connection.ts";
import { ENTITIES, type Row } from "../db/entities/all.ts";
import { inOrderOf } from "./reading.ts";

type Table = "asset" | "study" | "candidate" | "experiment";

const DESCRIPTION_COLUMNS = { asset: "description", study: "objective", experiment: "description" } as const;
const READ_APART = ["metadata", ...Object.values(DESCRIPTION_COLUMNS)] as const;
type ReadApart = (typeof READ_APART)[number];

export type WithoutMetadata<Name extends Table> = Omit<Row<Name>, ReadApart>;

export function columnsWithoutMetadata<Name extends Table>(table: Name) {
  const names = Object.keys(ENTITIES[table].properties).filter((name) => !READ_APART.includes(name as ReadApart));
  return names as Exclude<keyof Row<Name>, ReadApart>[];
}

/** The caller has read the rows. One that has since been deleted has none. */
export async function readMetadata({ db }: { db: Db }, ids: readonly number[], table: Table): Promise<JsonObject[]> {
  const { rows } = await sql<{ id: number; metadata: JsonObject }>`
    select id, metadata from ${sql.table(table)} where id = any(${ids})`.execute(db.kysely);
  return inOrderOf(ids, rows, (row) => row.id).map((row) => row?.metadata ?? {});
}

/** A study's description is its objective. The caller has read the rows. */
export async function readDescriptions(
  { db }: { db: Db },
  ids: readonly number[],
  table: keyof typeof DESCRIPTION_COLUMNS,
) {
  const { rows } = await sql<{ id: number; text: string | null }>`
    select id, ${sql.ref(DESCRIPTION_COLUMNS[table])} as text from ${sql.table(table)} where id = any(${ids})`.execute(
    db.kysely,
  );
  return inOrderOf(ids, rows, (row) => row.id).map((row) => row?.text ?? null);
}

export async function withMetadata<Value extends { id: number }>(ctx: { db: Db }, table: Table, row: Value) {
  const [metadata = {}] = await readMetadata(ctx, [row.id], table);
  return { ...row, metadata };
}

/** For an interface that always sends it: reads the rows' metadata, and gives the function that finds one row's. */
export async function metadataLookup(ctx: { db: Db }, table: Table, rows: readonly { id: number }[]) {
  const ids = rows.map(({ id }) => id);
  const found = new Map((await readMetadata(ctx, ids, table)).map((metadata, at) => [ids[at], metadata]));
  return ({ id }: { id: number }): JsonObject => found.get(id) ?? {};
}
