import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { toStorable } from "../../base/json.ts";
import { jsonObjectSchema, validate } from "../../base/validate.ts";
import type { JobStatus } from "../../base/vocabulary.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { PREPARED } from "../../db/planner.ts";
import { canSee, isListed, isVisible } from "../access/permissions.ts";
import { perProcess, type Context } from "../context.ts";
import { columnsWithoutMetadata, type WithoutMetadata } from "../metadata.ts";
import type { CountedPage } from "../paging.ts";
import { groupedBy, inOrderOf, type Reader } from "../reading.ts";
import { isAmong, pageEachNamed, pageOfNamed, type NamedQuery } from "../search.ts";

/** An experiment with its progress row. Holding one is the permission to read its runs and metrics. */
export interface Experiment extends WithoutMetadata<"experiment">, Row<"experimentProgress"> {
  status: JobStatus;
  totalCount: number;
}

const totalCount = sql<number>`example_count::bigint * repetitions`;

/** A study's job decides. For an outside pipeline, what it said of its end does, and until then the counts. */
const status = sql<JobStatus>`coalesce(job_status, outcome, case
  when executed_count = 0 then 'PENDING' when executed_count < ${totalCount} then 'RUNNING' else 'COMPLETED'
end)`;

/** Every experiment, whoever asks. Callers add `isVisible`. */
export function selectExperiments(db: Db) {
  return db.kysely
    .selectFrom("experiment")
    .innerJoin("experimentProgress", "experimentId", "id")
    .select(columnsWithoutMetadata("experiment"))
    .selectAll("experimentProgress")
    .select([status.as("status"), totalCount.as("totalCount")]);
}

export const hasStatus = (wanted: JobStatus) => sql<boolean>`${status} = ${wanted}`;

export const readExperiments: Reader<Experiment> = async (ctx, ids) => {
  const rows = await selectExperiments(ctx.db)
    .where(sql<boolean>`id = any(${ids})`)
    .where(isVisible(ctx))
    .modifyEnd(PREPARED)
    .execute();
  return inOrderOf(ids, rows, (row) => row.id);
};

export type FixedPart = Pick<
  Row<"experiment">,
  "id" | "projectId" | "studyId" | "datasetId" | "datasetVersionId" | "repetitions"
>;

const fixedPartsOf = perProcess(() => new LRUCache<number, FixedPart>({ max: 10_000 }));

/** What never changes, remembered for pipelines that send one run a request. The experiment may since have been deleted. */
export const readFixedParts: Reader<FixedPart> = async (ctx, ids) => {
  const known = fixedPartsOf(ctx);
  const unknown = ids.filter((id) => !known.has(id));
  for (const experiment of unknown.length > 0 ? await readExperiments(ctx, unknown) : []) {
    if (!experiment) continue;
    const { id, projectId, studyId, datasetId, datasetVersionId, repetitions } = experiment;
    known.set(id, { id, projectId, studyId, datasetId, datasetVersionId, repetitions });
  }
  return ids.map((id) => known.get(id)).map((part) => (part && canSee(ctx, part.projectId) ? part : null));
};

/** In the order of their candidates. */
export async function readStudyExperiments(ctx: Context, studyIds: readonly number[]): Promise<Experiment[][]> {
  const rows = await selectExperiments(ctx.db)
    .where(sql<boolean>`study_id = any(${studyIds})`)
    .where(isVisible(ctx))
    .orderBy("candidateId")
    .execute();
  return groupedBy(studyIds, rows, (row) => row.studyId);
}

export const readCandidateExperiments: Reader<Experiment> = async (ctx, candidateIds) => {
  const rows = await selectExperiments(ctx.db)
    .where(sql<boolean>`candidate_id = any(${candidateIds})`)
    .where(isVisible(ctx))
    .execute();
  return inOrderOf(candidateIds, rows, (row) => row.candidateId);
};

interface EphemeralChoice {
  includeEphemeral?: boolean | null;
}

const isIncluded = (choice: EphemeralChoice) =>
  sql<boolean>`${sql.raw(choice.includeEphemeral ? "true" : "not is_ephemeral")}`;

export interface ExperimentQuery extends NamedQuery, EphemeralChoice {
  projectId?: string | null;
  name?: string | null;
  status?: JobStatus | null;
  metadata?: unknown;
}

export async function listExperiments(ctx: Context, query: ExperimentQuery): Promise<CountedPage<Experiment>> {
  let experiments = selectExperiments(ctx.db)
    .where(await isListed(ctx, query.projectId))
    .where(isIncluded(query));
  if (query.status) experiments = experiments.where(hasStatus(query.status));
  if (query.name) experiments = experiments.where("name", "=", toStorable(query.name));
  if (query.metadata !== null && query.metadata !== undefined) {
    const { metadata } = validate(z.object({ metadata: jsonObjectSchema }), query);
    experiments = experiments.where(sql<boolean>`metadata::jsonb @> ${JSON.stringify(metadata)}::jsonb`);
  }
  return pageOfNamed(ctx.db, experiments, "experiments", query);
}

export function listDatasetExperiments(
  ctx: Context,
  datasetIds: readonly number[],
  query: NamedQuery & EphemeralChoice & { filterIds?: readonly string[] | null },
): Promise<CountedPage<Experiment>[]> {
  const isWanted = query.filterIds ? isAmong("Experiment", query.filterIds, "filterIds") : isIncluded(query);
  const experiments = selectExperiments(ctx.db).where(isVisible(ctx)).where(isWanted);
  const lists = datasetIds.map((id) => experiments.where("datasetId", "=", id));
  return pageEachNamed(ctx.db, lists, { list: "datasetExperiments", by: "sequenceNumber" }, query);
}

export async function countDatasetExperiments(ctx: Context, datasetIds: readonly number[], choice: EphemeralChoice) {
  const rows = await ctx.db.kysely
    .selectFrom("experiment")
    .select(["datasetId", sql<number>`count(*)`.as("count")])
    .where(sql<boolean>`dataset_id = any(${datasetIds})`)
    .where(isVisible(ctx))
    .where(isIncluded(choice))
    .groupBy("datasetId")
    .execute();
  return inOrderOf(datasetIds, rows, (row) => row.datasetId).map((row) => row?.count ?? 0);
}
