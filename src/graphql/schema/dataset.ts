import { AssayError } from "../../base/errors.ts";
import type { DatasetColumns } from "../../base/shapes.ts";
import { listAssets, type Asset } from "../../core/assets/assets.ts";
import { createDatasetVersion, readDatasetVersions, readLatestDatasetVersions } from "../../core/assets/datasets.ts";
import { chooseVersions } from "../../core/assets/examples.ts";
import { freezeDatasetVersion, readDatasets } from "../../core/assets/versions.ts";
import { countExamples, EXAMPLE_SORT_COLUMNS, listExamples } from "../../core/datasets/find-examples.ts";
import { countDatasetExperiments, listDatasetExperiments } from "../../core/experiments/read-experiments.ts";
import { AssetVersionRef, defineAsset } from "./asset.ts";
import { builder } from "../builder.ts";
import { pageArgs, pageCost } from "./connection.ts";
import { DatasetExampleConnection, DatasetExampleInput } from "./dataset-example.ts";
import type { GraphQLContext } from "../loaders.ts";
import { defineMutation, IdInput, payloadOf } from "./mutation.ts";
import { sortOf } from "./named-list.ts";
import { defineNode } from "./node.ts";
import { DatasetRef, DatasetVersionRef, ExperimentConnection, experimentListArgs } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { readDescriptions, readMetadata } from "../../core/metadata.ts";

const DatasetColumnsRef = builder.objectRef<DatasetColumns>("DatasetColumns").implement({
  description: "The top-level keys of a version's examples, in order of first appearance.",
  fields: (t) => ({
    input: t.exposeStringList("input", { description: "Those of the input." }),
    output: t.exposeStringList("output", { description: "Those of the reference answer." }),
    metadata: t.exposeStringList("metadata", { description: "Those of the metadata." }),
  }),
});

