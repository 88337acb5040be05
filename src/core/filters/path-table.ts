/**
 * The values of some paths as one table, with a row for each example and each choice of one run from every experiment.
 *
 * Each stored table is read as one index range, and all joins are FULL: PostgreSQL can only hash or merge those, so
 * stale statistics cannot talk it into a nested loop. That is several times faster than a probe for each example.
 */
import { sql, type RawBuilder } from "kysely";
import { unseen } from "../../db/planner.ts";
import type { Field, FieldPath } from "../../filter/syntax.ts";
import { alignmentSql, examplesSql, inSpan, type Span } from "./alignment.ts";
import { fieldSql, isPerRun, resultsSql, sourceOf } from "./field-sql.ts";
import type { WithoutMetadata } from "../metadata.ts";

type Sql = RawBuilder<unknown>;
type Experiment = WithoutMetadata<"experiment">;

/** One experiment, seen from the base's examples. */
interface Side {
  base: Experiment;
  experiment: Experiment;
  span: Span;
}

interface Column {
  name: Sql;
  field: Field;
}

const RUN_FIELD: Field = { name: "error" };

/** The columns of one source, keyed by the base's position, and by repetition where `field` is of a run. */
function sourceSql({ base, experiment, span }: Side, field: Field, columns: readonly Column[]): Sql {
  const keys = isPerRun(field) ? [sql`repetition`] : [];
  const values = [...keys, ...columns.map((column) => sql`${fieldSql(column.field)} as ${column.name}`)];
  const isExample = sourceOf(field) === "example";
  if (experiment.datasetVersionId === base.datasetVersionId) {
    const selected = sql`position, ${sql.join(values)}`;
    if (isExample)
      return sql`(select ${selected} from ${examplesSql(base.datasetVersionId, span)} as example offset 0)`;
    const results = resultsSql(experiment.id, field, selected);
    return sql`(${results} and ${inSpan(span)} ${sql.raw(isPerRun(field) ? "" : "group by position")} offset 0)`;
  }
  const probe = isExample
    ? sql`select ${sql.join(values)} from example where id = aligned.example_id`
    : sql`${resultsSql(experiment.id, field, sql.join(values))} and position = aligned.other_position`;
  const aligned = alignmentSql(base.datasetVersionId, experiment.datasetVersionId, span);
  return sql`(select aligned.position, found.* from ${aligned} as aligned, lateral (${probe} offset 0) as found offset 0)`;
}

function joinAll([first, ...others]: readonly Sql[], keys: string): Sql {
  const joins = others.map(
    (other, index) => sql`full join ${other} as ${sql.raw(`part${index}`)} using (${sql.raw(keys)})`,
  );
  return sql`(select * from ${first} as head ${sql.join(joins, sql` `)})`;
}

/** The relations that one experiment adds, each to be joined by position. */
function sideSql(side: Side, columns: readonly Column[]): Sql[] {
  const bySource = Map.groupBy(
    columns,
    ({ field }) => `${sourceOf(field)}:${"annotation" in field && field.annotation}`,
  );
  const perRun: Sql[] = [];
  const perExample: Sql[] = [];
  for (const group of bySource.values()) {
    const field = group[0]?.field ?? RUN_FIELD;
    (isPerRun(field) ? perRun : perExample).push(sourceSql(side, field, group));
  }
  if (perRun.length === 0) return perExample;
  // With repetitions, join the runs too. Otherwise a run that lacks the annotation would have no row to match.
  const readsRuns = columns.some(({ field }) => sourceOf(field) === "run");
  if (side.experiment.repetitions > 1 && !readsRuns) perRun.push(sourceSql(side, RUN_FIELD, []));
  return [...perExample, joinAll(perRun, "position, repetition")];
}

export interface PathTable {
  /** A relation with `position` and the paths' columns. */
  relation: Sql;
  columnOf: (path: FieldPath) => Sql;
}

/** Bare names are read from the experiment at index `bare`. */
export function pathTable(
  compared: readonly [Experiment, ...Experiment[]],
  paths: readonly FieldPath[],
  bare: number,
  span: Span,
): PathTable {
  const keyOf = (path: FieldPath) => JSON.stringify([path.experiment ?? bare, path.field]);
  const distinct = new Map(paths.map((path) => [keyOf(path), path]));
  const keys = [...distinct.keys()];
  const columnOf = (path: FieldPath) => sql.raw(`value${keys.indexOf(keyOf(path))}`);
  const sides = compared.flatMap((experiment, index) => {
    const own = [...distinct.values()].filter((path) => (path.experiment ?? bare) === index);
    const columns = own.map((path) => ({ name: columnOf(path), field: path.field }));
    return sideSql({ base: compared[0], experiment, span }, columns);
  });
  const positions = sql`(select generate_series(${unseen(span.from)}, ${unseen(span.to - 1)}) as position)`;
  // The base's own examples have a row for every position already.
  const hasEvery = paths.some((path) => (path.experiment ?? bare) === 0 && sourceOf(path.field) === "example");
  return { relation: joinAll(hasEvery ? sides : [positions, ...sides], "position"), columnOf };
}
