import { sql } from "kysely";
import type { StudyStatus } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { isListed, isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { pageOf, type Page, type PageRequest } from "../paging.ts";
import { groupedBy, tableReader } from "../reading.ts";

export type Study = Row<"study">;
export type Candidate = Row<"candidate">;

export const readStudies = tableReader("study");
export const readCandidates = tableReader("candidate");

/** In the order added. */
export async function readStudyCandidates(ctx: Context, studyIds: readonly number[]): Promise<Candidate[][]> {
  const rows = await ctx.db.kysely
    .selectFrom("candidate")
    .selectAll()
    .where(sql<boolean>`study_id = any(${studyIds})`)
    .where(isVisible(ctx))
    .orderBy("id")
    .execute();
  return groupedBy(studyIds, rows, (row) => row.studyId);
}

export function ownerOf({ metadata, createdBy }: Study): string | null {
  return typeof metadata.owner === "string" && metadata.owner.trim() ? metadata.owner : createdBy;
}

export interface StudyFilter {
  projectId?: string | null;
  /** Without one, every study that is not archived. */
  status?: StudyStatus | null;
}

export async function selectStudies(ctx: Context, { projectId, status }: StudyFilter) {
  return ctx.db.kysely
    .selectFrom("study")
    .selectAll()
    .where(await isListed(ctx, projectId))
    .where("status", status ? "=" : "!=", status ?? "ARCHIVED");
}

/** Newest first. */
export async function listStudies(ctx: Context, query: StudyFilter & PageRequest): Promise<Page<Study>> {
  return pageOf(ctx.db, await selectStudies(ctx, query), { list: "studies", by: "id", dir: "desc" }, query);
}
