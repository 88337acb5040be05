/** The part of an experiment that a batch touches, read under its lock and changed in memory. */
import { sql } from "kysely";
import { getOrCreate } from "../../../base/maps.ts";
import type { Usage } from "../../../base/shapes.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { lockProgress } from "../progress.ts";
import type { Place, Results } from "./changes.ts";

type Facts = Place & Usage & Pick<Row<"run">, "epoch" | "error">;

export interface RunFacts extends Facts, Pick<Row<"run">, "latencyMs" | "startTime"> {
  /** A stored run's output as JSON text, read only where an outside pipeline may be sending the run again. */
  outputText?: string | null;
  /** The whole row, where it is still to be written. */
  unwritten?: Row<"run">;
}

export interface AnnotationFacts extends Facts, Pick<Row<"annotation">, "score" | "label" | "annotatorKind"> {
  unwritten?: Omit<Row<"annotation">, "metricId">;
}

/** A metric that this batch brings has no id until it is stored. */
export type LedgerMetric = Omit<Row<"metric">, "id"> & { id?: number };

export interface ExampleEntry {
  /** By repetition. */
  runs: Map<number, RunFacts>;
  annotations: Map<LedgerMetric, Map<number, AnnotationFacts>>;
}

export interface LabelChange {
  count: number;
  weight: number;
}

export interface Ledger {
  progress: Row<"experimentProgress">;
  repetitions: number;
  metrics: Map<string, LedgerMetric>;
  /** By position. */
  examples: Map<number, ExampleEntry>;
  labels: Map<LedgerMetric, Map<string, LabelChange>>;
  /** Stored rows to delete, or to give their new usage. */
  replacedRuns: Place[];
  replacedAnnotations: (Place & { metricId: number })[];
  creditedRuns: Set<RunFacts>;
  hasChanged: boolean;
}

export function exampleAt(ledger: Ledger, position: number): ExampleEntry {
  return getOrCreate(ledger.examples, position, () => ({ runs: new Map(), annotations: new Map() }));
}

export function annotationsOf(example: ExampleEntry, metric: LedgerMetric): Map<number, AnnotationFacts> {
  return getOrCreate(example.annotations, metric, () => new Map());
}

interface Touched {
  experimentId: number;
  position: number;
}

function touchedBy(batch: readonly Results[]): Touched[] {
  return batch.flatMap(({ experiment, runs = [], annotations = [], usages = [] }) => {
    const positions = new Set([...runs, ...annotations, ...usages].map((item) => item.position));
    return [...positions].map((position) => ({ experimentId: experiment.id, position }));
  });
}

function wanted(examples: readonly Touched[]) {
  return sql`(select distinct * from unnest(
    ${examples.map((example) => example.experimentId)}::int[], ${examples.map((example) => example.position)}::int[]
  ) as given(experiment_id, position)) as wanted`;
}

const facts = sql`position, repetition, epoch, error,
  prompt_tokens, completion_tokens, prompt_cost, completion_cost, usage_details`;

async function readRunFacts(tx: Db, batch: readonly Results[]) {
  const mayBeResent = batch.some((results) => results.epoch === undefined && results.runs?.length);
  const { rows } = await sql<RunFacts & Touched>`
    select found.* from ${wanted(touchedBy(batch))}, lateral (
      select experiment_id, ${facts}, latency_ms, start_time, ${sql.raw(mayBeResent ? "output::text" : "null")} as output_text
      from run where (experiment_id, position) = (wanted.experiment_id, wanted.position) offset 0
    ) as found`.execute(tx.kysely);
  return rows;
}

async function readAnnotationFacts(tx: Db, examples: readonly Touched[]) {
  if (examples.length === 0) return [];
  const { rows } = await sql<AnnotationFacts & Touched & { name: string }>`
    select wanted.experiment_id, metric.name, found.* from ${wanted(examples)} join metric using (experiment_id), lateral (
      select ${facts}, score, label, annotator_kind
      from annotation where (metric_id, position) = (metric.id, wanted.position) offset 0
    ) as found`.execute(tx.kysely);
  return rows;
}

/** By experiment id. One that has been deleted is left out. */
export async function openLedgers(tx: Db, batch: readonly Results[]): Promise<Map<number, Ledger>> {
  const repetitionsOf = new Map(batch.map(({ experiment }) => [experiment.id, experiment.repetitions]));
  const ids = [...repetitionsOf.keys()];
  const ledgers = new Map<number, Ledger>();
  for (const progress of await lockProgress(tx, ids)) {
    ledgers.set(progress.experimentId, {
      progress,
      repetitions: repetitionsOf.get(progress.experimentId) as number,
      metrics: new Map(),
      examples: new Map(),
      labels: new Map(),
      replacedRuns: [],
      replacedAnnotations: [],
      creditedRuns: new Set(),
      hasChanged: false,
    });
  }

  const metrics = await sql<Row<"metric">>`select * from metric where experiment_id = any(${ids})`.execute(tx.kysely);
  for (const metric of metrics.rows) ledgers.get(metric.experimentId)?.metrics.set(metric.name, metric);

  const runs = await readRunFacts(tx, batch);
  for (const run of runs) {
    const ledger = ledgers.get(run.experimentId);
    if (ledger) exampleAt(ledger, run.position).runs.set(run.repetition, run);
  }
  for (const annotation of await readAnnotationFacts(tx, runs)) {
    const ledger = ledgers.get(annotation.experimentId);
    const metric = ledger?.metrics.get(annotation.name);
    if (ledger && metric) {
      annotationsOf(exampleAt(ledger, annotation.position), metric).set(annotation.repetition, annotation);
    }
  }
  return ledgers;
}
