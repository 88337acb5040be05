import { sql } from "kysely";
import { LIMITS } from "../../base/limits.ts";
import { sameExampleIn } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { pageEach, type PageRequest } from "../paging.ts";
import { isAmong } from "../search.ts";
import { LISTED_RUN, type ListedRun } from "./read-runs.ts";

/** Each example's runs in any of its revisions: newest experiment first, then by repetition. The caller has read the examples. */
export function listExampleRuns(
  ctx: Context,
  exampleIds: readonly number[],
  query: PageRequest & { experimentIds?: readonly string[] | null },
) {
  const isWanted = query.experimentIds
    ? isAmong("Experiment", query.experimentIds, "experimentIds")
    : sql`not is_ephemeral`;
  const lists = exampleIds.map(
    (id) => sql<ListedRun & { place: number }>`(
      select listed.*, experiment.sequence_number * ${sql.lit(LIMITS.repetitions + 1)} - listed.repetition as place
      from example as own,
        lateral (select * from experiment where dataset_id = own.dataset_id and ${isWanted}) as experiment,
        lateral ${sameExampleIn(sql.ref("experiment.datasetVersionId"), "own")} as member,
        lateral (
          select ${LISTED_RUN} from run where experiment_id = experiment.id and position = member.position offset 0
        ) as listed
      where own.id = ${id}
    )`,
  );
  return pageEach(ctx.db, lists, { list: "exampleRuns", by: "place", dir: "desc" }, query);
}
