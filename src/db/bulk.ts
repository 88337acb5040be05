import { sql, type RawBuilder } from "kysely";
import type { Db } from "./connection.ts";
import { ENTITIES, type Row, type TableName } from "./entities/all.ts";

type ColumnName<Name extends TableName> = keyof Row<Name> & string;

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
  const declared = columns.map((column) => `"${column}" ${properties[column]?.columnTypes[0]?.replace("serial", "int")}`);
  const renamed = columns.map((column) => `"${column}" as "${properties[column]?.fieldNames[0]}"`);
  return sql`(
    select ${sql.raw(renamed.join())} from json_to_recordset(${JSON.stringify(rows)}) as fields(${sql.raw(declared.join())})
  ) as given`;
}

export async function insertRows<Name extends TableName>(db: Db, table: Name, rows: readonly Row<Name>[]) {
  if (rows.length === 0) return;
  const columns = Object.keys(ENTITIES[table].properties) as ColumnName<Name>[];
  await sql`
    insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.ref(column)))})
    select * from ${givenRows(db, table, columns, rows)}`.execute(db.kysely);
}

/** Deletes the rows that match any of `keys` in all of `columns`. */
export async function deleteRows<Name extends TableName, Column extends ColumnName<Name>>(
  db: Db,
  table: Name,
  columns: readonly Column[],
  keys: readonly Pick<Row<Name>, Column>[],
) {
  if (keys.length === 0) return;
  const matches = columns.map((column) => sql`${sql.ref(`stored.${column}`)} = ${sql.ref(`given.${column}`)}`);
  // OFFSET 0 keeps it to one index probe a key, whatever the statistics say.
  await sql`
    delete from ${sql.table(table)} where ctid = any(array(
      select found.ctid from ${givenRows(db, table, columns, keys)}, lateral (
        select ctid from ${sql.table(table)} as stored where ${sql.join(matches, sql` and `)} offset 0
      ) as found
    ))`.execute(db.kysely);
}
