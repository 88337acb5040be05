/** Our rows in the shapes that Phoenix's clients read, and the conventions that all their routes share. */
import type { HonoRequest } from "hono";
import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Example } from "../../core/assets/examples.ts";
import { streamWithImages } from "../../core/assets/read-images.ts";
import type { Context } from "../../core/context.ts";
import { wholeVersionIdOf } from "../../core/datasets/selections.ts";
import type { Experiment } from "../../core/experiments/read-experiments.ts";
import { toRunId, type WholeRun } from "../../core/experiments/read-runs.ts";
import type { Page, PageRequest } from "../../core/paging.ts";
import { streamText } from "../stream.ts";

/** Python before 3.11 cannot read a Z. */
export const timeView = (time: Date) => time.toISOString().replace("Z", "+00:00");

/** An example stores no time, so it is given that of the version or experiment that it was read for. */
export function exampleView(example: Example, updatedAt: Date) {
  const { input, output, metadata } = example;
  const nodeId = toId("DatasetExample", example.id);
  return {
    id: example.externalId ?? nodeId,
    node_id: nodeId,
    input,
    output,
    metadata,
    updated_at: timeView(updatedAt),
  };
}

export function experimentView(experiment: Experiment & { metadata: JsonObject; description: string | null }) {
  return {
    id: toId("Experiment", experiment.id),
    dataset_id: toId("Dataset", experiment.datasetId),
    dataset_version_id: toId("DatasetVersion", wholeVersionIdOf(experiment)),
    name: experiment.name,
    description: experiment.description,
    repetitions: experiment.repetitions,
    metadata: experiment.metadata,
    // Without a project name, the clients send no traces when they resume an experiment.
    project_name: `experiment-${experiment.id}`,
    created_at: timeView(experiment.createdAt),
    updated_at: timeView(experiment.updatedAt),
    example_count: experiment.exampleCount,
    successful_run_count: experiment.executedCount - experiment.errorCount,
    failed_run_count: experiment.errorCount,
    missing_run_count: experiment.totalCount - experiment.executedCount,
  };
}

export function runView(run: WholeRun) {
  return {
    id: toRunId(run),
    experiment_id: toId("Experiment", run.experimentId),
    dataset_example_id: toId("DatasetExample", run.exampleId),
    repetition_number: run.repetition,
    output: run.output,
    error: run.error,
    start_time: timeView(run.startTime),
    end_time: timeView(run.endTime),
    trace_id: run.traceId,
  };
}

export function pageRequest(request: HonoRequest, usualLimit?: number): PageRequest {
  const limit = request.query("limit");
  return { first: limit ? Number(limit) : usualLimit, after: request.query("cursor") };
}

export function pageView<Node>({ edges, pageInfo }: Page<Node>, view: (node: Node, index: number) => unknown) {
  const data = edges.map(({ node }, index) => view(node, index));
  return { data, next_cursor: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

/**
 * Streams a reply that has one list of any length. `wrap` builds the reply round an empty list, which must be the last
 * empty list in it.
 */
export function streamList<Row>(
  ctx: Context,
  batches: AsyncIterable<Row[]>,
  view: (row: Row) => object,
  wrap: (list: []) => object,
): Response {
  const whole = JSON.stringify(wrap([]));
  const at = whole.lastIndexOf("[]");
  const [before, after] = [whole.slice(0, at), whole.slice(at + 2)];
  async function* chunks() {
    yield `${before}[`;
    let separator = "";
    for await (const rows of batches) {
      yield separator + rows.map((row) => JSON.stringify(view(row))).join(",");
      separator = ",";
    }
    yield `]${after}`;
  }
  return streamText(streamWithImages(ctx, chunks()), { "content-type": "application/json" });
}

const UNSUPPORTED = {
  spans: "Assay keeps no spans to link examples to. Leave the span ids out, or put them in the metadata.",
  flattening:
    "Assay does not flatten columns. Leave flatten_keys out: a prompt reaches inside a cell as {{column.key}}.",
};

/** The clients send these fields empty, or as a null for each example, when they are not in use. */
export function refuseIfUsed(feature: keyof typeof UNSUPPORTED, given: unknown): void {
  if ([given].flat(2).some(Boolean)) throw new AssayError("BAD_INPUT", UNSUPPORTED[feature]);
}
