/** What an outside pipeline still has to do, derived from the runs and annotations that are missing or failed. */
import { sql } from "kysely";
import { unseen } from "../../db/planner.ts";
import { toStorable } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { PlacedExample } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { cursorKey, pageOf, pageSize, toCursor, toPage, type PageRequest } from "../paging.ts";
import type { Experiment } from "./read-experiments.ts";
import type { Run } from "./read-runs.ts";

/** The examples that lack a successful run, each with the repetitions that it lacks. */
export function listIncompleteRuns(ctx: Context, experiment: Experiment, request: PageRequest) {
  const examples = sql<PlacedExample & { repetitions: number[] }>`(
    select member.position, example.*, lacking.repetitions from version_example as member, lateral (
      select array(
        select generate_series(1, ${experiment.repetitions}::int)
        except select repetition from run
        where (experiment_id, position) = (${experiment.id}, member.position) and error is null
        order by 1
      ) as repetitions offset 0
    ) as lacking, lateral (select * from example where id = member.example_id offset 0) as example
    where version_id = ${unseen(experiment.datasetVersionId)} and cardinality(lacking.repetitions) > 0
  )`;
  return pageOf(ctx.db, examples, { list: `incomplete runs ${experiment.id}`, by: "position", dir: "asc" }, request);
}

/** The successful runs that lack a successful annotation of any of these names, each with the names that it lacks. */
export async function listIncompleteEvaluations(
  ctx: Context,
  experiment: Experiment,
  names: readonly string[],
  request: PageRequest,
) {
  requireWithin(names.length, LIMITS.metricsPerExperiment, "metrics in an experiment");
  const list = `incomplete evaluations ${experiment.id}`;
  const [position = -1, repetition = 0] = cursorKey(request, list, [true, true]) ?? [];
  const { rows } = await sql<Run & { names: string[] }>`
    select run.*, lacking.names from run, lateral (
      select array(
        select wanted from unnest(${[...new Set(names.map(toStorable))]}::text[]) as wanted where not exists (
          select from annotation
          where metric_id = (select id from metric where experiment_id = ${experiment.id} and name = btrim(wanted))
            and (position, repetition) = (run.position, run.repetition) and error is null
          offset 0
        )
      ) as names offset 0
    ) as lacking
    where experiment_id = ${unseen(experiment.id)} and (position, repetition) > (${position}, ${repetition})
      and error is null and cardinality(lacking.names) > 0
    order by position, repetition limit ${unseen(pageSize(request) + 1)}`.execute(ctx.db.kysely);
  return toPage(request, rows, (run) => toCursor(list, run.position, run.repetition));
}
