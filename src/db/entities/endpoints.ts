import { defineEntity, p } from "@mikro-orm/postgresql";
import type { Header, MetricDefinition, ModelPricing } from "../../base/shapes.ts";
import { EVALUATOR_TYPES, MODEL_PROVIDERS } from "../../base/vocabulary.ts";
import { projectId } from "./access.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, id, json } from "./columns.ts";

const endpointColumns = () => ({
  id: id(),
  /** Null where the whole organization shares it. */
  projectId: () => projectId().strictNullable().deleteRule("restrict"),
  name: p.text(),
  baseUrl: p.text().strictNullable(),
  secretRef: p.text().strictNullable(),
  timeoutMs: p.integer(),
  enabled: p.boolean(),
  ...creationColumns(),
});

export const Runtime = defineEntity({
  name: "Runtime",
  triggers: announceEdits(),
  properties: {
    ...endpointColumns(),
    provider: p.enum(MODEL_PROVIDERS),
    maxConcurrency: p.integer(),
    headers: json<Header[]>(),
  },
});

export const EvaluationProvider = defineEntity({
  name: "EvaluationProvider",
  triggers: announceEdits(),
  properties: {
    ...endpointColumns(),
    type: p.enum(EVALUATOR_TYPES),
    metrics: json<MetricDefinition[]>(),
    provider: p.enum(MODEL_PROVIDERS).strictNullable(),
    /** A judge's. Its URL and key are the runtime's, so its own are null. */
    runtimeId: () => p.manyToOne(Runtime).mapToPk().fieldName("runtime_id").strictNullable().deleteRule("restrict"),
    model: p.text().strictNullable(),
    pricing: json<ModelPricing>().strictNullable(),
  },
});
