import { defineEntity, p } from "@mikro-orm/postgresql";
import type { Json, JsonObject } from "../../base/json.ts";
import type {
  ColumnUses,
  ModelCapabilities,
  ModelPricing,
  PromptMessage,
  Selection,
  SplitCount,
} from "../../base/shapes.ts";
import { ASSET_STATUSES, MODEL_PROVIDERS } from "../../base/vocabulary.ts";
import { projectId } from "./access.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, id, json } from "./columns.ts";

/** The name under which the versions of a dataset, a prompt or a model are kept. */
export const Asset = defineEntity({
  name: "Asset",
  triggers: announceEdits(),
  properties: {
    id: id(),
    projectId,
    kind: p.enum(["Dataset", "Prompt", "Model"] as const),
    name: p.text(),
    description: p.text().strictNullable(),
    metadata: json<JsonObject>(),
    /** A dataset's last sequence number. It is a counter so that deleting an experiment never frees its number. */
    lastExperimentNumber: p.integer().default(0),
    ...creationColumns(),
  },
  uniques: [{ properties: ["projectId", "kind", "name"] }],
});

const versionColumns = () => ({
  id: id(),
  projectId,
  assetId: () => p.manyToOne(Asset).mapToPk().fieldName("asset_id"),
  number: p.integer(),
  /** Becomes the asset's highest whenever this content is saved, which makes it current. 0 where it never has been. */
  saveNumber: p.integer().default(0),
  status: p.enum(ASSET_STATUSES),
  ...creationColumns(),
});

/**
 * A row with a `selection` lists some of a version's examples, at positions of its own, so that all that runs on a
 * version runs on it too. It has that version's number, and is never shown as a version.
 */
export const DatasetVersion = defineEntity({
  name: "DatasetVersion",
  triggers: announceEdits(),
  properties: {
    ...versionColumns(),
    description: p.text().strictNullable(),
    exampleCount: p.integer(),
    checksum: p.text(),
    columns: json<ColumnUses>(),
    /** Sorted by name. */
    splits: json<SplitCount[]>().defaultRaw("'[]'"),
    /** Whether its splits were assigned in Assay. It lasts until an upload replaces them with splits of other names. */
    hasEditedSplits: p.boolean().default(false),
    /** The version that was current when this one was made. Null where none was, or that was not recorded. */
    baseNumber: p.integer().strictNullable(),
    selection: json<Selection>().strictNullable(),
  },
  uniques: [{ name: "dataset_version_by_number", properties: ["assetId", "number"], where: "selection is null" }],
  indexes: [{ properties: ["assetId"] }],
});

export const PromptVersion = defineEntity({
  name: "PromptVersion",
  triggers: announceEdits(),
  properties: {
    ...versionColumns(),
    messages: json<PromptMessage[]>(),
    tools: json<Json>().strictNullable(),
    responseSchema: json<Json>().strictNullable(),
  },
  uniques: [{ properties: ["assetId", "number"] }],
});

export const ModelVersion = defineEntity({
  name: "ModelVersion",
  triggers: announceEdits(),
  properties: {
    ...versionColumns(),
    provider: p.enum(MODEL_PROVIDERS),
    providerModelId: p.text(),
    capabilities: json<ModelCapabilities>(),
    pricing: json<ModelPricing>().strictNullable(),
  },
  uniques: [{ properties: ["assetId", "number"] }],
});

/**
 * One immutable revision of an example, shared by every version that holds it unchanged. Two revisions are the same
 * example where they have one external id, or one origin. Tables with a row for each example have no foreign keys,
 * which would cost a third of their write speed.
 */
export const Example = defineEntity({
  name: "Example",
  properties: {
    id: id(),
    projectId: p.integer(),
    datasetId: p.integer(),
    /** A hash of the external id, the content, and how many equal rows came before it in its version. */
    fingerprint: p.uuid(),
    externalId: p.text().strictNullable(),
    /** Where an example with no external id was edited: its first revision. */
    originId: p.integer().strictNullable(),
    /** Beside an origin: the hash of its input, by which samples are drawn even after it is deleted. */
    drawKey: p.text().strictNullable(),
    input: json<Json>(),
    output: json<Json>(),
    metadata: json<Json>(),
  },
  uniques: [{ properties: ["fingerprint", "datasetId"] }],
  indexes: [
    { properties: ["externalId", "datasetId"], where: "external_id is not null" },
    { properties: ["originId"], where: "origin_id is not null" },
  ],
});

/** The examples of a dataset version, at positions 0 to exampleCount - 1. */
export const VersionExample = defineEntity({
  name: "VersionExample",
  properties: {
    versionId: p.integer().primary(),
    position: p.integer().primary(),
    exampleId: p.integer(),
    /** Of the example's id and content, so that an edit sums its checksum from these. Null in a selection. */
    hash: p.uuid().strictNullable(),
    /** Sorted, and null for none. They are kept here so that changing them changes no example. */
    splits: p.array().strictNullable(),
  },
  // exampleId comes first, so that the planner cannot take this index for a lookup by position.
  uniques: [{ properties: ["exampleId", "versionId"] }],
});

/** An example that an edit put into a dataset or took out of it. It outlasts the versions, and holds no text. */
export const EditedExample = defineEntity({
  name: "EditedExample",
  properties: {
    datasetId: p.integer().primary(),
    /** Of its content, as in `VersionExample`, or of what identifies it. */
    hash: p.uuid().primary(),
    isAdded: p.boolean().primary(),
  },
});
