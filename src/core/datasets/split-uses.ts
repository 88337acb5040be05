/** How often each split has been looked at, so that a held-out one stays honest. */
import { sql } from "kysely";
import type { SplitCount } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import type { Context } from "../context.ts";
import { alignmentSql } from "../filters/alignment.ts";
import { remember } from "../remember.ts";
import { wholeVersionIdOf } from "./selections.ts";

export interface SplitSummary extends SplitCount {
  studyCount: number;
  outsideExperimentCount: number;
}

/** A version or a selection, with those who ran it. */
interface UsedList extends Pick<DatasetVersion, "exampleCount" | "splits" | "selection"> {
  datasetVersionId: number;
  studyIds: number[];
  outsideExperimentCount: number;
}

/** Every version is held against every list that was ever run, so a long list is judged by a spread of its examples. */
const MOST_PROBES = 1000;

/** The splits that the list's examples had when it ran, and those that they have in `version`. */
async function splitsMet(db: Db, list: UsedList, version: DatasetVersion): Promise<string[]> {
  const own = list.splits.map(({ name }) => name);
  if (wholeVersionIdOf(list) === version.id) return own;
  return remember(db, `splits met:${list.datasetVersionId}:${version.id}`, 1000, async () => {
    const length = Math.min(list.exampleCount, MOST_PROBES);
    const positions = Array.from({ length }, (_, at) => Math.floor((at * list.exampleCount) / length));
    const { rows } = await sql<{ name: string }>`
      select distinct unnest(splits) as name from ${alignmentSql(list.datasetVersionId, version.id, positions)} as aligned,
        lateral (select splits from version_example where (version_id, position) = (${version.id}, other_position) offset 0) as member
    `.execute(sharedDb(db).kysely);
    return [...own, ...rows.map(({ name }) => name)];
  });
}

/** The caller has read the version. */
export async function summariseSplits({ db }: Context, version: DatasetVersion): Promise<SplitSummary[]> {
  if (version.splits.length === 0) return [];
  const { rows: lists } = await sql<UsedList>`
    select list.id as dataset_version_id, list.example_count, list.splits, list.selection,
      array_remove(array_agg(distinct study_id), null) as study_ids,
      count(*) filter (where study_id is null) as outside_experiment_count
    from experiment join dataset_version as list on list.id = dataset_version_id
    where dataset_id = ${version.assetId} group by list.id`.execute(db.kysely);
  const met = new Map<UsedList, string[]>();
  for (const list of lists) met.set(list, await splitsMet(db, list, version));
  return version.splits.map((split) => {
    const users = lists.filter((list) => met.get(list)?.includes(split.name));
    return {
      ...split,
      studyCount: new Set(users.flatMap(({ studyIds }) => studyIds)).size,
      outsideExperimentCount: users.reduce((count, list) => count + list.outsideExperimentCount, 0),
    };
  });
}