defineNode(DatasetVersionRef, {
  description: "An immutable, ordered list of examples.",
  interfaces: [AssetVersionRef],
  read: readDatasetVersions,
  fields: (t) => ({
    description: t.exposeString("description", { nullable: true, description: "Null where it was given none." }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many examples it has." }),
    checksum: t.exposeString("checksum", {
      description: "SHA-256 of its examples and their splits in order, whatever file they came in.",
    }),
    columns: t.expose("columns", { type: DatasetColumnsRef, description: "The fields that its examples have." }),
  }),
});

const toQuery = <Args extends { split?: string | null }>({ split, ...args }: Args) => ({
  ...args,
  splits: split ? [split] : [],
});

const ExampleSort = sortOf("DatasetExample", EXAMPLE_SORT_COLUMNS);

builder.objectFields(DatasetVersionRef, (t) => {
  const matchArgs = () => ({
    split: t.arg.string({ description: "Only those in this split." }),
    filterCondition: t.arg.string({ description: "Only those that match, by input, reference_output and metadata." }),
    search: t.arg.string({ description: "Only those that have this text anywhere, in any case, or whose id it is." }),
  });
  return {
    examples: t.field({
      type: DatasetExampleConnection,
      description: "Its examples.",
      args: {
        ...pageArgs(t.arg),
        ...matchArgs(),
        sort: t.arg({
          type: ExampleSort,
          description:
            "By default by position, where added examples come last. A sort by externalId reads every id, and " +
            "puts q2 before q10 and those with none first.",
        }),
      },
      complexity: pageCost,
      resolve: (version, args, ctx) => ctx.load(listExamples, version, toQuery(args)),
    }),
    matchCount: t.int({
      description: "How many of its examples match.",
      args: matchArgs(),
      complexity: SCAN_COST,
      resolve: (version, args, ctx) => ctx.load(countExamples, version, toQuery(args)),
    }),
  };
});

defineAsset({
  kind: "Dataset",
  description: "The name under which the versions of a set of test cases are kept.",
  ref: DatasetRef,
  read: readDatasets,
  versionRef: DatasetVersionRef,
  readLatest: readLatestDatasetVersions,
});

async function chosenVersion(ctx: GraphQLContext, dataset: Asset, versionId: string | null | undefined) {
  const version = await ctx.load(chooseVersions, dataset.id, versionId ?? null);
  if (version) return version;
  throw new AssayError("NOT_FOUND", "That version belongs to another dataset.", "datasetVersionId");
}

builder.objectFields(DatasetRef, (t) => {
  const datasetVersionId = () => t.arg.id({ description: "Which version; the current one by default." });
  const includeEphemeral = () => t.arg.boolean({ defaultValue: false, description: "Whether ephemeral ones count." });
  return {
    description: t.string({
      nullable: true,
      description: "As given with its first version. Null where that had none.",
      resolve: (dataset, _, ctx) => ctx.load(readDescriptions, dataset.id, "asset"),
    }),
    metadata: t.field({
      type: "JSON",
      description: "An object; {} where there is none.",
      resolve: (dataset, _, ctx) => ctx.load(readMetadata, dataset.id, "asset"),
    }),
    updatedAt: t.field({
      type: "DateTime",
      description: "When its current version was made.",
      resolve: async (dataset, _, ctx) => (await ctx.follow(readLatestDatasetVersions, dataset.id)).createdAt,
    }),
    exampleCount: t.int({
      description: "How many examples a version has.",
      args: { datasetVersionId: datasetVersionId() },
      resolve: async (dataset, args, ctx) => (await chosenVersion(ctx, dataset, args.datasetVersionId)).exampleCount,
    }),
    examples: t.field({
      type: DatasetExampleConnection,
      description: "A version's examples, in the order given.",
      args: { datasetVersionId: datasetVersionId(), ...pageArgs(t.arg) },
      complexity: pageCost,
      async resolve(dataset, { datasetVersionId: versionId, ...page }, ctx) {
        const version = await chosenVersion(ctx, dataset, versionId);
        return ctx.load(listExamples, version, page);
      },
    }),
    experimentCount: t.int({
      description: "How many experiments it has, over all versions.",
      args: { includeEphemeral: includeEphemeral() },
      resolve: (dataset, choice, ctx) => ctx.load(countDatasetExperiments, dataset.id, choice),
    }),
    experiments: t.field({
      type: ExperimentConnection,
      description: "Its experiments over all versions.",
      args: {
        ...experimentListArgs(t.arg),
        includeEphemeral: includeEphemeral(),
        filterIds: t.arg.idList({ description: "Only these, be they ephemeral or not." }),
      },
      complexity: pageCost,
      resolve: (dataset, query, ctx) => ctx.load(listDatasetExperiments, dataset.id, query),
    }),
  };
});

builder.queryField("datasetCount", (t) =>
  t.int({
    description: "How many datasets you can see.",
    resolve: async (_, __, ctx) => (await listAssets(ctx, "Dataset", { first: 0 })).count(),
  }),
);

export const DatasetVersionPayload = payloadOf("DatasetVersionPayload", "version", DatasetVersionRef);

defineMutation("createDatasetVersion", {
  description:
    "Adds a DRAFT version, and the dataset if its name is new. Equal examples give the existing version. " +
    "Files go to POST /api/v1/datasets/upload.",
  input: builder.inputType("CreateDatasetVersionInput", {
    description: "A dataset's name and all of its next version's examples.",
    fields: (t) => ({
      projectId: t.id({ description: "By default the key's project, else the default one." }),
      name: t.string({ required: true, description: "The dataset's name." }),
      description: t.string({ description: "What this version is, or what changed." }),
      examples: t.field({ type: [DatasetExampleInput], required: true, description: "At least one." }),
    }),
  }),
  payload: DatasetVersionPayload,
  run: createDatasetVersion,
});

defineMutation("freezeDatasetVersion", {
  description: "Marks a dataset version as a fixed benchmark, which candidates may use.",
  input: IdInput,
  payload: DatasetVersionPayload,
  run: (ctx, { id }) => freezeDatasetVersion(ctx, id),
});
