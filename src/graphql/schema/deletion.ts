import type { Deleted } from "../../core/deleted.ts";
import { deleteAsset, deleteAssetVersion, deleteEndpoint } from "../../core/deletion/delete-unused.ts";
import { deleteDataset, deleteExperiment, deleteStudy } from "../../core/deletion/delete.ts";
import { previewDeletion, type DeletionPreview } from "../../core/deletion/extent.ts";
import { deleteReview } from "../../core/reviews/reviews.ts";
import { readStudies } from "../../core/studies/read-studies.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { defineMutation, IdInput } from "./mutation.ts";
import { loadNode, NodeRef } from "./node.ts";
import { DatasetRef, StudyRef } from "./refs.ts";

const DeletionPreviewRef = builder.objectRef<DeletionPreview>("DeletionPreview").implement({
  description: "What a delete would take with it.",
  fields: (t) => ({
    versionCount: t.exposeInt("versionCount", { description: "The dataset's versions; 0 for a study." }),
    exampleCount: t.exposeInt("exampleCount", { description: "The examples of the largest of them." }),
    studies: t.field({
      type: [StudyRef],
      description: "Newest first, drafts and archived ones included.",
      resolve: ({ studyIds }, _, ctx) => studyIds.map((id) => ctx.follow(readStudies, id)),
    }),
    experimentCount: t.exposeInt("experimentCount", { description: "Those of the studies, and of outside pipelines." }),
    runCount: t.exposeFloat("runCount", { description: "Their runs." }),
    annotationCount: t.exposeFloat("annotationCount", { description: "Their scores, labels and scoring errors." }),
    ratingCount: t.exposeInt("ratingCount", { description: "The ratings that their runs have in reviews." }),
    obstacle: t.exposeString("obstacle", {
      nullable: true,
      description: "Why the delete would be refused now. Null where it would not be.",
    }),
  }),
});

builder.objectField(DatasetRef, "deletionPreview", (t) =>
  t.field({
    type: DeletionPreviewRef,
    description: "What deleteDataset would delete.",
    resolve: ({ id }, _, ctx) => previewDeletion(ctx, { type: "Dataset", id }),
  }),
);

builder.objectField(StudyRef, "deletionPreview", (t) =>
  t.field({
    type: DeletionPreviewRef,
    description: "What deleteStudy would delete.",
    resolve: ({ id }, _, ctx) => previewDeletion(ctx, { type: "Study", id }),
  }),
);

const DeletePayload = builder.objectRef<Deleted>("DeletePayload").implement({
  description: "What was deleted.",
  fields: (t) => ({
    deletedId: t.exposeID("id", { description: "The id that it had." }),
    cascadedIds: t.idList({
      description: "Those of the studies and experiments that went with it.",
      resolve: ({ cascadedIds = [] }) => cascadedIds,
    }),
    parent: t.field({
      type: NodeRef,
      nullable: true,
      description:
        "What held it, as it is now: a version's dataset, prompt or model, a study's or an experiment's dataset, or a " +
        "review's study, or else its dataset. Null where there is none.",
      resolve: ({ parentId }, _, ctx) => (parentId ? loadNode(ctx, parentId) : null),
    }),
  }),
});

function defineDelete(
  name: string,
  description: string,
  run: (ctx: GraphQLContext, input: { id: string }) => Promise<Deleted>,
) {
  defineMutation(`delete${name}`, { description, input: IdInput, payload: DeletePayload, run });
}

defineDelete(
  "Experiment",
  "Deletes an outside pipeline's experiment, with its runs and annotations.",
  deleteExperiment,
);
defineDelete("Review", "Deletes a review with its ratings, for good. For an ADMIN.", deleteReview);
defineDelete(
  "Dataset",
  "Deletes a dataset for good, with every study and experiment on it, unless one is running. For an ADMIN.",
  deleteDataset,
);
defineDelete(
  "Study",
  "Deletes a study that is not running for good, with its results. Its assets stay, and so does what other studies reused. For an ADMIN.",
  deleteStudy,
);
defineDelete(
  "AssetVersion",
  "Deletes a version that nothing uses, unless it is the only one. For an ADMIN.",
  deleteAssetVersion,
);
for (const kind of ["Prompt", "Model"] as const) {
  defineDelete(kind, `Deletes a ${kind.toLowerCase()} that no candidate uses. For an ADMIN.`, (ctx, input) =>
    deleteAsset(ctx, kind, input),
  );
}
for (const type of ["Runtime", "EvaluationProvider"] as const) {
  defineDelete(type, "Deletes one that no candidate or experiment uses. For an ADMIN.", (ctx, input) =>
    deleteEndpoint(ctx, type, input),
  );
}
