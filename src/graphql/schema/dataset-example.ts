import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import type { Json } from "../../base/json.ts";
import { readLatestDatasetVersions } from "../../core/assets/datasets.ts";
import {
  readBriefExamples,
  readCurrentSplits,
  readExampleParts,
  readRevisions,
  type BriefExample,
} from "../../core/assets/examples.ts";
import { withImages } from "../../core/assets/read-images.ts";
import { readDatasets } from "../../core/assets/versions.ts";
import { mayBeLong } from "../../core/brief-rows.ts";
import type { ExamplePart } from "../../formats/example.ts";
import { referencesIn } from "../../formats/image-references.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { connectionOf } from "./connection.ts";
import { defineNode } from "./node.ts";
import { DatasetExampleRef, DatasetRef } from "./refs.ts";

const ImageFormEnum = builder.enumType("ImageForm", {
  description: "How an example's images are given. An example may be written with either.",
  values: {
    DATA_URL: { description: "Whole: data:image/png;base64,..." },
    REFERENCE: {
      description:
        "assay:image/TYPE;sha256,HASH, which GET /api/v1/images/HASH.TYPE serves. One that the first release stored stays whole.",
    },
  },
});

type Revision = BriefExample & { images: typeof ImageFormEnum.$inferType };

function partOf(part: ExamplePart) {
  const field = `${part}IfShort` as const;
  return (example: Revision, _: unknown, ctx: GraphQLContext) => {
    const inForm = (value: Json) =>
      example.images === "DATA_URL" && referencesIn(value).length > 0 ? ctx.load(withImages<Json>, value) : value;
    const short = example[field];
    if (!mayBeLong(example, short)) return inForm(short);
    return ctx.follow(readExampleParts, example.id, part).then(({ value }) => inForm(value));
  };
}

async function revisionIn(ctx: GraphQLContext, example: BriefExample, versionId: string) {
  const revision = await ctx.load(readRevisions, example.id, versionId);
  if (revision) return revision;
  throw new AssayError("NOT_FOUND", "That dataset version has no matching example.", "datasetVersionId");
}

const RevisionRef = builder.objectRef<Revision>("DatasetExampleRevision").implement({
  description: "An example's content.",
  fields: (t) => ({
    input: t.field({ type: "JSON", resolve: partOf("input"), description: "What prompts are filled in from." }),
    output: t.field({
      type: "JSON",
      resolve: partOf("output"),
      description: "The reference answer; {} where there is none.",
    }),
    metadata: t.field({
      type: "JSON",
      resolve: partOf("metadata"),
      description: "For filters and breakdowns; {} where there is none.",
    }),
  }),
});

defineNode(DatasetExampleRef, {
  description:
    "One test case. Its id names one immutable revision, and stays the same while versions leave it unchanged.",
  read: readBriefExamples,
  fields: (t) => ({
    externalId: t.exposeString("externalId", {
      nullable: true,
      description: "Your own id for it, which lines it up across versions. Null where it was given none.",
    }),
    splits: t.stringList({
      description: "Its splits in one version of its dataset.",
      args: {
        datasetVersionId: t.arg.id({
          description: "Which, or NOT_FOUND. By default the current one, or else the newest that has this revision.",
        }),
      },
      resolve: async (example, { datasetVersionId }, ctx) =>
        datasetVersionId
          ? (await revisionIn(ctx, example, datasetVersionId)).splits
          : ctx.load(readCurrentSplits, example),
    }),
    current: t.field({
      type: DatasetExampleRef,
      nullable: true,
      description: "The same example in its dataset's current version, be it changed or not. Null where that lacks it.",
      async resolve(example, _, ctx) {
        const version = await ctx.follow(readLatestDatasetVersions, example.datasetId);
        return ctx.load(readRevisions, example.id, toId("DatasetVersion", version.id));
      },
    }),
    dataset: t.field({
      type: DatasetRef,
      description: "The dataset that it belongs to.",
      resolve: (example, _, ctx) => ctx.follow(readDatasets, example.datasetId),
    }),
    revision: t.field({
      type: RevisionRef,
      description: "Its content.",
      args: {
        datasetVersionId: t.arg.id({ description: "Give the matching example of this version, or NOT_FOUND." }),
        images: t.arg({
          type: ImageFormEnum,
          required: true,
          defaultValue: "DATA_URL",
          description: "How to give its images.",
        }),
      },
      resolve(example, { datasetVersionId, images }, ctx) {
        if (!datasetVersionId) return { ...example, images };
        return revisionIn(ctx, example, datasetVersionId).then((revision) => ({ ...revision, images }));
      },
    }),
  }),
});

export const DatasetExampleConnection = connectionOf(DatasetExampleRef);

export const DatasetExampleInput = builder.inputType("DatasetExampleInput", {
  description: "One test case, of 8 MiB at most.",
  fields: (t) => ({
    externalId: t.string({ description: "Your own id for it, unique in the version." }),
    input: t.field({ type: "JSON", required: true, description: "What prompts are filled in from." }),
    output: t.field({ type: "JSON", description: "The reference answer." }),
    metadata: t.field({ type: "JSON", description: "For filters and breakdowns." }),
    splits: t.stringList({ description: "Its splits. By default, those that it has in the current version." }),
  }),
});
