/** Which results are refused, which are passed over, and which replace what is stored. */
import { AssayError } from "../../../base/errors.ts";
import { notFound } from "../../../base/ids.ts";
import { LIMITS } from "../../../base/limits.ts";
import { getOrCreate } from "../../../base/maps.ts";
import { NOTHING_USED, type Usage } from "../../../base/shapes.ts";
import { requireWithin } from "../../../base/validate.ts";
import type { Row } from "../../../db/entities/all.ts";
import { addUsages, isBilled } from "../../../providers/cost.ts";
import { directionByName } from "../../../scorers/direction.ts";
import { emptyScoreTotals } from "../../scores/summary.ts";
import type { NewAnnotation, NewRun, Place, Results } from "./changes.ts";
import { annotationsOf, exampleAt, type Ledger, type LedgerMetric, type RunFacts } from "./ledger.ts";

const placeName = (place: Place) => `${place.position}:${place.repetition}`;

function runAt(ledger: Ledger, place: Place): RunFacts | undefined {
  return ledger.examples.get(place.position)?.runs.get(place.repetition);
}

function isResent(stored: RunFacts, run: NewRun): boolean {
  const storedText = stored.unwritten ? JSON.stringify(stored.unwritten.output) : (stored.outputText ?? "null");
  const isSameAttempt = run.error === null || stored.startTime.getTime() === run.startTime.getTime();
  return stored.error === run.error && isSameAttempt && storedText === JSON.stringify(run.output);
}

type Attempt = Pick<Row<"run">, "error" | "epoch">;

function isBetterAttempt(attempt: Attempt, stored: Attempt): boolean {
  return stored.error !== null && (attempt.error === null || (attempt.epoch ?? 0) > (stored.epoch ?? 0));
}

/** The server's attempt keeps what was paid for the failed one that it replaces. A pipeline reports its own totals. */
function withEarlierUsage<Paid extends Attempt & Usage>(attempt: Paid, stored: Usage | undefined): Paid {
  if (attempt.epoch === null || !stored || !isBilled(stored)) return attempt;
  const isUnpaid = attempt.error !== null && !isBilled(attempt);
  return { ...attempt, ...addUsages(stored, isUnpaid ? NOTHING_USED : attempt) };
}

/** Throws where an outside pipeline's results cannot all be stored. It changes nothing. */
export function checkResults(ledger: Ledger, { epoch, runs = [], annotations = [] }: Results): void {
  if (epoch !== undefined) return;
  for (const [index, run] of runs.entries()) {
    const stored = runAt(ledger, run);
    if (stored?.error !== null || isResent(stored, run)) continue;
    // Scripts written for Phoenix look for the words "already exists with a successful result".
    const message = `Repetition ${run.repetition} of that example already exists with a successful result, which cannot change. Record this other result in a new experiment.`;
    throw new AssayError("CONFLICT", message, `runs.${index}`);
  }
  const sent = new Set(runs.map(placeName));
  const names = new Set(ledger.metrics.keys());
  for (const annotation of annotations) {
    if (!runAt(ledger, annotation) && !sent.has(placeName(annotation))) throw notFound("ExperimentRun", "runId");
    if (ledger.metrics.get(annotation.name)?.evaluationProviderId) {
      const message = `The server's evaluators give "${annotation.name}", and their scores cannot be replaced. Use another name.`;
      throw new AssayError("CONFLICT", message, "name");
    }
    names.add(annotation.name);
  }
  requireWithin(names.size, LIMITS.metricsPerExperiment, "metrics in an experiment");
}

function removeAnnotation(ledger: Ledger, metric: LedgerMetric, { position, repetition }: Place): void {
  const annotations = annotationsOf(exampleAt(ledger, position), metric);
  const removed = annotations.get(repetition);
  annotations.delete(repetition);
  if (removed && !removed.unwritten && metric.id) {
    ledger.replacedAnnotations.push({ metricId: metric.id, position, repetition });
  }
}

