import { AssayError } from "../../base/errors.ts";
import { keyOf } from "../../base/ids.ts";
import { transaction } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { lockStudy } from "./lock-study.ts";
import type { Study } from "./read-studies.ts";

/** Hides a study from the default list. It deletes nothing, and archiving twice changes nothing. */
export async function archiveStudy(ctx: Context, { id }: { id: string }): Promise<Study> {
  requireRole(ctx, "EDITOR");
  const archived = await transaction(ctx.db, async (tx) => {
    const study = await lockStudy(ctx, tx, keyOf("Study", id, "id"));
    if (study.status === "RUNNING") {
      throw new AssayError("CONFLICT", "This study is running. Cancel it, or let it end, before archiving it.");
    }
    if (study.status !== "ARCHIVED") tx.em.assign(study, { status: "ARCHIVED", updatedAt: new Date() });
    return study;
  });
  ctx.signals.announce("study", archived.id);
  return archived;
}
