/** Registers what is new in a spec, reuses what is unchanged, and makes the draft. */
import { sql } from "kysely";
import { keyOf, toId } from "../../../base/ids.ts";
import type { Json } from "../../../base/json.ts";
import type { DatasetFile } from "../../../formats/file-rows.ts";
import { chooseProject, requireRole } from "../../access/permissions.ts";
import { findProject } from "../../access/projects.ts";
import { readExampleLists } from "../../assets/datasets.ts";
import { createModelVersion } from "../../assets/models.ts";
import { createPromptVersion } from "../../assets/prompts.ts";
import { setVersionStatus } from "../../assets/versions.ts";
import type { Context } from "../../context.ts";
import { addCandidate, selectStudyExamples } from "../candidates.ts";
import { createStudy } from "../create-study.ts";
import { expandDataset, registerDataset } from "./dataset.ts";
import { findOrPrepareEvaluator, findOrPrepareRuntime } from "./endpoints.ts";
import { expandSpec } from "./expand.ts";
import { blame, mistake, parseSpec, type Path } from "./mistakes.ts";
import type { Spec } from "./spec.ts";

const APPLY_LOCK = 0x41_50_50_4c;

export interface ApplyInput {
  spec?: Json;
  projectId?: string | null;
}

async function chooseSpecProject(ctx: Context, { project }: Spec, projectId: ApplyInput["projectId"]) {
  const named = project === undefined ? null : toId("Project", await blame(["project"], findProject(ctx, project)));
  const chosen = toId("Project", await chooseProject(ctx, projectId || named));
  if (named === null || named === chosen) return chosen;
  throw mistake(["project"], "This is another project than the one whose id was given. Leave one of the two out.");
}

/** One at a time, and each entry once. */
async function forEachEntry<Entry extends { path: Path }, Result>(
  entries: Iterable<Entry>,
  work: (entry: Entry) => Promise<Result>,
): Promise<Map<Entry, Result>> {
  const results = new Map<Entry, Result>();
  for (const entry of new Set(entries)) results.set(entry, await blame(entry.path, work(entry)));
  return results;
}

async function activate(ctx: Context, type: "PromptVersion" | "ModelVersion", version: { id: number }) {
  const id = toId(type, version.id);
  await setVersionStatus(ctx, id, "ACTIVE");
  return id;
}

/** Checks the spec and tests its new endpoints, storing nothing. Gives the writes, to be run in one transaction. */
export async function prepareDraft(ctx: Context, input: ApplyInput & { planOnly?: boolean }, upload?: DatasetFile) {
  requireRole(ctx, "EDITOR");
  const spec = parseSpec(input.spec);
  const { candidates, evaluators } = await expandSpec(spec);
  const datasetEntry = expandDataset(spec, upload);
  const projectId = await chooseSpecProject(ctx, spec, input.projectId);
  const models = candidates.map(({ model }) => model);
  const hosted = models.filter(({ provider }) => provider !== "MOCK");
  const runtimes = await forEachEntry(hosted, (model) => findOrPrepareRuntime(ctx, projectId, model));
  const providers = await forEachEntry(evaluators, (wanted) => findOrPrepareEvaluator(ctx, projectId, wanted));

  return async (tx: Context) => {
    const { name = "Untitled", objective, metadata, repetitions, maxCostUsd, reuseOutputs } = spec;
    const registration = { projectId, studyName: name, upload, isTrial: input.planOnly };
    const dataset = await blame(["dataset"], registerDataset(tx, registration, datasetEntry));
    // Two specs could lock the same assets in opposite orders and deadlock, so a project's specs take turns from here.
    // The dataset is stored before this lock, so that a long upload holds up no other spec.
    await sql`select pg_advisory_xact_lock(${APPLY_LOCK}, ${keyOf("Project", projectId)})`.execute(tx.db.kysely);

    const modelIds = await forEachEntry(models, async (model) => {
      const runtime = await runtimes.get(model)?.(tx.db);
      const version = await createModelVersion(tx, { ...model, projectId, providerModelId: model.model });
      return {
        runtimeId: runtime && toId("Runtime", runtime.id),
        modelVersionId: await activate(tx, "ModelVersion", version),
      };
    });
    // After the models, so that a judge shares a runtime that was made for one.
    const evaluationProviderIds: string[] = [];
    for (const save of providers.values())
      evaluationProviderIds.push(toId("EvaluationProvider", (await save(tx.db)).id));
    const promptIds = await forEachEntry(
      candidates.map(({ prompt }) => prompt),
      async (prompt) =>
        activate(tx, "PromptVersion", await createPromptVersion(tx, { ...prompt, projectId }, { mayBeEmpty: true })),
    );

    const earlyStopping = spec.earlyStopping === true ? {} : spec.earlyStopping || null;
    const startDefaults = { repetitions, maxCostUsd, reuseOutputs, earlyStopping };
    const draft = await blame([], createStudy(tx, { projectId, name, objective, metadata, startDefaults }));
    const studyId = toId("Study", draft.id);
    await forEachEntry(candidates, ({ prompt, model, ...candidate }) =>
      addCandidate(tx, {
        ...candidate,
        studyId,
        datasetVersionId: dataset.versionId,
        promptVersionId: promptIds.get(prompt) ?? "",
        modelVersionId: modelIds.get(model)?.modelVersionId ?? "",
        runtimeId: modelIds.get(model)?.runtimeId,
        evaluationProviderIds,
        metadata: { ...metadata, ...candidate.metadata },
      }),
    );
    const { split: splits, filter: filterCondition, limit } = datasetEntry;
    const study = await blame(["dataset"], selectStudyExamples(tx, { studyId, splits, filterCondition, limit }));
    const [list] = await readExampleLists(tx, [study.datasetVersionId ?? 0]);
    return { study, dataset: { ...dataset, selection: list?.selection ?? null } };
  };
}