function putRun(ledger: Ledger, run: NewRun, epoch: number | null): Row<"run"> {
  const example = exampleAt(ledger, run.position);
  const stored = example.runs.get(run.repetition);
  if (stored && !stored.unwritten) ledger.replacedRuns.push({ position: run.position, repetition: run.repetition });
  // Whatever was said of a failed run is not true of the one that replaces it.
  if (stored) for (const metric of example.annotations.keys()) removeAnnotation(ledger, metric, run);
  if (stored) ledger.creditedRuns.delete(stored);

  const { progress } = ledger;
  const row = withEarlierUsage(
    { ...run, experimentId: progress.experimentId, number: ++progress.lastRunNumber, epoch },
    stored,
  );
  example.runs.set(run.repetition, { ...row, unwritten: row });
  ledger.hasChanged = true;
  return row;
}

function newMetric(ledger: Ledger, name: string): LedgerMetric {
  return {
    experimentId: ledger.progress.experimentId,
    name,
    direction: directionByName(name),
    weight: 1,
    isAddedLater: false,
    evaluationProviderId: null,
    evaluatorType: null,
    evaluatorVersion: null,
    signature: null,
    macroF1: null,
    when: null,
    totals: emptyScoreTotals(),
  };
}

function isStored(ledger: Ledger, { name, position, repetition }: NewAnnotation): boolean {
  const metric = ledger.metrics.get(name);
  return metric !== undefined && annotationsOf(exampleAt(ledger, position), metric).has(repetition);
}

function putAnnotation(ledger: Ledger, { name, direction, ...annotation }: NewAnnotation, epoch: number | null) {
  const metric = getOrCreate(ledger.metrics, name, () => newMetric(ledger, name));
  const annotations = annotationsOf(exampleAt(ledger, annotation.position), metric);
  const stored = annotations.get(annotation.repetition);
  const row = withEarlierUsage({ ...annotation, epoch }, stored);
  if (stored && epoch !== null && !isBetterAttempt(row, stored)) return null;
  if (stored) removeAnnotation(ledger, metric, row);
  if (direction) metric.direction = direction;
  annotations.set(row.repetition, { ...row, unwritten: row });
  ledger.hasChanged = true;
  return { row, metric };
}

export interface Taken {
  runs: Row<"run">[];
  /** Each metric has its id by the time that the write settles. */
  annotations: { row: Omit<Row<"annotation">, "metricId">; metric: LedgerMetric }[];
}

/** Enters checked results in the ledger, and adds to `taken` those that were not passed over. */
export function applyResults(ledger: Ledger, results: Results, taken: Taken): void {
  const { epoch = null, runs = [], annotations = [], usages = [] } = results;
  const passedOver = new Set<string>();
  for (const run of runs) {
    const stored = runAt(ledger, run);
    const isNews = !stored || (epoch === null ? !isResent(stored, run) : isBetterAttempt({ ...run, epoch }, stored));
    if (isNews) taken.runs.push(putRun(ledger, run, epoch));
    else passedOver.add(placeName(run));
  }
  for (const annotation of annotations) {
    // A job's scores are of its own output, so they go where that goes.
    const isOrphan =
      epoch !== null && (passedOver.has(placeName(annotation)) || runAt(ledger, annotation)?.error !== null);
    // A request that is sent again must not undo a correction made since.
    const isRepeat = passedOver.has(placeName(annotation)) && isStored(ledger, annotation);
    const put = !isOrphan && !isRepeat && putAnnotation(ledger, annotation, epoch);
    if (put) taken.annotations.push(put);
  }
  for (const usage of usages) {
    const run = runAt(ledger, usage);
    if (!run) continue;
    Object.assign(run, usage);
    if (run.unwritten) Object.assign(run.unwritten, usage);
    else ledger.creditedRuns.add(run);
    ledger.hasChanged = true;
  }
}
