/** Tells a client when what it has read is out of date, and leaves the reading to it. */
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { toId } from "../base/ids.ts";
import { canSee, isVisible } from "./access/permissions.ts";
import type { Context } from "./context.ts";
import { readPatiently } from "./live.ts";

export interface Changes {
  isEdit: boolean;
  ids: string[];
}

const PAUSE_MS = 1000;

const nothing = () => ({ isEdit: false, experiment: new Set<number>(), review: new Set<number>() });

/** The ids whose data has changed. A change to an experiment also counts as one to its study and its dataset. */
async function readChanges(ctx: Context, heard: ReturnType<typeof nothing>): Promise<Changes> {
  if (heard.isEdit) return { isEdit: true, ids: [] };
  const { rows } = await sql<{ type: "Experiment" | "Study" | "Dataset" | "Review"; id: number }>`
    select owner.* from experiment,
      lateral (values ('Experiment', id), ('Study', study_id), ('Dataset', dataset_id)) as owner(type, id)
    where experiment.id = any(${[...heard.experiment]}) and owner.id is not null and ${isVisible(ctx)}
    union select 'Review', id from review where id = any(${[...heard.review]}) and ${isVisible(ctx)}
  `.execute(ctx.db.kysely);
  return { isEdit: false, ids: rows.map(({ type, id }) => toId(type, id)) };
}

async function* changesUntil(ctx: Context, signal: AbortSignal): AsyncGenerator<Changes> {
  // Whatever the client read before it subscribed may have changed since.
  let heard = { ...nothing(), isEdit: true };
  let woken = Promise.withResolvers<void>();
  const stops = (["edit", "experiment", "review"] as const).map((topic) =>
    ctx.signals.listen(topic, (ids, isPoll) => {
      if (isPoll) return;
      if (!ids) heard.isEdit = true;
      else if (topic === "edit") heard.isEdit ||= [...ids].some((projectId) => canSee(ctx, projectId || null));
      else heard[topic] = heard[topic].union(ids);
      woken.resolve();
    }),
  );
  signal.addEventListener("abort", () => woken.resolve());
  try {
    while (!signal.aborted) {
      const taken = heard;
      [heard, woken] = [nothing(), Promise.withResolvers()];
      const changes = await readPatiently(() => readChanges(ctx, taken), signal);
      if (changes && (changes.isEdit || changes.ids.length > 0)) yield changes;
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
      if (!signal.aborted) await woken.promise;
    }
  } finally {
    for (const stop of stops) stop();
  }
}

/** At most one event a second, which covers all since the one before. */
export async function watchChanges(ctx: Context, _input: object, signal: AbortSignal) {
  return changesUntil(ctx, signal);
}
