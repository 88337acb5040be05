import { sql } from "kysely";
import type { Json } from "../../base/json.ts";
import type { StudyStatus } from "../../base/vocabulary.ts";
import type { Db } from "../../db/connection.ts";
import { isListed, isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { columnsWithoutMetadata, type WithoutMetadata } from "../metadata.ts";
import type { CountedPage } from "../paging.ts";
import { groupedBy, inOrderOf, isVisibleAmong, type Reader } from "../reading.ts";
import { pageOfNamed, type NamedQuery } from "../search.ts";

export type Study = WithoutMetadata<"study">;
export type Candidate = WithoutMetadata<"candidate">;

const selectAllStudies = (db: Db) => db.kysely.selectFrom("study").select(columnsWithoutMetadata("study"));
export const selectCandidates = (db: Db) =>
  db.kysely.selectFrom("candidate").select(columnsWithoutMetadata("candidate"));

export const readStudies: Reader<Study> = async (ctx, ids) =>
  inOrderOf(ids, await selectAllStudies(ctx.db).where(isVisibleAmong(ctx, ids)).execute(), (row) => row.id);

export const readCandidates: Reader<Candidate> = async (ctx, ids) =>
  inOrderOf(ids, await selectCandidates(ctx.db).where(isVisibleAmong(ctx, ids)).execute(), (row) => row.id);

/** In the order added. */
export async function readStudyCandidates(ctx: Context, studyIds: readonly number[]): Promise<Candidate[][]> {
  const rows = await selectCandidates(ctx.db)
    .where(sql<boolean>`study_id = any(${studyIds})`)
    .where(isVisible(ctx))
    .orderBy("id")
    .execute();
  return groupedBy(studyIds, rows, (row) => row.studyId);
}

/** The `owner` in each study's metadata, or else the key that created it. */
export async function readOwners(ctx: Context, studies: readonly Study[]): Promise<(string | null)[]> {
  const ids = studies.map(({ id }) => id);
  const { rows } = await sql<{ id: number; owner: Json }>`
    select id, metadata -> 'owner' as owner from study where id = any(${ids})`.execute(ctx.db.kysely);
  const owners = new Map(rows.map(({ id, owner }) => [id, typeof owner === "string" && owner.trim() ? owner : null]));
  return studies.map(({ id, createdBy }) => owners.get(id) ?? createdBy);
}

export interface StudyFilter {
  projectId?: string | null;
  /** Without one, every study that is not archived. */
  status?: StudyStatus | null;
}

export async function selectStudies(ctx: Context, { projectId, status }: StudyFilter) {
  return selectAllStudies(ctx.db)
    .where(await isListed(ctx, projectId))
    .where("status", status ? "=" : "!=", status ?? "ARCHIVED");
}

export async function listStudies(ctx: Context, query: StudyFilter & NamedQuery): Promise<CountedPage<Study>> {
  return pageOfNamed(ctx.db, await selectStudies(ctx, query), "studies", query);
}
