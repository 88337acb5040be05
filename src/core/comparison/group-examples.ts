/** An experiment's examples, grouped by the value of a path, each with its runs' verdicts on one metric. */
import { sql } from "kysely";
import pLimit from "p-limit";
import { AssayError } from "../../base/errors.ts";
import { parseJson } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import { typeOf, type FieldPath } from "../../filter/syntax.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { Span } from "../filters/alignment.ts";
import { isPerRun } from "../filters/field-sql.ts";
import { pathTable } from "../filters/path-table.ts";
import type { GroupedExample } from "../scores/aggregation.ts";
import type { LabelledRun } from "../scores/predictions.ts";
import type { Metric } from "../scores/rules.ts";
import { scanAnnotated, scanFailures, scanLabels, scanSeries, spansOf } from "../scores/scans.ts";
import { scoreSeries } from "../scores/series.ts";
import { readSkips } from "../scores/skips.ts";

/** While the database works on some spans, the rows of another are taken in. Each takes a connection. */
const SLOTS_AT_ONCE = 16_384;
const SPANS_AT_ONCE = 3;

interface Members {
  /** As JSON text. */
  value: string;
  /** Each example, or where the value is of one repetition, each run in order. */
  positions: number[];
  repetitions: (number | null)[] | null;
}

function merged(a: Members, b: Members): Members {
  const runs = [a, b]
    .flatMap(({ positions, repetitions }) =>
      positions.map((position, at) => ({ position, own: repetitions?.[at] ?? null })),
    )
    .sort((first, second) => first.position - second.position);
  return { ...a, positions: runs.map(({ position }) => position), repetitions: runs.map(({ own }) => own) };
}

async function scanValues(db: Db, experiment: Experiment, path: FieldPath, span: Span): Promise<Members[]> {
  const { relation, columnOf } = pathTable([experiment], [path], 0, span);
  const value = typeOf(path) === "json" ? columnOf(path) : sql`to_json(${columnOf(path)})`;
  const isOfRun = isPerRun(path.field) && experiment.repetitions > 1;
  const members = isOfRun
    ? "json_agg(position order by position, repetition) as positions, json_agg(repetition order by position, repetition)"
    : "json_agg(position) as positions, null";
  const { rows } = await sql<Members>`
    select coalesce(${value}::text, 'null') collate "C" as value, ${sql.raw(members)} as repetitions
    from ${relation} as joined group by 1 limit ${LIMITS.breakdownGroups + 1}`.execute(db.kysely);
  if (rows.length > LIMITS.breakdownGroups) throw tooManyGroups();
  // 4.0 and 4 are one value.
  const byValue = Map.groupBy(rows, (row) => JSON.stringify(parseJson(row.value)));
  return [...byValue].map(([plain, spellings]) => ({ ...spellings.reduce(merged), value: plain }));
}

/** The run in each slot of the span. Null where there is none, the metric skips it, or the server has yet to score it. */
async function scanVerdicts(db: Db, experiment: Experiment, metric: Metric | undefined, span: Span) {
  const failures = await scanFailures(db, experiment, span);
  const scores = metric && (await scanSeries(db, experiment, scoreSeries(metric.id), span));
  const isAnnotated = metric?.evaluationProviderId ? await scanAnnotated(db, experiment, metric.id, span) : () => true;
  const skips = await readSkips(db, experiment, metric?.when);
  const labels: (string | null)[] = Array(failures.length).fill(null);
  for (const { label, slots } of metric ? await scanLabels(db, experiment, metric, span) : []) {
    for (const slot of slots) labels[slot] = label;
  }
  return (position: number, repetition: number): LabelledRun | null => {
    const slot = (position - span.from) * experiment.repetitions + repetition - 1;
    const hasFailed = failures[slot] === 1;
    const isDue = hasFailed || (failures[slot] === 0 && isAnnotated(slot));
    return isDue && !skips?.[position]
      ? { score: scores?.[slot] ?? NaN, hasFailed, label: labels[slot] ?? null }
      : null;
  };
}

function tooManyGroups(): AssayError {
  const most = formatCount(LIMITS.breakdownGroups);
  const message = `The limit is ${most} groups in a breakdown. Pick a column with fewer values, such as a class.`;
  return new AssayError("LIMIT_EXCEEDED", message, "by");
}

type RunAt = Awaited<ReturnType<typeof scanVerdicts>>;

function examplesOf({ positions, repetitions }: Members, runAt: RunAt, repetitionCount: number): GroupedExample[] {
  const examples: GroupedExample[] = [];
  positions.forEach((position, at) => {
    if (position !== positions[at - 1]) examples.push({ position, runs: [] });
    const own = repetitions?.[at];
    for (let repetition = own ?? 1; repetition <= (own ?? repetitionCount); repetition++) {
      const run = runAt(position, repetition);
      if (run) examples.at(-1)?.runs.push(run);
    }
  });
  return examples;
}

export interface ExampleGroup {
  /** As JSON text. */
  value: string;
  /** They are made when they are asked for, so that one group's can be dropped before the next is made. */
  examples(): GroupedExample[];
}

/** An example whose repetitions differ in the value is in several groups. */
export async function groupExamples(db: Db, experiment: Experiment, path: FieldPath, metric: Metric | undefined) {
  const values = new Set<string>();
  const parts = await pLimit(SPANS_AT_ONCE).map(spansOf(experiment, SLOTS_AT_ONCE), async (span) => {
    if (values.size > LIMITS.breakdownGroups) return [];
    const [found, runAt] = await Promise.all([
      scanValues(db, experiment, path, span),
      scanVerdicts(db, experiment, metric, span),
    ]);
    for (const { value } of found) values.add(value);
    return found.map((members) => ({ members, runAt }));
  });
  if (values.size > LIMITS.breakdownGroups) throw tooManyGroups();
  return [...Map.groupBy(parts.flat(), ({ members }) => members.value)].map(([value, own]): ExampleGroup => ({
    value,
    examples: () =>
      ([] as GroupedExample[]).concat(
        ...own.map(({ members, runAt }) => examplesOf(members, runAt, experiment.repetitions)),
      ),
  }));
}
