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

interface StudyFilter {
  projectId?: string | null;
  /** Without one, every study that is not archived. */
  status?: StudyStatus | null;
}

async function selectStudies(ctx: Context, { projectId, status }: StudyFilter) {
  const studies = ctx.db.kysely
    .selectFrom("study")
    .selectAll()
    .where(await isListed(ctx, projectId));
  // A builder cannot be the result of a promise: awaiting one is an error.
  return { studies: status ? studies.where("status", "=", status) : studies.where("status", "!=", "ARCHIVED") };
}

/** Newest first. */
export async function listStudies(ctx: Context, query: StudyFilter & PageRequest): Promise<Page<Study>> {
  const { studies } = await selectStudies(ctx, query);
  return pageOf(ctx.db, studies, { list: "studies", by: "id", dir: "desc" }, query);
}
