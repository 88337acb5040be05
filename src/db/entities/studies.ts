import { defineEntity, p } from "@mikro-orm/postgresql";
import type { JsonObject } from "../../base/json.ts";
import type { RuntimeParameters } from "../../base/shapes.ts";
import type { StartOptions } from "../../base/start-options.ts";
import { STUDY_STATUSES } from "../../base/vocabulary.ts";
import { projectId } from "./access.ts";
import { DatasetVersion, ModelVersion, PromptVersion } from "./assets.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, id, json, timestamp } from "./columns.ts";
import { Runtime } from "./endpoints.ts";

export const datasetVersionId = () => p.manyToOne(DatasetVersion).mapToPk().fieldName("dataset_version_id").index();

export const Study = defineEntity({
  name: "Study",
  triggers: announceEdits(),
  properties: {
    id: id(),
    projectId,
    name: p.text(),
    objective: p.text().strictNullable(),
    metadata: json<JsonObject>(),
    status: p.enum(STUDY_STATUSES),
    /** That of its candidates; null while it has none. */
    datasetVersionId: () => datasetVersionId().strictNullable().deleteRule("restrict"),
    /** The start options of its spec, which hold where the start names none. Null where it has no spec. */
    startDefaults: json<StartOptions>().strictNullable(),
    startedBy: p.text().strictNullable(),
    cancelledBy: p.text().strictNullable(),
    startedAt: p.datetime().strictNullable(),
    endedAt: p.datetime().strictNullable(),
    /** Why it ended before all its work was done. */
    endReason: p.text().strictNullable(),
    updatedAt: timestamp(),
    ...creationColumns(),
  },
});

export const studyId = () => p.manyToOne(Study).mapToPk().fieldName("study_id").index();

export const Candidate = defineEntity({
  name: "Candidate",
  triggers: announceEdits(),
  properties: {
    id: id(),
    projectId,
    studyId,
    name: p.text(),
    promptVersionId: () => p.manyToOne(PromptVersion).mapToPk().fieldName("prompt_version_id").index(),
    modelVersionId: () => p.manyToOne(ModelVersion).mapToPk().fieldName("model_version_id").index(),
    datasetVersionId,
    runtimeId: () => p.manyToOne(Runtime).mapToPk().fieldName("runtime_id").strictNullable().deleteRule("restrict"),
    evaluationProviderIds: json<number[]>(),
    parameters: json<RuntimeParameters>(),
    metadata: json<JsonObject>(),
    ...creationColumns(),
  },
  uniques: [{ properties: ["studyId", "name"] }],
});
