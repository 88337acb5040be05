/** A column that may hold megabytes comes with its row only where it is short. A long value is read when it is asked for. */
import { sql } from "kysely";
import { ENTITIES } from "../db/entities/all.ts";

/** Each of `Column` is null where its value is long. */
export type Brief<Whole, Column extends keyof Whole & string> = Omit<Whole, Column> & {
  [Name in Column as `${Name}IfShort`]: Whole[Name] | null;
} & { hasLongValue: boolean };

/** Whether a brief row's `value` may stand for a long one. */
export const mayBeLong = (row: { hasLongValue: boolean }, value: unknown) => value === null && row.hasLongValue;

/** Both functions look only at the value's header. A compressed value's stored size says little of its length. */
export const isLong = (column: string) =>
  `(pg_column_compression(${column}) is not null or pg_column_size(${column}) > 4096)`;

/** As SQL, for a relation that is named after the table. */
function columnsExcept(table: keyof typeof ENTITIES, omitted: readonly string[]): string {
  return Object.keys(ENTITIES[table].properties)
    .filter((name) => !omitted.includes(name))
    .map((name) => `${table}.${name.replaceAll(/[A-Z]/g, "_$&").toLowerCase()}`)
    .join();
}

/** The columns of a `Brief` row, but for those that are `omitted`. */
export function briefColumns(
  table: keyof typeof ENTITIES,
  columns: readonly string[],
  omitted: readonly string[] = [],
) {
  const isLongIn = (name: string) => isLong(`${table}.${name}`);
  const ifShort = (name: string) => `case when not ${isLongIn(name)} then ${table}.${name} end as ${name}_if_short`;
  const hasLongValue = `(${columns.map(isLongIn).join(" or ")}) is true as has_long_value`;
  return sql.raw([columnsExcept(table, [...columns, ...omitted]), ...columns.map(ifShort), hasLongValue].join());
}
