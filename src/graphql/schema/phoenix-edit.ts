/** What Phoenix's scripts do through GraphQL, because its clients have no call for it. */
import { toId } from "../../base/ids.ts";
import { readDatasets } from "../../core/assets/versions.ts";
import { createSplit, removeExamples } from "../../core/datasets/edit-current.ts";
import { listChosenSplits, type DatasetSplit } from "../../core/datasets/selections.ts";
import { builder } from "../builder.ts";
import { connectionOf, pageArgs, pageCost } from "./connection.ts";
import { defineMutation, payloadOf } from "./mutation.ts";
import { DatasetExampleRef, DatasetRef, ExperimentRef } from "./refs.ts";

defineMutation("deleteDatasetExamples", {
  description:
    "Removes examples from their dataset's current version, as Phoenix's mutation does. Earlier versions keep them.",
  input: builder.inputType("DeleteDatasetExamplesInput", {
    description: "Examples of one dataset.",
    fields: (t) => ({
      exampleIds: t.idList({ required: true, description: "At least one." }),
      datasetId: t.id({ description: "Refuse unless they are of this dataset." }),
      datasetVersionDescription: t.string({ description: "What changed." }),
    }),
  }),
  payload: payloadOf("DatasetMutationPayload", "dataset", DatasetRef),
  run: async (ctx, input) => ctx.follow(readDatasets, (await removeExamples(ctx, input)).assetId),
});

const DatasetSplitRef = builder.objectRef<DatasetSplit>("DatasetSplit").implement({
  description: "A split of a dataset, as Phoenix names one.",
  fields: (t) => ({
    id: t.id({
      description: "The same in every version of the dataset.",
      resolve: ({ datasetId, name }) => toId("DatasetSplit", datasetId, name),
    }),
    name: t.exposeString("name", { description: "Unique within the dataset." }),
    dataset: t.field({
      type: DatasetRef,
      description: "The dataset that it is a part of.",
      resolve: (split, _, ctx) => ctx.follow(readDatasets, split.datasetId),
    }),
  }),
});

defineMutation("createDatasetSplitWithExamples", {
  description: "Makes the dataset's next version, in which these examples are also in a new split.",
  input: builder.inputType("CreateDatasetSplitWithExamplesInput", {
    description: "A split, and examples of one dataset's current version.",
    fields: (t) => ({
      name: t.string({ required: true, description: "One that the version does not have yet." }),
      exampleIds: t.idList({ required: true, description: "At least one." }),
      color: t.string({ description: "Phoenix requires it. It is not kept." }),
    }),
  }),
  payload: payloadOf("DatasetSplitPayload", "datasetSplit", DatasetSplitRef),
  run: createSplit,
});

const DatasetSplitConnection = connectionOf(DatasetSplitRef);

builder.objectField(ExperimentRef, "datasetSplits", (t) =>
  t.field({
    type: DatasetSplitConnection,
    description: "The splits of its `selection`, as Phoenix lists them.",
    args: pageArgs(t.arg),
    complexity: pageCost,
    resolve: (experiment, page, ctx) => listChosenSplits(ctx, experiment, page),
  }),
);

const SpanRef = builder.objectRef<{ spanId: string }>("Span").implement({
  description: "A span of a trace, as Phoenix names one. Assay keeps none.",
  fields: (t) => ({ spanId: t.exposeString("spanId", { description: "Its OpenTelemetry id." }) }),
});

builder.objectField(DatasetExampleRef, "span", (t) =>
  t.field({
    type: SpanRef,
    nullable: true,
    description: "Always null, which is Phoenix's answer for an example that came from no span.",
    resolve: () => null,
  }),
);
