/** Single results and their examples, under REST's names. */
import type { z } from "zod";
import { toId } from "../../base/ids.ts";
import { readExamples } from "../../core/assets/examples.ts";
import { withImages } from "../../core/assets/read-images.ts";
import type { Context } from "../../core/context.ts";
import { readRunAnnotations, type Annotation } from "../../core/experiments/read-annotations.ts";
import { readWholeRuns } from "../../core/experiments/read-outputs.ts";
import { runName, toRunId, type ListedRun, type WholeRun } from "../../core/experiments/read-runs.ts";
import { lookupOf } from "../../core/reading.ts";
import type { resultReply } from "./replies.ts";

function resultView(run: WholeRun, annotations: readonly Annotation[]): z.output<typeof resultReply> {
  const served = annotations.filter((annotation) => annotation.evaluatorType !== null);
  const byType = Map.groupBy(served, (annotation) => annotation.evaluatorType);
  const versions = [...byType.values()].map((same) =>
    [...new Set(same.map((each) => each.evaluatorVersion))].join("/"),
  );
  return {
    evaluation_id: toRunId(run),
    repetition_number: run.repetition,
    evaluator_type: [...byType.keys()].join(", ") || null,
    evaluator_version: versions.join(", ") || null,
    created_at: run.endTime.toISOString(),
    model_latency_ms: run.latencyMs,
    output: run.output,
    error: run.error,
    metrics: annotations.map(({ name, score, label, explanation, error }) => ({
      name,
      score,
      label,
      explanation,
      error,
    })),
  };
}

/** Reads the runs' scores, and gives the function that shows one of the runs. */
export async function resultViewer(ctx: Context, runs: readonly ListedRun[]) {
  const [whole, annotations] = await Promise.all([readWholeRuns(ctx, runs), readRunAnnotations(ctx, runs)]);
  const byRun = new Map(runs.map((run, at) => [runName(run), annotations[at]]));
  return (run: ListedRun) => resultView(whole(run), byRun.get(runName(run)) ?? []);
}

/** Reads the examples that the rows are about, and gives the function that shows one row's. */
export async function exampleViewer(ctx: Context, rows: readonly { exampleId: number }[]) {
  const ids = rows.map((row) => row.exampleId);
  const shown = (await readExamples(ctx, ids)).map(
    (each) => each && { id: each.id, input: each.input, output: each.output },
  );
  const exampleOf = lookupOf(await withImages(ctx, shown));
  return ({ exampleId }: { exampleId: number }) => {
    const { input, output } = exampleOf(exampleId);
    return { example_id: toId("DatasetExample", exampleId), input, reference_output: output };
  };
}
