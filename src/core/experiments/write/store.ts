/** Writes changed ledgers back, in one statement for any number of rows unless some are replaced or very long. */
import { sql } from "kysely";
import { isLongerThan } from "../../../base/json.ts";
import { deleteRows, executeTogether, givenRows, insertion, update } from "../../../db/bulk.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { USAGE_COLUMNS } from "../../../db/entities/columns.ts";
import { Metric } from "../../../db/entities/experiments.ts";
import type { Ledger, LedgerMetric } from "./ledger.ts";
import { numberPatching } from "./numbers.ts";

const PLACE = ["position", "repetition"] as const;
const COUNTS = ["executedCount", "evaluatedCount", "errorCount", "lastRunNumber", "patchWeight", "totals"] as const;

const idOf = (metric: LedgerMetric) => metric.id as number;

function newRuns({ examples }: Ledger): Row<"run">[] {
  return [...examples.values()].flatMap((example) => [...example.runs.values()].flatMap((run) => run.unwritten ?? []));
}

function newAnnotations({ examples }: Ledger): Row<"annotation">[] {
  const rows: Row<"annotation">[] = [];
  for (const example of examples.values()) {
    for (const [metric, annotations] of example.annotations) {
      for (const { unwritten } of annotations.values()) {
        if (unwritten) rows.push({ ...unwritten, metricId: idOf(metric) });
      }
    }
  }
  return rows;
}

function replacedRuns({ progress: { experimentId }, replacedRuns: places }: Ledger) {
  return places.map((place) => ({ ...place, experimentId }));
}

function creditedRuns({ progress: { experimentId }, creditedRuns: runs }: Ledger) {
  return [...runs].map((run) => ({ ...run, experimentId }));
}

function changesOf(ledger: Ledger) {
  const { progress, repetitions, replacedAnnotations: removedAnnotations } = ledger;
  const [runs, annotations] = [newRuns(ledger), newAnnotations(ledger)];
  const changedRuns = [...runs, ...ledger.creditedRuns];
  return { progress, repetitions, runs, changedRuns, annotations, removedAnnotations };
}

function labelCounting(tx: Db, ledgers: readonly Ledger[]) {
  const changes = ledgers
    .flatMap((ledger) => [...ledger.labels])
    .flatMap(([metric, labels]) => [...labels].map(([label, change]) => ({ metricId: idOf(metric), label, ...change })))
    .filter((change) => change.count !== 0 || change.weight !== 0);
  if (changes.length === 0) return null;
  return sql`
    insert into metric_label as stored (metric_id, label_hash, label, count, weight)
    select metric_id, encode(substr(sha256(convert_to(label, 'UTF8')), 1, 16), 'hex')::uuid, label, count, weight
    from ${givenRows(tx, "metricLabel", ["metricId", "label", "count", "weight"], changes)}
    on conflict (metric_id, label_hash) do update
    set count = stored.count + excluded.count, weight = stored.weight + excluded.weight`;
}

/** Writing out a longer statement would hold up the process. */
const STATEMENT_CHARACTERS = 4_000_000;

/** Inserts runs until the rest fit in one statement, and gives the rest. */
async function insertSurplus(tx: Db, runs: Row<"run">[]): Promise<Row<"run">[]> {
  const outputs = runs.map((run) => run.output);
  if (runs.length < 2 || !isLongerThan(outputs, STATEMENT_CHARACTERS)) return runs;
  const half = runs.length >> 1;
  await executeTogether(tx, [insertion(tx, "run", await insertSurplus(tx, runs.slice(0, half)))]);
  return insertSurplus(tx, runs.slice(half));
}

export async function storeLedgers(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const examples = ledgers.flatMap((ledger) => [...ledger.examples.values()]);
  const touchedMetrics = [...new Set(examples.flatMap((example) => [...example.annotations.keys()]))];
  const storedMetrics = touchedMetrics.filter((metric) => metric.id).map((metric) => ({ ...metric, id: idOf(metric) }));
  for (const metric of ledgers.flatMap((ledger) => [...ledger.metrics.values()])) {
    metric.id ??= await tx.em.insert(Metric, { ...metric });
  }
  const changes = ledgers.map(changesOf);
  const replacedAnnotations = changes.flatMap((each) => each.removedAnnotations);
  await deleteRows(tx, "run", ["experimentId", ...PLACE], ledgers.flatMap(replacedRuns));
  await deleteRows(tx, "annotation", ["metricId", ...PLACE], replacedAnnotations);

  const patching = await numberPatching(tx, changes);
  const progress = ledgers.map((ledger) => ledger.progress);
  const revise = sql`revision = revision + 1, updated_at = clock_timestamp()`;
  await executeTogether(tx, [
    insertion(
      tx,
      "run",
      await insertSurplus(
        tx,
        changes.flatMap((each) => each.runs),
      ),
    ),
    insertion(
      tx,
      "annotation",
      changes.flatMap((each) => each.annotations),
    ),
    patching,
    update(tx, "run", { by: ["experimentId", ...PLACE], set: USAGE_COLUMNS }, ledgers.flatMap(creditedRuns)),
    update(tx, "metric", { by: ["id"], set: ["direction", "totals"] }, storedMetrics),
    update(tx, "experimentProgress", { by: ["experimentId"], set: COUNTS, alsoSet: revise }, progress),
    labelCounting(tx, ledgers),
  ]);
}
