import { sql } from "kysely";
import { allowLongPauses } from "../../../db/connection.ts";
import type { DatasetFile } from "../../../formats/file-rows.ts";
import { importTurnsOf } from "../../assets/import-dataset.ts";
import { atomically, type Context } from "../../context.ts";
import type { Study } from "../read-studies.ts";
import { planRun } from "../run-plan.ts";
import { prepareDraft, type ApplyInput } from "./register.ts";

/** Makes a DRAFT study with all that it needs, or stores nothing. Its run plan may still have problems. */
export async function applyStudy(ctx: Context, input: ApplyInput): Promise<Study> {
  const { study } = await atomically(ctx, await prepareDraft(ctx, input));
  return study;
}

/**
 * `applyStudy` for a spec that may come with its dataset's file, together with the run plan. Where the plan has
 * problems, or only the plan is wanted, nothing is stored and `study` is null.
 */
export async function applyStudyIfReady(ctx: Context, input: ApplyInput & { planOnly: boolean }, upload?: DatasetFile) {
  const makeDraft = await prepareDraft(ctx, input, upload);
  const store = () =>
    atomically(ctx, async (tx) => {
      // Checking one batch of examples against many prompts and metrics can outlast the usual limit.
      await allowLongPauses(tx.db);
      await sql`savepoint before_draft`.execute(tx.db.kysely);
      const { study, dataset } = await makeDraft(tx);
      const plan = await planRun(tx, study, {});
      const isKept = !input.planOnly && plan.problems.length === 0;
      if (!isKept) await sql`rollback to savepoint before_draft`.execute(tx.db.kysely);
      return { study: isKept ? study : null, dataset, plan };
    });
  return upload ? importTurnsOf(ctx)(store) : store();
}
