/** How often each split has been looked at, so that a held-out one stays honest. */
import { sql } from "kysely";
import type { SplitCount } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import { membersOf } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { alignExamples, alignmentSql } from "../filters/alignment.ts";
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

/**
 * Every version is held against every list that was ever run, so only about this many of a list's examples are looked
 * for in the splits, and as many of a split's in the list.
 */
const MOST_PROBES = 1000;

/** The positions in the named split, or else in the whole version. Where there are many, a random sample of them. */
function sampleOf(db: Db, versionId: number, { name, exampleCount }: { name?: string; exampleCount: number }) {
  return remember(db, `probes:${versionId}:${name ?? ""}`, 8 * MOST_PROBES, async () => {
    const { rows } = await sql<{ position: number }>`
      select position from ${membersOf(versionId)}
      where abs(hashint4(position) % ${exampleCount}::int) < ${MOST_PROBES}
        and ${name === undefined ? sql`true` : sql`${name} = any(splits)`}`.execute(sharedDb(db).kysely);
    return rows.map(({ position }) => position);
  });
}

/** The splits that the list's examples had when it ran, and those that they have in `version`. */
async function splitsMet(db: Db, list: UsedList, version: DatasetVersion): Promise<string[]> {
  const own = list.splits.map(({ name }) => name);
  if (wholeVersionIdOf(list) === version.id) return own;
  const { datasetVersionId: listId, exampleCount } = list;
  return remember(db, `splits met:${listId}:${version.id}`, 1000, async () => {
    const aligned = alignmentSql(listId, version.id, await sampleOf(db, listId, { exampleCount }));
    const { rows } = await sql<{ name: string }>`
      select distinct unnest(splits) as name from ${aligned} as aligned,
        lateral (select splits from version_example where (version_id, position) = (${version.id}, other_position) offset 0) as member
    `.execute(sharedDb(db).kysely);
    const met = [...own, ...rows.map(({ name }) => name)];
    for (const split of exampleCount > MOST_PROBES ? version.splits : []) {
      if (met.includes(split.name)) continue;
      const inList = await alignExamples(sharedDb(db), version.id, listId, await sampleOf(db, version.id, split));
      if (inList.some(({ otherPosition }) => otherPosition !== null)) met.push(split.name);
    }
    return met;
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
