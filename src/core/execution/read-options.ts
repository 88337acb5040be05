import { sql } from "kysely";
import type { Context } from "../context.ts";
import { inOrderOf } from "../reading.ts";
import { MONEY, type Money } from "./spending.ts";
import { WAIT_REASON } from "./waiting.ts";

/** Null for a study that has not started. The caller has read the studies. */
export async function readStudyOptions(ctx: Context, studyIds: readonly number[]) {
  const rows = await ctx.db.kysely
    .selectFrom("execution")
    .select(["studyId", "repetitions", "maxCostUsd", "reuseOutputs", "earlyStopping"])
    .where(sql<boolean>`study_id = any(${studyIds})`)
    .execute();
  return inOrderOf(studyIds, rows, (row) => row.studyId);
}

export type StudyActivity = Money & { waitReason: string | null };

const NOT_STARTED: StudyActivity = { spentUsd: 0, heldUsd: null, possiblyBilledUsd: null, waitReason: null };

/** Gives the function that finds a study's spending, and why its calls are waiting. */
export async function readActivityOf(ctx: Context, studyIds: readonly number[]) {
  const { rows } = await sql<StudyActivity & { studyId: number }>`
    select study_id, money.*, ${WAIT_REASON} as wait_reason from execution, ${MONEY}
    where study_id = any(${studyIds})`.execute(ctx.db.kysely);
  const byStudy = new Map(rows.map((row) => [row.studyId, row]));
  return (studyId: number): StudyActivity => byStudy.get(studyId) ?? NOT_STARTED;
}

export async function readStudyActivity(ctx: Context, studyIds: readonly number[]): Promise<StudyActivity[]> {
  return studyIds.map(await readActivityOf(ctx, studyIds));
}
