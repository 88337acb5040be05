import { nodesOf } from "../api/connection.ts";
import { FieldError } from "../api/errors.ts";
import type {
  AddCandidateInput,
  CandidateChoicesQuery,
  CandidateFragment,
  StudyFragment,
} from "../generated/graphql.ts";
import { byParameter, type ParameterName } from "../models/parameters.ts";
import { jsonIn } from "../ui/fields.tsx";
import { toFieldText } from "../ui/json.ts";
import { numberIn, type NumberField } from "../ui/numbers.ts";

export interface CandidateValues extends Record<ParameterName, NumberField> {
  name: string;
  promptVersionId: string | null;
  modelVersionId: string | null;
  datasetVersionId: string | null;
  runtimeId: string | null;
  evaluationProviderIds: string[];
  extra: string;
  metadata: string;
}

/** The wanted choice if it is still eligible. Where nothing is wanted and there is only one, that one. */
function pick(choices: { id: string }[], wantedId: string | null | undefined): string | null {
  if (wantedId) return choices.some(({ id }) => id === wantedId) ? wantedId : null;
  return choices.length === 1 ? (choices[0]?.id ?? null) : null;
}

export function initialValues(
  choices: CandidateChoicesQuery,
  study: StudyFragment,
  original?: CandidateFragment,
): CandidateValues {
  const evaluators = original?.evaluationProviders.map(({ id }) => id) ?? [null];
  return {
    name: original ? `${original.name} copy` : "",
    promptVersionId: pick(nodesOf(choices.promptVersions), original?.promptVersion.id),
    modelVersionId: pick(nodesOf(choices.modelVersions), original?.modelVersion.id),
    datasetVersionId: study.datasetVersion?.id ?? pick(nodesOf(choices.datasetVersions), null),
    runtimeId: original?.runtime?.id ?? null,
    evaluationProviderIds: evaluators.flatMap((id) => pick(nodesOf(choices.evaluationProviders), id) ?? []),
    ...byParameter((name) => original?.parameters[name] ?? ""),
    extra: toFieldText(original?.parameters.extra),
    metadata: toFieldText(original?.metadata),
  };
}

/** What follows from the chosen model: the runtimes that can call it, and the one that will. */
export function modelChoices(choices: CandidateChoicesQuery, values: CandidateValues) {
  const model = nodesOf(choices.modelVersions).find(({ id }) => id === values.modelVersionId);
  const runtimes = nodesOf(choices.runtimes).filter(({ provider }) => provider === model?.provider);
  return { model, runtimes, runtimeId: pick(runtimes, values.runtimeId) ?? pick(runtimes, null) };
}

export function toInput(choices: CandidateChoicesQuery, values: CandidateValues, studyId: string): AddCandidateInput {
  const { name, promptVersionId, datasetVersionId, evaluationProviderIds } = values;
  const { model, runtimeId } = modelChoices(choices, values);
  if (!promptVersionId) throw new FieldError("promptVersionId", "Choose a prompt.");
  if (!datasetVersionId) throw new FieldError("datasetVersionId", "Choose a dataset.");
  if (!model) throw new FieldError("modelVersionId", "Choose a model.");
  // A value left over from another model is no longer on screen, so it is not sent.
  const parameters = byParameter((parameter) =>
    model.capabilities[parameter] ? numberIn(values[parameter]) : undefined,
  );
  return {
    studyId,
    name,
    promptVersionId,
    modelVersionId: model.id,
    datasetVersionId,
    runtimeId,
    evaluationProviderIds,
    parameters: { ...parameters, extra: jsonIn(values.extra, "This", "parameters.extra") },
    metadata: jsonIn(values.metadata, "This", "metadata"),
  };
}
