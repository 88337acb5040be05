import { sql, type RawBuilder } from "kysely";
import { getOrCreate } from "../base/maps.ts";
import type { Db } from "./connection.ts";
import { ENTITIES, type Row, type TableName } from "./entities/all.ts";

type ColumnName<Name extends TableName> = keyof Row<Name> & string;

/** A missing key reads as null, and most columns are. Writing a date is slow, and a run's scores mostly share theirs. */
function toJson<Column extends string>(columns: readonly Column[], rows: readonly Record<Column, unknown>[]): string {
  const times = new Map<number, string>();
  const records = rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const column of columns) {
      const value = row[column];
      if (value instanceof Date) record[column] = getOrCreate(times, value.getTime(), () => value.toISOString());
      else if (value !== null) record[column] = value;
    }
    return record;
  });
  return JSON.stringify(records);
}

/**
 * Rows as a relation named `given`, with the types of the table's columns. They travel as one JSON parameter, so the
 * statement is the same for any number of them.
 */
export function givenRows<Name extends TableName, Column extends ColumnName<Name>>(
  db: Db,
  table: Name,
  columns: readonly Column[],
  rows: readonly Pick<Row<Name>, Column>[],
): RawBuilder<unknown> {
  const { properties } = db.em.getMetadata().getByClassName(ENTITIES[table].meta.className);
  const declared = columns.map(
    (column) => `"${column}" ${properties[column]?.columnTypes[0]?.replace("serial", "int")}`,
  );
  const renamed = columns.map((column) => `"${column}" as "${properties[column]?.fieldNames[0]}"`);
  return sql`(
    select ${sql.raw(renamed.join())} from json_to_recordset(${toJson(columns, rows)}) as fields(${sql.raw(declared.join())})
  ) as given`;
}

/** A statement that changes rows, or null where there are none to change. */
type Change = RawBuilder<unknown> | null;

/** One round trip. The changes do not see one another, so no two may touch the same row. */
export async function executeTogether(db: Db, changes: readonly Change[]): Promise<void> {
  const parts = changes.flatMap((change, index) => (change ? [sql`${sql.raw(`part${index}`)} as (${change})`] : []));
  if (parts.length > 0) await sql`with ${sql.join(parts)} select`.execute(db.kysely);
}

/** A statement for `executeTogether`. */
export function insertion<Name extends TableName>(db: Db, table: Name, rows: readonly Row<Name>[]): Change {
  if (rows.length === 0) return null;
  const columns = Object.keys(ENTITIES[table].properties) as ColumnName<Name>[];
  return sql`
    insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.ref(column)))})
    select * from ${givenRows(db, table, columns, rows)}`;
}

/** The stored row for each given one, as `found.ctid`. OFFSET 0 keeps it to an index probe, whatever the statistics say. */
function probe(table: TableName, keyColumns: readonly string[]) {
  const matches = keyColumns.map((column) => sql`${sql.ref(`stored.${column}`)} = ${sql.ref(`given.${column}`)}`);
  return sql`lateral (select ctid from ${sql.table(table)} as stored where ${sql.join(matches, sql` and `)} offset 0) as found`;
}

/** A statement for `executeTogether`. Hold the rows' lock, or their owner's: nobody else may change them. */
export function update<Name extends TableName, Column extends ColumnName<Name>>(
  db: Db,
  table: Name,
  { by, set, alsoSet }: { by: readonly Column[]; set: readonly Column[]; alsoSet?: RawBuilder<unknown> },
  rows: readonly Pick<Row<Name>, NoInfer<Column>>[],
): Change {
  if (rows.length === 0) return null;
  const assignments = set.map((column) => sql`${sql.ref(column)} = ${sql.ref(`given.${column}`)}`);
  return sql`
    update ${sql.table(table)} as target set ${sql.join(alsoSet ? [...assignments, alsoSet] : assignments)}
    from ${givenRows(db, table, [...by, ...set], rows)}, ${probe(table, by)} where target.ctid = found.ctid`;
}

/** Deletes the rows that match any of `keys` in all of `columns`. */
export async function deleteRows<Name extends TableName, Column extends ColumnName<Name>>(
  db: Db,
  table: Name,
  columns: readonly Column[],
  keys: readonly Pick<Row<Name>, Column>[],
) {
  if (keys.length === 0) return;
  await sql`
    delete from ${sql.table(table)} where ctid = any(array(
      select found.ctid from ${givenRows(db, table, columns, keys)}, ${probe(table, columns)}
    ))`.execute(db.kysely);
}
