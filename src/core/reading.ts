/** Core reads take a list of keys and answer in the same order, so that a dataloader is a thin wrapper around one. */
import { sql, type RawBuilder } from "kysely";
import { keyOf, notFound, type IdType } from "../base/ids.ts";
import type { Row, TableName } from "../db/entities/all.ts";
import { isVisible } from "./access/permissions.ts";
import type { Context } from "./context.ts";

/** Null stands for what does not exist, or is out of the caller's sight. */
export type Reader<Value> = (ctx: Context, ids: readonly number[]) => Promise<(Value | null)[]>;

type ProjectTable = {
  [Name in TableName]: Row<Name> extends { id: number; projectId: unknown } ? Name : never;
}[TableName];

export function inOrderOf<Key, Value>(keys: readonly Key[], rows: readonly Value[], keyOfRow: (row: Value) => Key) {
  const byKey = new Map(rows.map((row) => [keyOfRow(row), row]));
  return keys.map((key) => byKey.get(key) ?? null);
}

export function groupedBy<Key, Value>(keys: readonly Key[], rows: readonly Value[], keyOfRow: (row: Value) => Key) {
  const byKey = Map.groupBy(rows, keyOfRow);
  return keys.map((key) => byKey.get(key) ?? []);
}

/** Reads a table's visible rows by id, or only those of them that meet `condition`. */
export function tableReader<Name extends ProjectTable>(
  table: Name,
  condition: RawBuilder<boolean> = sql`true`,
): Reader<Row<Name>> {
  return async (ctx, ids) => {
    const { rows } = await sql<Row<Name> & { id: number }>`
      select * from ${sql.table(table)} where ${isVisibleAmong(ctx, ids)} and ${condition}
    `.execute(ctx.db.kysely);
    return inOrderOf(ids, rows, (row) => row.id);
  };
}

export function isVisibleAmong(ctx: Context, ids: readonly number[]) {
  return sql<boolean>`id = any(${ids}) and ${isVisible(ctx)}`;
}

/** What a public id names, or NOT_FOUND. It takes a connection of its own, so call it before a transaction. */
export async function requireById<Value>(ctx: Context, type: IdType, read: Reader<Value>, id: string, field?: string) {
  const [value] = await read(ctx, [keyOf(type, id, field)]);
  if (!value) throw notFound(type, field);
  return value;
}

/** Finds rows by id, for links that cannot dangle: a missing row is a fault of ours. */
export function lookupOf<Value extends { id: number }>(
  rows: readonly (Value | null)[],
  ids = rows.map((row) => row?.id),
): (id: number) => Value {
  const byId = new Map(rows.map((row, index) => [ids[index], row]));
  return (id) => {
    const row = byId.get(id);
    if (!row) throw new Error(`A link leads to row ${id}, which was not read`);
    return row;
  };
}
