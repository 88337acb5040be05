/** What a candidate may be made of. It is checked once, when the candidate is added. */
import { sql } from "kysely";
import { badField } from "../../base/errors.ts";
import { keyOf, notFound, type IdType } from "../../base/ids.ts";
import type { RuntimeParameters } from "../../base/shapes.ts";
import type { AssetStatus } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { checkParameters } from "../../providers/parameters.ts";
import { isVisible } from "../access/permissions.ts";
import { whyDisabled } from "../assets/judge-runtimes.ts";
import { readWholeVersions } from "../assets/datasets.ts";
import { requireExamples } from "../assets/members.ts";
import type { Context } from "../context.ts";
import type { Candidate, Study } from "./read-studies.ts";

interface Choice {
  promptVersionId: string;
  modelVersionId: string;
  datasetVersionId: string;
  runtimeId: string | null;
  evaluationProviderIds: string[];
  parameters: RuntimeParameters;
}

const ID_TYPES = {
  promptVersion: "PromptVersion",
  modelVersion: "ModelVersion",
  datasetVersion: "DatasetVersion",
  runtime: "Runtime",
  evaluationProvider: "EvaluationProvider",
} as const satisfies Record<string, IdType>;

type Part = keyof typeof ID_TYPES;

function requireStatus(field: string, status: AssetStatus, allowed: AssetStatus[]): void {
  if (allowed.includes(status)) return;
  const fix = status === "ARCHIVED" ? "Choose another version." : "Activate it first.";
  throw badField(field, `This version is ${status}, and a candidate takes only ${allowed.join(" or ")} ones. ${fix}`);
}

function checkRuntime({ provider }: Row<"modelVersion">, runtime: Row<"runtime"> | null): void {
  if (runtime === null) {
    if (provider !== "MOCK")
      throw badField("runtimeId", `This model needs a runtime. Choose an enabled one for ${provider}.`);
  } else if (runtime.provider !== provider) {
    const fix = provider === "MOCK" ? "Mock models need none: leave it out." : `Choose one for ${provider}.`;
    throw badField(
      "runtimeId",
      `"${runtime.name}" calls ${runtime.provider}, and the model's provider is ${provider}. ${fix}`,
    );
  } else if (!runtime.enabled) {
    throw badField("runtimeId", `"${runtime.name}" is disabled. Enable it, or choose another runtime.`);
  }
}

/** The choice with row numbers for its ids, or a refusal that names the field at fault. Call it in a transaction. */
export async function requireEligible(
  ctx: Context,
  study: Study,
  choice: Choice,
): Promise<Pick<Candidate, keyof Choice>> {
  async function find<Name extends Part>(table: Name, id: string, field = `${table}Id`): Promise<Row<Name>> {
    const key = keyOf(ID_TYPES[table], id, field);
    const { rows } = await sql<Row<Name> & { projectId: number | null }>`
      select * from ${sql.table(table)} where id = ${key} and ${isVisible(ctx)} for key share`.execute(ctx.db.kysely);
    const [row] = rows;
    if (!row) throw notFound(ID_TYPES[table], field);
    // Otherwise the study would show its readers what belongs to a project that they cannot see.
    if (row.projectId !== null && row.projectId !== study.projectId) {
      throw badField(field, "It belongs to another project. Choose one from the study's project.");
    }
    return row;
  }

  const prompt = await find("promptVersion", choice.promptVersionId);
  requireStatus("promptVersionId", prompt.status, ["ACTIVE"]);

  const model = await find("modelVersion", choice.modelVersionId);
  requireStatus("modelVersionId", model.status, ["ACTIVE"]);

  const dataset = await find("datasetVersion", choice.datasetVersionId);
  if (dataset.selection) throw notFound("DatasetVersion", "datasetVersionId");
  requireStatus("datasetVersionId", dataset.status, ["ACTIVE", "FROZEN"]);
  requireExamples(dataset);
  const [studied] = study.datasetVersionId === null ? [] : await readWholeVersions(ctx, [study.datasetVersionId]);
  if (studied && studied.id !== dataset.id) {
    throw badField(
      "datasetVersionId",
      "The study's other candidates use another dataset version. Use theirs, or a new study.",
    );
  }

  const runtime = choice.runtimeId === null ? null : await find("runtime", choice.runtimeId);
  checkRuntime(model, runtime);
  checkParameters(model, choice.parameters);

  const evaluationProviderIds = [];
  for (const id of new Set(choice.evaluationProviderIds)) {
    const evaluator = await find("evaluationProvider", id, "evaluationProviderIds");
    const disabled = await whyDisabled(ctx.db, evaluator);
    if (disabled)
      throw badField("evaluationProviderIds", `"${evaluator.name}" ${disabled}. Enable it, or leave it out.`);
    evaluationProviderIds.push(evaluator.id);
  }

  return {
    promptVersionId: prompt.id,
    modelVersionId: model.id,
    datasetVersionId: study.datasetVersionId ?? dataset.id,
    runtimeId: runtime?.id ?? null,
    evaluationProviderIds,
    parameters: choice.parameters,
  };
}
