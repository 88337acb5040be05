import type { Context } from "../context.ts";
import { readStudyExperiments } from "../experiments/read-experiments.ts";
import { follow, type LiveView } from "../live.ts";
import { requireById } from "../reading.ts";
import { progressOf, type StudyProgress } from "../studies/progress.ts";
import { readStudies } from "../studies/read-studies.ts";
import { readActivityOf } from "./read-options.ts";

type Followed = StudyProgress & { version: string };

function progressView(id: number): LiveView<Followed | null> {
  return {
    key: `study ${id}`,
    async read(ctx) {
      // The study first: once it has ended, the counts that are read after it are final.
      const [study] = await readStudies(ctx, [id]);
      if (!study) return null;
      const [experiments = []] = study.status === "DRAFT" ? [] : await readStudyExperiments(ctx, [id]);
      // These change with no write when a worker dies.
      const { waitReason, possiblyBilledUsd } = (await readActivityOf(ctx, [id]))(id);
      const revisions = experiments.map(({ revision }) => revision);
      const version = JSON.stringify([study.status, revisions, waitReason, possiblyBilledUsd]);
      return { ...progressOf(study, experiments), version };
    },
    isAffected: (progress, topic, ids) =>
      topic === "study" ? ids.has(id) : Boolean(progress?.experiments.some((experiment) => ids.has(experiment.id))),
    versionOf: (progress) => progress?.version ?? "",
  };
}

async function* progressUntilEnded(ctx: Context, id: number, signal: AbortSignal): AsyncGenerator<StudyProgress> {
  for await (const progress of follow(ctx, progressView(id), signal)) {
    if (progress) yield progress;
    if (progress?.status !== "DRAFT" && progress?.status !== "RUNNING") return;
  }
}

/** The stored state, then each change until the study ends. One that is still a DRAFT is followed through its start. */
export async function watchStudy(ctx: Context, input: { studyId: string }, signal: AbortSignal) {
  const { id } = await requireById(ctx, "Study", readStudies, input.studyId, "studyId");
  return progressUntilEnded(ctx, id, signal);
}
