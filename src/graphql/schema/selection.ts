/** Splits, and the choice of examples that a study or an experiment runs on. */
import type { Selection } from "../../base/shapes.ts";
import { readExampleLists } from "../../core/assets/datasets.ts";
import { divideDataset } from "../../core/datasets/divide-dataset.ts";
import { listExamples } from "../../core/datasets/find-examples.ts";
import { describeChoice } from "../../core/datasets/selections.ts";
import { summariseSplits, type SplitSummary } from "../../core/datasets/split-uses.ts";
import { selectStudyExamples } from "../../core/studies/candidates.ts";
import { builder } from "../builder.ts";
import { pageArgs, pageCost } from "./connection.ts";
import { DatasetExampleConnection } from "./dataset-example.ts";
import { DatasetVersionPayload } from "./dataset.ts";
import { defineMutation } from "./mutation.ts";
import { DatasetVersionRef, ExperimentRef, StudyRef } from "./refs.ts";
import { StudyPayload } from "./study.ts";

const SplitSummaryRef = builder.objectRef<SplitSummary>("SplitSummary").implement({
  description: "A named part of a dataset version, and how much it has been looked at.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "Unique within the version." }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many of the version's examples it has." }),
    studyCount: t.exposeInt("studyCount", {
      description:
        "The started studies that took any of its examples, even before it was made, or of an earlier split of its name. Where it and a study on another version both have over 1,000 examples, samples decide. Deleted studies do not count.",
    }),
    outsideExperimentCount: t.exposeInt("outsideExperimentCount", { description: "The same of outside experiments." }),
  }),
});

builder.objectFields(DatasetVersionRef, (t) => ({
  splits: t.stringList({
    description: "The names of its splits, sorted.",
    resolve: (version) => version.splits.map(({ name }) => name),
  }),
  splitSummaries: t.field({
    type: [SplitSummaryRef],
    description: "Its splits, by name.",
    resolve: (version, _, ctx) => summariseSplits(ctx, version),
  }),
}));

const SelectionRef = builder.objectRef<Selection & { exampleCount: number }>("ExampleSelection").implement({
  description: "Which of a dataset version's examples are run.",
  fields: (t) => ({
    splits: t.stringList({
      description: "Those in any of these; empty for all.",
      resolve: ({ choice }) => choice.splits,
    }),
    filterCondition: t.string({
      nullable: true,
      description: "Those that match this. Null where there is no filter.",
      resolve: ({ choice }) => choice.filterCondition,
    }),
    limit: t.int({
      nullable: true,
      description: "The size of the sample. Null where every matching example is run.",
      resolve: ({ choice }) => choice.limit,
    }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many examples that makes." }),
    wholeCount: t.exposeInt("wholeCount", { description: "How many the whole version has." }),
    summary: t.string({ description: "The choice in words.", resolve: ({ choice }) => describeChoice(choice) }),
  }),
});

const SELECTION_FIELD = {
  type: SelectionRef,
  nullable: true,
  description: "The part of its dataset version that it runs. Null where it runs all of it.",
} as const;

const withCount = ({ selection, exampleCount }: { selection: Selection | null; exampleCount: number }) =>
  selection && { ...selection, exampleCount };

builder.objectField(StudyRef, "selection", (t) =>
  t.field({
    ...SELECTION_FIELD,
    resolve: async ({ datasetVersionId: id }, _, ctx) =>
      id === null ? null : withCount(await ctx.follow(readExampleLists, id)),
  }),
);

builder.objectFields(ExperimentRef, (t) => ({
  selection: t.field({ ...SELECTION_FIELD, resolve: withCount }),
  examples: t.field({
    type: DatasetExampleConnection,
    description: "The examples that it is to run, in the dataset's order.",
    args: pageArgs(t.arg),
    complexity: pageCost,
    resolve: async ({ datasetVersionId }, page, ctx) =>
      ctx.load(listExamples, await ctx.follow(readExampleLists, datasetVersionId), page),
  }),
}));

export const SelectionInput = builder.inputType("ExampleSelectionInput", {
  description: "Which of a version's examples to run. Each field narrows the choice, in this order.",
  fields: (t) => ({
    splits: t.stringList({ description: "Only those in any of these splits." }),
    filterCondition: t.string({ description: "Only those that match, by input, reference_output and metadata." }),
    limit: t.int({
      description: "Only a random sample of this size. It is the same each time, and a larger one contains it.",
    }),
  }),
});

defineMutation("selectStudyExamples", {
  description: "Chooses the examples that a DRAFT study's candidates run on, those added later included.",
  input: builder.inputType("SelectStudyExamplesInput", {
    description: "A study that has a candidate, and its examples.",
    fields: (t) => ({
      studyId: t.id({ required: true, description: "The study." }),
      selection: t.field({ type: SelectionInput, description: "Leave it out to run the whole version." }),
    }),
  }),
  payload: StudyPayload,
  run: (ctx, { studyId, selection }) => selectStudyExamples(ctx, { studyId, ...selection }),
});

const SplitShareInput = builder.inputType("SplitShareInput", {
  description: "One split of a division.",
  fields: (t) => ({
    split: t.string({ required: true, description: "Its name." }),
    weight: t.float({
      required: true,
      defaultValue: 1,
      description: "Its size against the others', such as 80 to 20.",
    }),
  }),
});

defineMutation("divideDataset", {
  description:
    "Makes the next version, in which each example is in one of the named splits, at random. Equal inputs stay together, and other splits stay.",
  input: builder.inputType("DivideDatasetInput", {
    description: "A division of a dataset's examples.",
    fields: (t) => ({
      datasetVersionId: t.id({
        required: true,
        description: "The dataset's current version. Any other is a CONFLICT.",
      }),
      shares: t.field({ type: [SplitShareInput], required: true, description: "The splits." }),
      seed: t.int({ defaultValue: 0, description: "The same seed and examples give the same division." }),
      keepAssigned: t.boolean({
        defaultValue: false,
        description: "Divide only the examples that are in none of these splits yet, so that a held-out one stays so.",
      }),
    }),
  }),
  payload: DatasetVersionPayload,
  run: divideDataset,
});
