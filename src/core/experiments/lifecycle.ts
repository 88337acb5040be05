/** The start and the end of an outside pipeline's experiment. */
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import {
  descriptionSchema,
  jsonObjectSchema,
  nameSchema,
  optional,
  requireWithin,
  textSchema,
  validate,
} from "../../base/validate.ts";
import { transaction } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import { readDatasetVersions } from "../assets/datasets.ts";
import { requireExamples } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { choiceSchema, findOrMakeSelection } from "../datasets/selections.ts";
import { requireById } from "../reading.ts";
import { insertExperiment } from "./create.ts";
import { updateProgress } from "./progress.ts";
import { readFixedParts, readExperiments, type Experiment } from "./read-experiments.ts";

const createSchema = z.object({
  datasetVersionId: z.string(),
  name: nameSchema,
  description: optional(descriptionSchema, null),
  metadata: optional(jsonObjectSchema, {}),
  repetitions: optional(z.int().min(1, "Run each example at least once."), 1),
  isEphemeral: optional(z.boolean(), false),
  selection: choiceSchema.nullish(),
});

export async function createExperiment(ctx: Context, input: z.input<typeof createSchema>): Promise<Experiment> {
  requireRole(ctx, "EDITOR");
  const { datasetVersionId, selection, ...fields } = validate(createSchema, input);
  requireWithin(fields.repetitions, LIMITS.repetitions, "repetitions", "repetitions");
  const version = await requireById(ctx, "DatasetVersion", readDatasetVersions, datasetVersionId, "datasetVersionId");
  if (version.status === "ARCHIVED") {
    throw new AssayError("CONFLICT", "That dataset version is archived. Choose another.", "datasetVersionId");
  }
  requireExamples(version);
  const examples = selection ? await findOrMakeSelection(ctx.db, version, selection) : version;
  const id = await transaction(ctx.db, (tx) =>
    insertExperiment(tx, examples, { ...fields, createdBy: ctx.actor.name, studyId: null, candidateId: null }),
  );
  ctx.signals.announce("experiment", id);
  return requireById(ctx, "Experiment", readExperiments, toId("Experiment", id));
}

/** For the changes that only an outside pipeline's experiment takes. `instead` is the fix where it is a study's. */
export async function requireOutsideExperiment(ctx: Context, id: string, field: string, instead: string) {
  requireRole(ctx, "EDITOR");
  const experiment = await requireById(ctx, "Experiment", readFixedParts, id, field);
  if (experiment.studyId === null) return experiment;
  throw new AssayError("CONFLICT", `That experiment belongs to a study, which runs it. ${instead}`, field);
}

/** Results that come later are still stored, and ending it again replaces the outcome. */
export async function endExperiment(ctx: Context, input: { id: string; error?: string | null }): Promise<Experiment> {
  const { id } = await requireOutsideExperiment(ctx, input.id, "id", "Cancel the study instead.");
  const error = validate(z.object({ error: optional(textSchema, null) }), input).error || null;
  await updateProgress(ctx.db, [id], { outcome: error === null ? "COMPLETED" : "ERROR", outcomeReason: error });
  ctx.signals.announce("experiment", id);
  return requireById(ctx, "Experiment", readExperiments, input.id, "id");
}
