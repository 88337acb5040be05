import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { startOptionsSchema, type StartOptions } from "../../base/start-options.ts";
import { optional, requireWithin, textSchema, validate } from "../../base/validate.ts";
import { sharedMetrics } from "../scores/identity.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { addServerMetrics, insertExperiment } from "../experiments/create.ts";
import { updateProgress } from "../experiments/progress.ts";
import { withMetadata } from "../metadata.ts";
import { requireById } from "../reading.ts";
import { metricsAmong } from "../studies/baselines.ts";
import { lockStudy } from "../studies/lock-study.ts";
import { readStudies, type Candidate, type Study } from "../studies/read-studies.ts";
import { planRun } from "../studies/run-plan.ts";
import type { CandidateSetup } from "../studies/setups.ts";
import { advance } from "./advance.ts";
import { withChange, freshStart, insertExecution, type Change } from "./execution.ts";
import { prepareRace } from "./race.ts";

const startSchema = startOptionsSchema.extend({ id: z.string(), planChecksum: optional(textSchema, null) });

function requireUnstarted({ status }: Study): void {
  if (status === "DRAFT") return;
  const fix = status === "RUNNING" || status === "ARCHIVED" ? "" : " Resume it to run what is missing.";
  throw new AssayError("CONFLICT", `This study is ${status}, and only a DRAFT starts.${fix}`);
}

async function requireSameCandidates({ tx }: Change, study: Study, setups: readonly CandidateSetup[]): Promise<void> {
  const stored = await tx.kysely.selectFrom("candidate").selectAll().where("studyId", "=", study.id).execute();
  const examplesOf = (candidates: Candidate[]) => new Map(candidates.map((each) => [each.id, each.datasetVersionId]));
  if (isDeepStrictEqual(examplesOf(stored), examplesOf(setups.map(({ candidate }) => candidate)))) return;
  throw new AssayError("CONFLICT", "The study's candidates changed while it was starting. Start it again.");
}

async function launch(change: Change, study: Study, setups: readonly CandidateSetup[], options: StartOptions) {
  const { tx } = change;
  const version = await tx.kysely
    .selectFrom("datasetVersion")
    .selectAll()
    .where("id", "=", study.datasetVersionId)
    .executeTakeFirstOrThrow();
  const ids = [];
  for (const { candidate, evaluators } of setups) {
    const id = await insertExperiment(tx, version, {
      name: candidate.name,
      description: null,
      metadata: (await withMetadata({ db: tx }, "candidate", candidate)).metadata,
      repetitions: options.repetitions,
      isEphemeral: false,
      createdBy: study.startedBy,
      studyId: study.id,
      candidateId: candidate.id,
    });
    await addServerMetrics(tx, id, metricsAmong(evaluators, setups));
    change.announce("experiment", id);
    ids.push(id);
  }
  await updateProgress(tx, ids, { jobStatus: "PENDING" });

  const execution = await insertExecution(tx, {
    ...options,
    ...(await freshStart(tx, false)),
    studyId: study.id,
    datasetVersionId: version.id,
    exampleCount: version.exampleCount,
    ...prepareRace(options.earlyStopping, sharedMetrics(setups), ids, version.exampleCount),
  });
  await advance(change, execution);
}

/** Of two calls at once, one starts it and the other is refused. */
export async function startStudy(ctx: Context, input: z.input<typeof startSchema>): Promise<Study> {
  requireRole(ctx, "EDITOR");
  requireWithin(input.repetitions ?? 1, LIMITS.repetitions, "repetitions", "repetitions");
  const draft = await requireById(ctx, "Study", readStudies, input.id, "id");
  const stated = Object.entries(input).filter(([, value]) => value !== null && value !== undefined);
  const {
    id: _,
    planChecksum,
    ...options
  } = validate(startSchema, { ...draft.startDefaults, ...Object.fromEntries(stated) });
  requireUnstarted(draft);
  const { problems, setups, checksum } = await planRun(ctx, draft, options);
  if (planChecksum !== null && planChecksum !== checksum) {
    const message =
      "The study has changed since its plan was read, so nothing was started. Check the new plan, then start it.";
    throw new AssayError("CONFLICT", message);
  }
  if (problems.length > 0) throw new AssayError("BAD_INPUT", `The study cannot start. ${problems.join(" ")}`);

  return withChange(ctx, async (change) => {
    const study = await lockStudy(ctx, change.tx, draft.id);
    requireUnstarted(study);
    await requireSameCandidates(change, study, setups);
    const startedAt = new Date();
    change.tx.em.assign(study, { status: "RUNNING", startedBy: ctx.actor.name, startedAt, updatedAt: startedAt });
    await change.tx.em.flush();
    await launch(change, study, setups, options);
    change.announce("study", study.id);
    return study;
  });
}
