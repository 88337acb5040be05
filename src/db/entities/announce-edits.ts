import type { TriggerDef } from "@mikro-orm/postgresql";
import { CHANNEL } from "../signals.ts";

/**
 * Sends the `edit` signal at the commit of any write to the table, so that no write path can forget to. Its id is the
 * row's project, or 0 for what all projects share. It is for tables that people change, and not for results.
 */
export function announceEdits(projectColumn = "project_id"): TriggerDef[] {
  const project = `coalesce(new.${projectColumn}, old.${projectColumn}, 0)`;
  const body = `perform pg_notify('${CHANNEL}', 'edit ' || ${project}); return null;`;
  return [{ name: "announce_edit", timing: "after", events: ["insert", "update", "delete"], body }];
}
