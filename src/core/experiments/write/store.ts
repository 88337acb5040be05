/** Writes changed ledgers back, with the same few statements for any number of rows. */
import { sql } from "kysely";
import { deleteRows, givenRows, insertRows } from "../../../db/bulk.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { Metric } from "../../../db/entities/experiments.ts";
import type { Ledger, LedgerMetric } from "./ledger.ts";

const idOf = (metric: LedgerMetric) => metric.id as number;

async function storeMetrics(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const metrics = ledgers.flatMap((ledger) => [...ledger.metrics.values()]);
  const stored = metrics.filter((metric) => metric.id).map((metric) => ({ ...metric, id: idOf(metric) }));
  for (const metric of metrics) metric.id ??= await tx.em.insert(Metric, { ...metric });
  if (stored.length === 0) return;
  await sql`
    update metric set direction = given.direction, totals = given.totals
    from ${givenRows(tx, "metric", ["id", "direction", "totals"], stored)}
    where metric.id = given.id and metric.id = any(${stored.map(idOf)}) and metric.totals::text || metric.direction <> given.totals::text || given.direction
  `.execute(tx.kysely);
}

async function storeRuns(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const replaced = ledgers.flatMap(({ progress, replacedRuns }) =>
    replacedRuns.map((place) => ({ ...place, experimentId: progress.experimentId })),
  );
  const examples = ledgers.flatMap((ledger) => [...ledger.examples.values()]);
  const runs = examples.flatMap((example) => [...example.runs.values()].flatMap((run) => run.unwritten ?? []));
  await deleteRows(tx, "run", ["experimentId", "position", "repetition"], replaced);
  await insertRows(tx, "run", runs);
}

async function storeUsages(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const credited = ledgers.flatMap(({ progress, creditedRuns }) =>
    [...creditedRuns].map((run) => ({ ...run, experimentId: progress.experimentId, outputText: undefined })),
  );
  if (credited.length === 0) return;
  const usage = ["promptTokens", "completionTokens", "promptCost", "completionCost", "usageDetails"] as const;
  await sql`
    update run set ${sql.join(usage.map((column) => sql`${sql.ref(column)} = ${sql.ref(`given.${column}`)}`))}
    from ${givenRows(tx, "run", ["experimentId", "position", "repetition", ...usage], credited)}
    where (run.experiment_id, run.position, run.repetition) = (given.experiment_id, given.position, given.repetition)
  `.execute(tx.kysely);
}

async function storeAnnotations(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const rows: Row<"annotation">[] = [];
  for (const example of ledgers.flatMap((ledger) => [...ledger.examples.values()])) {
    for (const [metric, annotations] of example.annotations) {
      for (const { unwritten } of annotations.values())
        if (unwritten) rows.push({ ...unwritten, metricId: idOf(metric) });
    }
  }
  const replaced = ledgers.flatMap((ledger) => ledger.replacedAnnotations);
  await deleteRows(tx, "annotation", ["metricId", "position", "repetition"], replaced);
  await insertRows(tx, "annotation", rows);
}

async function storeLabels(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const changes = ledgers
    .flatMap((ledger) => [...ledger.labels])
    .flatMap(([metric, labels]) => [...labels].map(([label, change]) => ({ metricId: idOf(metric), label, ...change })))
    .filter((change) => change.count !== 0 || change.weight !== 0);
  if (changes.length === 0) return;
  await sql`
    insert into metric_label as stored (metric_id, label_hash, label, count, weight)
    select metric_id, encode(substr(sha256(convert_to(label, 'UTF8')), 1, 16), 'hex')::uuid, label, count, weight
    from ${givenRows(tx, "metricLabel", ["metricId", "label", "count", "weight"], changes)}
    on conflict (metric_id, label_hash) do update
    set count = stored.count + excluded.count, weight = stored.weight + excluded.weight`.execute(tx.kysely);
}

async function storeProgress(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  const rows = ledgers.map((ledger) => ledger.progress);
  const counts = ["executedCount", "evaluatedCount", "errorCount", "lastRunNumber", "totals"] as const;
  await sql`
    update experiment_progress as stored
    set ${sql.join(counts.map((column) => sql`${sql.ref(column)} = ${sql.ref(`given.${column}`)}`))},
      revision = revision + 1, updated_at = clock_timestamp()
    from ${givenRows(tx, "experimentProgress", ["experimentId", ...counts], rows)}
    where stored.experiment_id = given.experiment_id and stored.experiment_id = any(${rows.map((row) => row.experimentId)})
  `.execute(tx.kysely);
}

export async function storeLedgers(tx: Db, ledgers: readonly Ledger[]): Promise<void> {
  if (ledgers.length === 0) return;
  for (const store of [storeMetrics, storeRuns, storeUsages, storeAnnotations, storeLabels, storeProgress]) {
    await store(tx, ledgers);
  }
}
