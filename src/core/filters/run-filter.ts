import { sql, type RawBuilder } from "kysely";
import type { Db } from "../../db/connection.ts";
import { parseCondition } from "../../filter/parse.ts";
import { pathsOf, type Field } from "../../filter/syntax.ts";
import { conditionSql } from "./condition-sql.ts";
import { fieldSql, isPerRun, resultsSql, sourceOf } from "./field-sql.ts";
import { refuseMisspeltMetrics } from "./misspelt-metrics.ts";

const USE = { experimentCount: 1, field: "filterCondition" };

/** Refuses a filter that `runMatches` could only answer wrongly, on the experiments of these datasets. */
export async function checkRunFilter(db: Db, datasetIds: readonly number[], text: string | null | undefined) {
  const condition = parseCondition(text ?? "", USE);
  if (!text || !condition) return;
  for (const id of new Set(datasetIds)) await refuseMisspeltMetrics(db, id, { text, condition, field: USE.field });
}

function probe(experimentId: number, field: Field, run: string) {
  const column = (name: string) => sql.ref(`${run}.${name}`);
  if (sourceOf(field) === "example")
    return sql`select ${fieldSql(field)} from example where id = ${column("exampleId")}`;
  if (sourceOf(field) === "run") return sql`select ${fieldSql(field)} from (select ${sql.table(run)}.*) as own`;
  const isSameRun = isPerRun(field) ? sql`repetition = ${column("repetition")}` : sql`true`;
  return sql`${resultsSql(experimentId, field, fieldSql(field))} and position = ${column("position")} and ${isSameRun}`;
}

/** Whether a run of the experiment matches a filter. `run` is the query's name for a whole row of the run table. */
export function runMatches(experimentId: number, filter: string | null | undefined, run = "run"): RawBuilder<boolean> {
  const condition = parseCondition(filter ?? "", USE);
  if (!condition) return sql`true`;
  const fields = new Map(pathsOf(condition).map(({ field }) => [JSON.stringify(field), field]));
  const nameOf = (field: Field) => sql.raw(`value${[...fields.keys()].indexOf(JSON.stringify(field))}`);
  const values = [...fields.values()].map((field) => sql`(${probe(experimentId, field, run)}) as ${nameOf(field)}`);
  // OFFSET 0 reads each value once, however often the condition names it.
  return sql`(
    select ${conditionSql(condition, (path) => nameOf(path.field))} from (select ${sql.join(values)} offset 0) as named
  )`;
}
