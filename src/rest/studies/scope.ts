/** A route names its study, so the id of something in another study is NOT_FOUND. */
import { AssayError } from "../../base/errors.ts";
import { notFound, toId } from "../../base/ids.ts";
import type { Context } from "../../core/context.ts";
import { readStudyExperiments } from "../../core/experiments/read-experiments.ts";
import { requireById } from "../../core/reading.ts";
import { readCandidates, readStudies, type Study } from "../../core/studies/read-studies.ts";

export function requireStudy(ctx: Context, input: { experiment_id: string }) {
  return requireById(ctx, "Study", readStudies, input.experiment_id, "experiment_id");
}

export async function requireCandidateOf(ctx: Context, study: Study, id: string, field: string) {
  const candidate = await requireById(ctx, "Candidate", readCandidates, id, field);
  if (candidate.studyId !== study.id) throw notFound("Candidate", field);
  return candidate;
}

export async function requireRunOf(ctx: Context, study: Study, id: string) {
  const [experiments = []] = await readStudyExperiments(ctx, [study.id]);
  const experiment = experiments.find((each) => toId("Experiment", each.id) === id);
  if (experiment) return experiment;
  throw new AssayError("NOT_FOUND", "None of the experiment's runs has the id given as run_id.", "run_id");
}
