/** Results from pipelines that run in the user's own code. They take the same write path as the runner's. */
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { UNKNOWN_USAGE } from "../../base/shapes.ts";
import { requireWithin, validate } from "../../base/validate.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { inOrderOf } from "../reading.ts";
import { requireOutsideExperiment } from "./lifecycle.ts";
import type { Annotation } from "./read-annotations.ts";
import { readFixedParts, type FixedPart } from "./read-experiments.ts";
import { readPositions } from "./read-positions.ts";
import { readRuns, runKeyOf, runName } from "./read-runs.ts";
import { annotationSchema, runSchema, type AnnotationInput, type RunInput } from "./record-input.ts";
import { creditTraces } from "./traced-usage.ts";
import type { NewAnnotation, NewRun, Place } from "./write/changes.ts";
import { writeResults } from "./write/results.ts";

const recordSchema = z.object({ experimentId: z.string(), runs: z.array(runSchema) });
const annotateSchema = z.object({
  annotations: z.array(z.object({ runId: z.string(), annotation: annotationSchema })),
});

function requireDistinct(names: readonly string[], field: string, what: string): void {
  const seen = new Set<string>();
  const repeat = names.findIndex((name) => seen.size === seen.add(name).size);
  if (repeat === -1) return;
  throw new AssayError("BAD_INPUT", `${field}.${repeat} repeats the ${what} of an earlier one.`, `${field}.${repeat}`);
}

function toNewRun(experiment: FixedPart, run: RunInput, field: string, positions: Map<number, number>): NewRun {
  const exampleId = keyOf("DatasetExample", run.exampleId, `${field}.exampleId`);
  const position = positions.get(exampleId);
  if (position === undefined) {
    const message = `${field}.exampleId is not in the experiment's dataset version, or not in its selection. Take the ids from the experiment's examples.`;
    throw new AssayError("BAD_INPUT", message, `${field}.exampleId`);
  }
  if (run.repetitionNumber < 1 || run.repetitionNumber > experiment.repetitions) {
    const message = `${field}.repetitionNumber is ${run.repetitionNumber}; this experiment's go from 1 to ${experiment.repetitions}.`;
    throw new AssayError("BAD_INPUT", message, `${field}.repetitionNumber`);
  }
  requireDistinct(
    run.annotations.map((annotation) => annotation.name),
    `${field}.annotations`,
    "name",
  );
  const { output, error, startTime, endTime, traceId } = run;
  return {
    position,
    repetition: run.repetitionNumber,
    exampleId,
    output,
    error,
    startTime,
    endTime,
    latencyMs: endTime.getTime() - startTime.getTime(),
    traceId,
    ...UNKNOWN_USAGE,
    ...run.usage,
    finishReason: null,
    answeredModel: null,
    reuseKey: null,
    sourceExperimentId: null,
    sourcePosition: null,
  };
}

function toNewAnnotation(annotation: AnnotationInput, { position, repetition }: Place, time: Date): NewAnnotation {
  const endTime = annotation.endTime ?? time;
  const startTime = annotation.startTime ?? endTime;
  return { ...annotation, position, repetition, startTime, endTime, ...UNKNOWN_USAGE, reuseKey: null };
}

/** All or nothing. Gives the stored runs, in the order sent. */
export async function recordExperimentRuns(ctx: Context, input: z.input<typeof recordSchema>) {
  requireWithin(input.runs.length, LIMITS.runsPerRequest, "runs in a request", "runs");
  const instead = "Create an experiment of your own for these runs.";
  const experiment = await requireOutsideExperiment(ctx, input.experimentId, "experimentId", instead);
  const sent = validate(recordSchema, input).runs;
  const exampleIds = sent.map((run, index) => keyOf("DatasetExample", run.exampleId, `runs.${index}.exampleId`));
  const positions = await readPositions(ctx.db, experiment.datasetVersionId, exampleIds);

  const runs: NewRun[] = [];
  const annotations: NewAnnotation[] = [];
  for (const [index, given] of sent.entries()) {
    const run = toNewRun(experiment, given, `runs.${index}`, positions);
    runs.push(run);
    for (const annotation of given.annotations) annotations.push(toNewAnnotation(annotation, run, run.endTime));
  }
  const keys = runs.map(({ position, repetition }) => ({ experimentId: experiment.id, position, repetition }));
  requireDistinct(keys.map(runName), "runs", "example and repetition");

  const { runs: taken } = await writeResults(ctx, [{ experiment, runs, annotations }]);
  const wasCredited = await creditTraces(
    ctx,
    runs.map((run) => run.traceId),
  );
  const stored = taken.length === runs.length && !wasCredited ? taken : await readRuns(ctx, keys);
  return stored.filter((run) => run !== null);
}

/** All or nothing, across any experiments. Gives the stored annotations, in the order sent. */
export async function annotateExperimentRuns(ctx: Context, input: z.input<typeof annotateSchema>) {
  requireRole(ctx, "EDITOR");
  requireWithin(input.annotations.length, LIMITS.annotationsPerRequest, "annotations in a request", "annotations");
  const now = new Date();
  const sent = validate(annotateSchema, input).annotations.map(({ runId, annotation }, index) => {
    const run = runKeyOf(runId, `annotations.${index}.runId`);
    return { run, name: `${runName(run)} ${annotation.name}`, annotation: toNewAnnotation(annotation, run, now) };
  });
  const names = sent.map((item) => item.name);
  requireDistinct(names, "annotations", "run and name");

  const groups = [...Map.groupBy(sent, (item) => item.run.experimentId)];
  const experiments = await readFixedParts(
    ctx,
    groups.map(([id]) => id),
  );
  const parts = groups.map(([, items], index) => {
    const experiment = experiments[index];
    if (!experiment) throw notFound("ExperimentRun", "runId");
    return { experiment, annotations: items.map((item) => item.annotation) };
  });
  const taken = await writeResults(ctx, parts);
  const stored = taken.annotations.map(({ row, metric }): Annotation => {
    const { id, experimentId, name, evaluatorType, evaluatorVersion } = metric;
    return { ...row, metricId: id as number, experimentId, name, evaluatorType, evaluatorVersion };
  });
  const ordered = inOrderOf(names, stored, (annotation) => `${runName(annotation)} ${annotation.name}`);
  return ordered.filter((annotation) => annotation !== null);
}
