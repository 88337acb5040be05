import { sql } from "kysely";
import { PREPARED } from "../../db/planner.ts";
import type { Context } from "../context.ts";
import { LISTED_RUN, type ListedRun } from "../experiments/read-runs.ts";
import { groupedBy } from "../reading.ts";

/** One experiment's runs of one example. Holding one is the permission to read them. */
export interface RunGroup {
  experimentId: number;
  /** The base's revision of the example. */
  exampleId: number;
  /** In the experiment's own dataset version; null where that lacks the example. */
  position: number | null;
}

const groupName = (group: Pick<RunGroup, "experimentId" | "position">) => `${group.experimentId}:${group.position}`;

/** By repetition. */
export async function readGroupRuns(ctx: Context, groups: readonly RunGroup[]): Promise<ListedRun[][]> {
  const { rows } = await sql<ListedRun>`
    select ${PREPARED} ${LISTED_RUN} from (
      select distinct * from unnest(
        ${groups.map((group) => group.experimentId)}::int[], ${groups.map((group) => group.position)}::int[]
      ) as given(experiment_id, position)
    ) as wanted, lateral (
      select * from run where experiment_id = wanted.experiment_id and position = wanted.position
      order by repetition offset 0
    ) as run`.execute(ctx.db.kysely);
  return groupedBy(groups.map(groupName), rows, groupName);
}
