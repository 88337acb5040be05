import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { jsonObjectSchema, nameSchema, optional, requireWithin, validate } from "../../base/validate.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { Candidate as CandidateEntity } from "../../db/entities/studies.ts";
import { NO_PARAMETERS, parametersSchema } from "../../providers/parameters.ts";
import { requireRole } from "../access/permissions.ts";
import { readWholeVersions } from "../assets/datasets.ts";
import { atomically, type Context } from "../context.ts";
import { choiceSchema, findOrMakeSelection } from "../datasets/selections.ts";
import { requireById } from "../reading.ts";
import { requireEligible } from "./eligibility.ts";
import { lockStudy } from "./lock-study.ts";
import { readCandidates, type Candidate, type Study } from "./read-studies.ts";

const candidateSchema = z.object({
  studyId: z.string(),
  name: nameSchema,
  promptVersionId: z.string(),
  modelVersionId: z.string(),
  datasetVersionId: z.string(),
  runtimeId: optional(z.string(), null),
  evaluationProviderIds: z.array(z.string()),
  parameters: optional(parametersSchema, NO_PARAMETERS),
  metadata: optional(jsonObjectSchema, {}),
});

function requireDraft({ status }: Study): void {
  if (status === "DRAFT") return;
  throw new AssayError(
    "CONFLICT",
    `This study is ${status}, and only a DRAFT's candidates change. Create a new study.`,
  );
}

async function candidateNames(tx: Db, study: Study): Promise<string[]> {
  const rows = await tx.kysely.selectFrom("candidate").select("name").where("studyId", "=", study.id).execute();
  return rows.map((row) => row.name);
}

export async function addCandidate(ctx: Context, input: z.input<typeof candidateSchema>): Promise<Candidate> {
  requireRole(ctx, "EDITOR");
  const { studyId, name, metadata, ...choice } = validate(candidateSchema, input);
  const providerCount = choice.evaluationProviderIds.length;
  requireWithin(providerCount, LIMITS.metricsPerExperiment, "metrics for a candidate", "evaluationProviderIds");

  const candidate = await atomically(ctx, async (within) => {
    const tx = within.db;
    const study = await lockStudy(ctx, tx, keyOf("Study", studyId, "studyId"), "studyId");
    requireDraft(study);
    const names = await candidateNames(tx, study);
    requireWithin(names.length + 1, LIMITS.candidates, "candidates in a study");
    const parts = await requireEligible(within, study, choice);
    if (names.includes(name)) {
      throw new AssayError("CONFLICT", `This study already has a candidate named "${name}". Use another name.`, "name");
    }
    tx.em.assign(study, { datasetVersionId: parts.datasetVersionId, updatedAt: new Date() });
    const owners = { studyId: study.id, projectId: study.projectId, createdBy: ctx.actor.name };
    return tx.em.create(CandidateEntity, { ...parts, ...owners, name, metadata });
  });
  ctx.signals.announce("study", candidate.studyId);
  return candidate;
}

/** Removing the last candidate frees the study to take another dataset version. */
export async function removeCandidate(ctx: Context, { id }: { id: string }): Promise<Study> {
  requireRole(ctx, "EDITOR");
  const candidate = await requireById(ctx, "Candidate", readCandidates, id, "id");
  const changed = await transaction(ctx.db, async (tx) => {
    const study = await lockStudy(ctx, tx, candidate.studyId);
    requireDraft(study);
    if ((await tx.em.nativeDelete(CandidateEntity, candidate.id)) === 0) throw notFound("Candidate", "id");
    if ((await candidateNames(tx, study)).length === 0) study.datasetVersionId = null;
    study.updatedAt = new Date();
    return study;
  });
  ctx.signals.announce("study", changed.id);
  return changed;
}

const selectSchema = choiceSchema.extend({ studyId: z.string() });

/** Chooses which examples of their dataset version a draft's candidates run on. An empty choice takes them all. */
export async function selectStudyExamples(ctx: Context, input: z.input<typeof selectSchema>): Promise<Study> {
  requireRole(ctx, "EDITOR");
  const { studyId, ...choice } = validate(selectSchema, input);
  const changed = await atomically(ctx, async (tx) => {
    const study = await lockStudy(ctx, tx.db, keyOf("Study", studyId, "studyId"), "studyId");
    requireDraft(study);
    const [version] = study.datasetVersionId === null ? [] : await readWholeVersions(tx, [study.datasetVersionId]);
    if (!version) {
      throw new AssayError("CONFLICT", "The study has no dataset version to choose from. Add a candidate first.");
    }
    const { id: datasetVersionId } = await findOrMakeSelection(tx.db, version, choice);
    await tx.db.kysely.updateTable("candidate").set({ datasetVersionId }).where("studyId", "=", study.id).execute();
    return tx.db.em.assign(study, { datasetVersionId, updatedAt: new Date() });
  });
  ctx.signals.announce("study", changed.id);
  return changed;
}
