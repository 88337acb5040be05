/** What the screen holds, and the spec that it stands for. */
import { faultOf, FieldError } from "../api/errors.ts";
import { toMetricInput, type MetricValues } from "../evaluation-providers/metric-values.ts";
import type { ModelProvider } from "../generated/graphql.ts";
import { toPricing, type PriceValues } from "../models/pricing.tsx";
import { BLANK_MESSAGE, type MessageValues } from "../prompts/message-fields.tsx";
import { textIn } from "../ui/fields.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";

export interface PromptValues {
  name: string;
  messages: MessageValues[];
}

export interface ModelValues {
  provider: ModelProvider;
  model: string;
  baseUrl: string;
  secretRef: string;
  pricing: PriceValues;
  /** A judge has none of these three. */
  name: string;
  temperature: NumberField;
  maxTokens: NumberField;
}

export interface StudyValues {
  studyName: string;
  prompts: PromptValues[];
  models: ModelValues[];
  metrics: MetricValues[];
  judge: ModelValues;
  maxCostUsd: NumberField;
}

export const NEW_MODEL: ModelValues = {
  provider: "OPENAI",
  model: "",
  baseUrl: "",
  secretRef: "",
  pricing: {},
  name: "",
  temperature: "",
  maxTokens: "",
};

export const NEW_STUDY: StudyValues = {
  studyName: "",
  prompts: [{ name: "Prompt 1", messages: [BLANK_MESSAGE] }],
  models: [NEW_MODEL],
  metrics: [],
  judge: NEW_MODEL,
  maxCostUsd: "",
};

export const modelNameOf = ({ name, model }: ModelValues) => textIn(name) ?? model.trim();

/** It begins as a copy of the last, since a rival prompt is mostly a variation. */
export function nextPrompt(prompts: PromptValues[]): PromptValues {
  let number = prompts.length + 1;
  while (prompts.some(({ name }) => name === `Prompt ${number}`)) number += 1;
  return { name: `Prompt ${number}`, messages: structuredClone(prompts.at(-1)?.messages ?? []) };
}

function toPrompts(prompts: PromptValues[]) {
  const names = prompts.map(({ name }) => name.trim());
  const entries = prompts.map(({ messages }, index) => {
    const name = names[index] ?? "";
    // As keys of a mapping, the second would replace the first in silence.
    if (names.indexOf(name) < index) throw new FieldError(`prompts.${index}.name`, "Another prompt has this name.");
    return [name, messages.map(({ role, content }) => ({ role: role.toLowerCase(), content }))] as const;
  });
  return Object.fromEntries(entries);
}

function toModel(values: ModelValues, path: string) {
  const { provider, model, baseUrl, secretRef, pricing, name, temperature, maxTokens } = values;
  return {
    name: textIn(name),
    provider: provider.toLowerCase(),
    model: model.trim(),
    ...(provider !== "MOCK" && { baseUrl: textIn(baseUrl), secretRef: textIn(secretRef) }),
    temperature: numberIn(temperature),
    maxTokens: numberIn(maxTokens),
    pricing: toPricing(pricing, `${path}.pricing`),
  };
}

function toMetric(metric: MetricValues, index: number) {
  const { name, scorer, weight, direction, when, options } = toMetricInput(metric, index);
  const hasOptions = Object.values(options ?? {}).some((value) => value !== undefined);
  return {
    name,
    scorer: scorer === name ? undefined : scorer,
    options: hasOptions ? options : undefined,
    weight: weight === 1 ? undefined : weight,
    direction: direction?.toLowerCase(),
    when,
  };
}

/** All of the spec but its dataset, which the server and a study file name in different ways. */
export function toSpec(values: StudyValues, { defaultName, isJudged }: { defaultName: string; isJudged: boolean }) {
  if (values.metrics.length === 0) throw new FieldError("metrics", "Add at least one metric.");
  return {
    name: textIn(values.studyName) ?? defaultName,
    prompts: toPrompts(values.prompts),
    models: values.models.map((model, index) => toModel(model, `models.${index}`)),
    judge: isJudged ? toModel(values.judge, "judge") : undefined,
    metrics: values.metrics.map(toMetric),
    maxCostUsd: numberIn(values.maxCostUsd),
    // So that what a try has paid for is not paid for again.
    reuseOutputs: true,
  };
}

export type Spec = ReturnType<typeof toSpec>;

export const toWholeSpec = (spec: Spec, versionId: string) => ({ ...spec, dataset: { versionId } });

/** Turns a refusal of the spec into one of a field of the form. */
export function throwAtField(error: unknown): never {
  const fault = faultOf(error);
  if (!fault?.path.startsWith("spec.")) throw error;
  throw new FieldError(fault.path === "spec.name" ? "studyName" : fault.path.slice("spec.".length), fault.problem);
}
