import { toId } from "../../base/ids.ts";
import { orderedObject } from "../../base/json.ts";
import { writeCsv, writeJsonLines, type Column, type ExportFormat } from "../../formats/write-rows.ts";
import { totalCost } from "../../providers/cost.ts";
import { readExampleLists } from "../assets/datasets.ts";
import { exampleColumns, type Export } from "../datasets/export-dataset.ts";
import type { Context } from "../context.ts";
import { checkRunFilter } from "../filters/run-filter.ts";
import { requireById } from "../reading.ts";
import { readExperiments, type Experiment } from "./read-experiments.ts";
import { scanResults, type Result } from "./scan-results.ts";
import { readMetrics } from "../scores/read-metrics.ts";

const IDENTITY: Column<Result>[] = [
  ["example_id", ({ example }) => toId("DatasetExample", example.id)],
  ["external_id", ({ example }) => example.externalId],
  ["repetition", ({ run }) => run.repetition],
];

const OUTCOME: Column<Result>[] = [
  ["output", ({ run }) => run.output],
  ["error", ({ run }) => run.error],
  ["finish_reason", ({ run }) => run.finishReason],
  ["start_time", ({ run }) => run.startTime.toISOString()],
  ["latency_ms", ({ run }) => run.latencyMs],
  ["prompt_tokens", ({ run }) => run.promptTokens],
  ["completion_tokens", ({ run }) => run.completionTokens],
  ["cost_usd", ({ run }) => totalCost(run)],
  ["trace_id", ({ run }) => run.traceId],
  ["answered_model", ({ run }) => run.answeredModel],
];

const VERDICT_FIELDS = ["score", "label", "explanation", "error"] as const;

const JSONL_COLUMNS: Column<Result>[] = [
  ...IDENTITY,
  ["input", ({ example }) => example.input],
  ["reference_output", ({ example }) => example.output],
  ["metadata", ({ example }) => example.metadata],
  ...OUTCOME,
  [
    "scores",
    ({ annotations }) =>
      orderedObject(
        annotations.map(({ name, score, label, explanation, error }) => [name, { score, label, explanation, error }]),
      ),
  ],
];

async function csvColumns(ctx: Context, experiment: Experiment): Promise<Column<Result>[]> {
  const versionId = toId("DatasetVersion", experiment.datasetVersionId);
  const version = await requireById(ctx, "DatasetVersion", readExampleLists, versionId);
  const ofExample = (await exampleColumns(ctx, version, "reference_output")).map(([name, valueOf]): Column<Result> => [
    name,
    ({ example }) => valueOf(example),
  ]);
  const [metrics = []] = await readMetrics(ctx, [experiment.id]);
  const ofScores = metrics.flatMap((metric) =>
    VERDICT_FIELDS.map((field): Column<Result> => [
      `${metric.name}.${field}`,
      ({ annotations }) => annotations.find((annotation) => annotation.metricId === metric.id)?.[field],
    ]),
  );
  return [...IDENTITY, ...ofExample, ...OUTCOME, ...ofScores];
}

/** One row for each run that matches, in dataset order. */
export async function exportExperiment(
  ctx: Context,
  id: string,
  { format, filter }: { format: ExportFormat; filter?: string },
): Promise<Export> {
  const experiment = await requireById(ctx, "Experiment", readExperiments, id);
  await checkRunFilter(ctx.db, [experiment.datasetId], filter);
  const results = scanResults(ctx, experiment, filter);
  const chunks =
    format === "csv"
      ? writeCsv(results, await csvColumns(ctx, experiment))
      : writeJsonLines(results, (result) =>
          Object.fromEntries(JSONL_COLUMNS.map(([name, valueOf]) => [name, valueOf(result)])),
        );
  return { name: experiment.name, chunks };
}
