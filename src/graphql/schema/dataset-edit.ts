/** Editing a dataset, and what differs between its versions. */
import { readBriefExamples } from "../../core/assets/examples.ts";
import {
  countDifferences,
  DIFFERENCE_KINDS,
  listDifferences,
  pairVersions,
  type Difference,
  type DifferenceKind,
  type VersionPair,
} from "../../core/datasets/differences.ts";
import { editDataset } from "../../core/datasets/edit-dataset.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { connectionOf, pageArgs, pageCost } from "./connection.ts";
import { DatasetExampleInput } from "./dataset-example.ts";
import { DatasetVersionPayload } from "./dataset.ts";
import { defineMutation } from "./mutation.ts";
import { DatasetExampleRef, DatasetVersionRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";

const ExampleEditInput = builder.inputType("ExampleEditInput", {
  description:
    "A change to one example. A field that is left out stays as it is, and one that is given is replaced whole.",
  fields: (t) => ({
    exampleId: t.id({ required: true, description: "An example of the version that is edited." }),
    input: t.field({ type: "JSON", description: "What prompts are filled in from." }),
    output: t.field({ type: "JSON", description: "The reference answer. Null removes it." }),
    metadata: t.field({ type: "JSON", description: "For filters and breakdowns. Null removes it." }),
    splits: t.stringList({
      description: "All of its splits. Null keeps them. Changing only these leaves it the same example, with its id.",
    }),
    splitsBefore: t.stringList({
      description: "The splits that you saw it in. If it has others now, the edit is a CONFLICT.",
    }),
  }),
});

defineMutation("editDataset", {
  description:
    "Makes the next version, with the status of the edited one. An edit that changes nothing gives the edited version.",
  input: builder.inputType("EditDatasetInput", {
    description: "Up to 10,000 examples to add, change and remove.",
    fields: (t) => ({
      datasetVersionId: t.id({
        required: true,
        description: "The dataset's current version. Any other is a CONFLICT.",
      }),
      description: t.string({ description: "What changed." }),
      add: t.field({ type: [DatasetExampleInput], description: "These come last." }),
      change: t.field({ type: [ExampleEditInput], description: "These keep their places." }),
      remove: t.idList({ description: "The ids of examples. Earlier versions keep them." }),
    }),
  }),
  payload: DatasetVersionPayload,
  run: editDataset,
});

const DifferenceKindEnum = builder.enumType("ExampleDifferenceKind", {
  description: "SPLITS_CHANGED is for an example whose content is the same.",
  values: DIFFERENCE_KINDS,
});

const exampleOf = (ctx: GraphQLContext, id: number | null) => (id === null ? null : ctx.follow(readBriefExamples, id));

const DifferenceRef = builder.objectRef<Difference>("ExampleDifference").implement({
  description: "One example that differs between two versions.",
  fields: (t) => ({
    kind: t.expose("kind", { type: DifferenceKindEnum, description: "How it differs." }),
    before: t.field({
      type: DatasetExampleRef,
      nullable: true,
      description: "As the base version has it. Null where it was added.",
      resolve: ({ beforeId }, _, ctx) => exampleOf(ctx, beforeId),
    }),
    after: t.field({
      type: DatasetExampleRef,
      nullable: true,
      description: "As this version has it. Null where it was removed.",
      resolve: ({ afterId }, _, ctx) => exampleOf(ctx, afterId),
    }),
    splitsBefore: t.stringList({
      description: "Its splits in the base version. Empty where it was added.",
      resolve: ({ splitsBefore }) => splitsBefore ?? [],
    }),
    splitsAfter: t.stringList({
      description: "Its splits in this version. Empty where it was removed.",
      resolve: ({ splitsAfter }) => splitsAfter ?? [],
    }),
  }),
});

const DifferenceConnection = connectionOf(DifferenceRef);

const VersionDifferenceRef = builder.objectRef<VersionPair>("DatasetVersionDifference").implement({
  description: "What differs between two versions of a dataset. Moving an example is no difference.",
  fields(t) {
    const count = (kind: DifferenceKind, description: string) =>
      t.int({ description, resolve: async (pair, _, ctx) => (await ctx.load(countDifferences, pair)).get(kind) ?? 0 });
    return {
      base: t.expose("base", {
        type: DatasetVersionRef,
        nullable: true,
        description: "The version that it is compared with. Null where there is no earlier one.",
      }),
      addedCount: count("ADDED", "The examples that the base lacks."),
      changedCount: count("CHANGED", "Those with another input, reference or metadata."),
      removedCount: count("REMOVED", "Those that only the base has."),
      splitsChangedCount: count("SPLITS_CHANGED", "Those that differ only in their splits."),
      examples: t.field({
        type: DifferenceConnection,
        description: "In this version's order, and then the removed ones.",
        args: pageArgs(t.arg),
        complexity: pageCost,
        resolve: (pair, page, ctx) => listDifferences(ctx, pair, page),
      }),
    };
  },
});

builder.objectField(DatasetVersionRef, "difference", (t) =>
  t.field({
    type: VersionDifferenceRef,
    description: "How it differs from another version.",
    args: {
      baseDatasetVersionId: t.arg.id({
        description: "By default, the version that was current when this one was made.",
      }),
    },
    complexity: SCAN_COST,
    resolve: (version, { baseDatasetVersionId }, ctx) => pairVersions(ctx, version, baseDatasetVersionId),
  }),
);
