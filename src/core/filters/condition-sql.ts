/**
 * A filter's logic as SQL. Every comparison is true or false, never null, so that `not` means what it says.
 * A value of the wrong type reads as null before it is compared, so no stored value can make the statement fail.
 */
import { sql, type RawBuilder } from "kysely";
import { RELATIVE_TOLERANCE } from "../../base/numbers.ts";
import { pathsOf, typeOf, type Condition, type Operator, type FieldPath, type Value } from "../../filter/syntax.ts";

type Sql = RawBuilder<unknown>;
/** The column that holds a path's value: `json`, `text` or `double precision`, by the path's type. */
type ColumnOf = (path: FieldPath) => Sql;

/** A value as each type that it may have. A view is null in the rows where the value has another type. */
interface Views {
  isNone: Sql;
  boolean?: Sql;
  number?: Sql;
  text?: Sql;
  /** A list or an object, as `jsonb`. */
  container?: Sql;
  /** Whether it is a score or a latency, which are equal within the tolerance. Numbers in JSON may be ids. */
  isMeasured?: boolean;
}

function jsonViews(json: Sql): Views {
  return {
    isNone: sql`coalesce(json_typeof(${json}), 'null') = 'null'`,
    boolean: sql`case when json_typeof(${json}) = 'boolean' then ${json}::text::boolean end`,
    number: sql`case when json_typeof(${json}) = 'number' then try_jsonb(${json}::text)::numeric end`,
    text: sql`case when json_typeof(${json}) = 'string' then ${json} #>> '{}' end`,
    container: sql`case when json_typeof(${json}) in ('array', 'object') then try_jsonb(${json}::text) end`,
  };
}

function viewsOf(value: Value, columnOf: ColumnOf): Views {
  if (value.kind === "none") return { isNone: sql`true` };
  if (value.kind === "boolean") return { isNone: sql`false`, boolean: sql.lit(value.value) };
  if (value.kind === "number") return { isNone: sql`false`, number: sql`${value.digits}::numeric` };
  if (value.kind === "text") return { isNone: sql`false`, text: sql`${value.value}::text` };
  if (value.kind === "negative") {
    const { number = sql`null::numeric`, isMeasured } = viewsOf(value.of, columnOf);
    return { isNone: sql`(${number}) is null`, number: sql`-(${number})`, isMeasured };
  }
  const column = columnOf(value);
  if (typeOf(value) === "json") return jsonViews(column);
  const isNone = sql`${column} is null`;
  return typeOf(value) === "text" ? { isNone, text: column } : { isNone, number: column, isMeasured: true };
}

/**
 * Clamps and rounds a number from JSON, which could overflow or underflow a double. No score or latency is that
 * extreme.
 */
function asDouble(value: Value, { number, isMeasured }: Views): Sql {
  if (isMeasured || pathsOf(value).length === 0) return sql`(${number})::float8`;
  return sql`(case when abs(${number}) > 1e200 then sign(${number}) * 1e200 else round(${number}, 300) end)::float8`;
}

/** `compareValues` in SQL. It multiplies, since PostgreSQL refuses a product that underflows. */
function compareMeasured(a: Sql, operator: Sql, b: Sql): Sql {
  const isClose = sql`abs(${a} - ${b}) * ${sql.lit(Math.round(1 / RELATIVE_TOLERANCE))} <= greatest(abs(${a}), abs(${b}))`;
  return sql`case when ${isClose} then 0 ${operator} 0 else ${a} ${operator} ${b} end`;
}

/** In a list or an object, it is any text inside that holds the needle, or one of the object's keys. */
function containments({ text: needle }: Views, { text, container }: Views): (Sql | undefined)[] {
  if (!needle) return [];
  return [
    text && sql`strpos(${text}, ${needle}) > 0`,
    container &&
      sql`exists (
        select from (select ${container} as whole offset 0) as searched
        where whole ? (${needle}) or exists (
          select from jsonb_path_query(whole, 'strict $.**') as part
          where jsonb_typeof(part) = 'string' and strpos(part #>> '{}', ${needle}) > 0
        )
      )`,
  ];
}

/** The ways in which a comparison can hold, one for each type that both sides may have. */
function waysToHold(left: Value, operator: Operator, right: Value, columnOf: ColumnOf): (Sql | undefined)[] {
  const a = viewsOf(left, columnOf);
  const b = viewsOf(right, columnOf);
  if (operator === "in") {
    const ways = containments(a, b);
    if (left.kind !== "text" || right.kind !== "path" || typeOf(right) !== "json") return ways;
    // Looking in the unparsed JSON first rules out most rows at a fraction of the cost.
    const mayHold = sql`strpos(${columnOf(right)}::text, ${JSON.stringify(left.value).slice(1, -1)}) > 0`;
    return [sql`case when ${mayHold} then ${sql.join(ways, sql` or `)} end`];
  }
  const sign = sql.raw(operator === "==" ? "=" : operator);
  const numbers =
    a.isMeasured || b.isMeasured
      ? compareMeasured(asDouble(left, a), sign, asDouble(right, b))
      : sql`${a.number} ${sign} ${b.number}`;
  const ordered = [
    a.number && b.number && numbers,
    a.text && b.text && sql`(${a.text}) collate "C" ${sign} (${b.text})`,
  ];
  if (operator !== "==") return ordered;
  return [
    ...ordered,
    sql`${a.isNone} and ${b.isNone}`,
    a.boolean && b.boolean && sql`${a.boolean} = ${b.boolean}`,
    a.container && b.container && sql`${a.container} = ${b.container}`,
  ];
}

export function conditionSql(condition: Condition, columnOf: ColumnOf): RawBuilder<boolean> {
  switch (condition.kind) {
    case "boolean":
      return sql.lit(condition.value);
    case "not":
      return sql`(not ${conditionSql(condition.of, columnOf)})`;
    case "and":
    case "or": {
      const parts = condition.of.map((part) => conditionSql(part, columnOf));
      return sql`(${sql.join(parts, sql.raw(` ${condition.kind} `))})`;
    }
    case "comparison": {
      const ways = waysToHold(condition.left, condition.operator, condition.right, columnOf).filter(Boolean);
      return ways.length === 0 ? sql.lit(false) : sql`((${sql.join(ways, sql` or `)}) is true)`;
    }
  }
}
