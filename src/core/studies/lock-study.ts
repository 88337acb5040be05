import { LockMode } from "@mikro-orm/postgresql";
import { notFound } from "../../base/ids.ts";
import type { Db } from "../../db/connection.ts";
import { Study } from "../../db/entities/studies.ts";
import { canSee } from "../access/permissions.ts";
import type { Context } from "../context.ts";

/** The study as an entity, locked until `tx` ends. Every change to its status or its candidates holds this lock. */
export async function lockStudy(ctx: Context, tx: Db, id: number, field = "id") {
  const study = await tx.em.findOne(Study, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!study || !canSee(ctx, study.projectId)) throw notFound("Study", field);
  return study;
}
