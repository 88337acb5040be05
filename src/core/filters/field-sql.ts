/** Where each name of the filter language is stored. */
import { sql, type RawBuilder } from "kysely";
import type { Field, Step } from "../../filter/syntax.ts";

type Sql = RawBuilder<unknown>;

/** `mean` is the annotation table, read for a whole example rather than for one run. */
export type Source = "example" | "run" | "annotation" | "mean";

const STORAGE = {
  input: ["example", "input"],
  reference_output: ["example", "output"],
  metadata: ["example", "metadata"],
  output: ["run", "output"],
  error: ["run", "error"],
  finish_reason: ["run", "finish_reason"],
  answered_model: ["run", "answered_model"],
  latency_ms: ["run", "latency_ms"],
  score: ["annotation", "score"],
  label: ["annotation", "label"],
  explanation: ["annotation", "explanation"],
  scoring_error: ["annotation", "error"],
  mean: ["mean", "avg(score)"],
} as const satisfies Record<Field["name"], [Source, string]>;

export const sourceOf = (field: Field): Source => STORAGE[field.name][0];

/** Whether its value can differ between the repetitions of an example. */
export const isPerRun = (field: Field) => sourceOf(field) === "run" || sourceOf(field) === "annotation";

/** Calling the function takes longer than the rest of a step, so a column, which is cheap to name again, is asked first. */
function childSql(parent: Sql, step: Step, depth: number): Sql {
  const container =
    depth === 0
      ? sql`case when json_typeof(${parent}) = 'string' then json_container(${parent}) else ${parent} end`
      : sql`json_container(${parent})`;
  return sql`(${container} -> ${step}::${sql.raw(typeof step === "number" ? "int" : "text")})`;
}

/** Its value, from the columns of its source. */
export function fieldSql(field: Field): Sql {
  const column = sql.raw(STORAGE[field.name][1]);
  return "steps" in field ? field.steps.reduce(childSql, column) : column;
}

/** An experiment's runs, or its annotations of one name: a select that the caller ends with `and ...`. */
export function resultsSql(experimentId: number, field: Field, columns: Sql): Sql {
  if (!("annotation" in field)) return sql`select ${columns} from run where experiment_id = ${experimentId}`;
  const metricId = sql`select id from metric where experiment_id = ${experimentId} and name = ${field.annotation}`;
  return sql`select ${columns} from annotation where metric_id = (${metricId})`;
}
