import { sql, type RawBuilder } from "kysely";
import { unseen } from "../../db/planner.ts";
import { scan } from "../../db/scan.ts";
import { EXAMPLE_BYTES, readExamples, type Example } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { runMatches } from "../filters/run-filter.ts";
import { readRunAnnotations, type Annotation } from "./read-annotations.ts";
import type { Experiment } from "./read-experiments.ts";
import type { Run } from "./read-runs.ts";

export interface Result {
  run: Run;
  example: Example;
  annotations: Annotation[];
}

interface RunScan {
  /** Of `run` and its `example`. */
  columns: RawBuilder<unknown>;
  /** The size of the annotations that are read with a run. It sees `columns`, as those of `found`. */
  annotationBytes?: RawBuilder<unknown>;
  filter?: string;
}

/**
 * Some columns of every run that matches, in dataset order, in batches that stay small. A filter that cannot be read
 * is refused at once, before the first batch is asked for.
 */
export function scanRunColumns<Found extends Pick<Run, "position" | "repetition">>(
  ctx: Context,
  experiment: Experiment,
  { columns, annotationBytes = sql`0`, filter }: RunScan,
): AsyncGenerator<Found[]> {
  const matches = runMatches(experiment.id, filter);
  // The subquery hides the id from the planner, which would take a new experiment for one row and sort all of it.
  return scan<Found>(
    ctx.db,
    (last, limit) => sql`(
      select *, run_bytes + coalesce(${annotationBytes}, 0) as bytes from (
        select ${columns}, coalesce(octet_length(run.output::text), 0) + coalesce(octet_length(error), 0) + ${EXAMPLE_BYTES} as run_bytes
        from run, lateral (select * from example where id = example_id offset 0) as example
        where experiment_id = ${unseen(experiment.id)}
          and (position, repetition) > (${last?.position ?? -1}, ${last?.repetition ?? 0}) and ${matches}
        order by position, repetition limit ${limit}
      ) as found
    )`,
  );
}

export const scanRuns = (ctx: Context, experiment: Experiment) =>
  scanRunColumns<Run>(ctx, experiment, { columns: sql`run.*` });

const ANNOTATION_BYTES = sql`(
  select sum(size) from metric, lateral (
    select coalesce(octet_length(label), 0) + coalesce(octet_length(explanation), 0) + coalesce(octet_length(error), 0)
      + coalesce(octet_length(metadata::text), 0) as size
    from annotation where (metric_id, position, repetition) = (metric.id, found.position, found.repetition) offset 0
  ) as annotation where metric.experiment_id = found.experiment_id
)`;

export async function* scanResults(ctx: Context, experiment: Experiment): AsyncGenerator<Result[]> {
  const batches = scanRunColumns<Run>(ctx, experiment, { columns: sql`run.*`, annotationBytes: ANNOTATION_BYTES });
  for await (const runs of batches) {
    const exampleIds = runs.map((run) => run.exampleId);
    const [examples, annotations] = await Promise.all([readExamples(ctx, exampleIds), readRunAnnotations(ctx, runs)]);
    yield runs.map((run, index) => ({
      run,
      example: examples[index] as Example,
      annotations: annotations[index] ?? [],
    }));
  }
}
