import { sql } from "kysely";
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

/** Every run that matches, in dataset order, in batches that stay small even with their examples. */
export function scanRuns(ctx: Context, experiment: Experiment, filter?: string): AsyncGenerator<Run[]> {
  const matches = runMatches(experiment.id, filter);
  // The subquery hides the id from the planner, which would take a new experiment for one row and sort all of it.
  return scan<Run>(
    ctx.db,
    (last, limit) => sql`(
      select *, coalesce(octet_length(output::text), 0) + coalesce(octet_length(error), 0)
        + (select ${EXAMPLE_BYTES} from example where id = example_id) as bytes
      from run
      where experiment_id = (select ${experiment.id}::int)
        and (position, repetition) > (${last?.position ?? -1}, ${last?.repetition ?? 0}) and ${matches}
      order by position, repetition limit ${limit}
    )`,
  );
}

async function* resultsOf(ctx: Context, batches: AsyncGenerator<Run[]>): AsyncGenerator<Result[]> {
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

/** A filter that cannot be read is refused at once, before the first batch is asked for. */
export function scanResults(ctx: Context, experiment: Experiment, filter?: string): AsyncGenerator<Result[]> {
  return resultsOf(ctx, scanRuns(ctx, experiment, filter));
}
