import { sql } from "kysely";
import { toId } from "../../base/ids.ts";
import { orderedObject, type Json } from "../../base/json.ts";
import { toRecord, writeCsv, writeJsonLines, type Column, type ExportFormat } from "../../formats/write-rows.ts";
import { totalCost } from "../../providers/cost.ts";
import { readExampleLists } from "../assets/datasets.ts";
import { exampleColumns, type Export } from "../datasets/export-dataset.ts";
import type { Example } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { checkRunFilter } from "../filters/run-filter.ts";
import { requireById } from "../reading.ts";
import { readMetrics } from "../scores/read-metrics.ts";
import type { Metric } from "../scores/rules.ts";
import { readExperiments, type Experiment } from "./read-experiments.ts";
import type { Run } from "./read-runs.ts";
import { scanRunColumns } from "./scan-results.ts";

const RUN_FIELDS = [
  "position",
  "repetition",
  "exampleId",
  "output",
  "error",
  "finishReason",
  "latencyMs",
  "promptTokens",
  "completionTokens",
  "promptCost",
  "completionCost",
  "traceId",
  "answeredModel",
] as const;

const VERDICT_FIELDS = ["score", "label", "explanation", "error"] as const;
type Verdict = [metricId: number, score: number | null, ...texts: (string | null)[]];

interface Result extends Pick<Run, (typeof RUN_FIELDS)[number]>, Pick<Example, "externalId" | "input" | "metadata"> {
  reference: Json;
  /** In ISO 8601. */
  startedAt: string;
  /** A `json` column would keep PostgreSQL's spelling of each score, as if a user had written it. */
  verdictsText: string | null;
  verdicts: Verdict[];
}

/** A run's annotations come with it as one value, since the driver's time goes by the number of values. */
function selectResults(ctx: Context, experiment: Experiment, metrics: readonly Metric[], filter: string | undefined) {
  const columns = sql`${sql.join(RUN_FIELDS.map((field) => sql.ref(`run.${field}`)))},
    to_char(start_time at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as started_at,
    external_id, input, example.output as reference, metadata, (
      select json_agg(json_build_array(metric_id, ${sql.raw(VERDICT_FIELDS.join())}))::text from annotation
      where metric_id = any(${metrics.map(({ id }) => id)}::int[]) and (position, repetition) = (run.position, run.repetition)
    ) as verdicts_text`;
  const annotationBytes = sql`octet_length(verdicts_text)`;
  return withVerdicts(scanRunColumns<Result>(ctx, experiment, { columns, annotationBytes, filter }));
}

async function* withVerdicts(batches: AsyncIterable<Result[]>): AsyncGenerator<Result[]> {
  for await (const results of batches) {
    for (const result of results) result.verdicts = JSON.parse(result.verdictsText ?? "[]");
    yield results;
  }
}

const IDENTITY: Column<Result>[] = [
  ["example_id", (run) => toId("DatasetExample", run.exampleId)],
  ["external_id", (run) => run.externalId],
  ["repetition", (run) => run.repetition],
];

const OUTCOME: Column<Result>[] = [
  ["output", (run) => run.output],
  ["error", (run) => run.error],
  ["finish_reason", (run) => run.finishReason],
  ["start_time", (run) => run.startedAt],
  ["latency_ms", (run) => run.latencyMs],
  ["prompt_tokens", (run) => run.promptTokens],
  ["completion_tokens", (run) => run.completionTokens],
  ["cost_usd", totalCost],
  ["trace_id", (run) => run.traceId],
  ["answered_model", (run) => run.answeredModel],
];

function jsonColumns(metrics: readonly Metric[]): Column<Result>[] {
  const names = new Map(metrics.map(({ id, name }) => [id, name]));
  const toEntry = ([id, score, label = null, explanation = null, error = null]: Verdict) =>
    [names.get(id) ?? "", { score, label, explanation, error }] as const;
  return [
    ...IDENTITY,
    ["input", (run) => run.input],
    ["reference_output", (run) => run.reference],
    ["metadata", (run) => run.metadata],
    ...OUTCOME,
    ["scores", ({ verdicts }) => orderedObject(verdicts.sort((a, b) => a[0] - b[0]).map(toEntry))],
  ];
}

async function csvColumns(ctx: Context, experiment: Experiment, metrics: readonly Metric[]): Promise<Column<Result>[]> {
  const versionId = toId("DatasetVersion", experiment.datasetVersionId);
  const version = await requireById(ctx, "DatasetVersion", readExampleLists, versionId);
  const ofExample = (await exampleColumns(ctx, version, "reference_output")).map(([name, valueOf]): Column<Result> => [
    name,
    ({ input, reference, metadata }) => valueOf({ input, output: reference, metadata }),
  ]);
  const ofScores = metrics.flatMap(({ id, name }) =>
    VERDICT_FIELDS.map((field, at): Column<Result> => [
      `${name}.${field}`,
      ({ verdicts }) => verdicts.find((verdict) => verdict[0] === id)?.[at + 1],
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
  const [metrics = []] = await readMetrics(ctx, [experiment.id]);
  const results = selectResults(ctx, experiment, metrics, filter);
  const chunks =
    format === "csv"
      ? writeCsv(results, await csvColumns(ctx, experiment, metrics))
      : writeJsonLines(results, toRecord(jsonColumns(metrics)));
  return { name: experiment.name, chunks };
}
