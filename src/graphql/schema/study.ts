import { STUDY_STATUSES } from "../../base/vocabulary.ts";
import { readProjects } from "../../core/access/projects.ts";
import { readWholeVersions } from "../../core/assets/datasets.ts";
import { readDescriptions, readMetadata } from "../../core/metadata.ts";
import { applyStudy } from "../../core/studies/apply/apply-study.ts";
import { archiveStudy } from "../../core/studies/archive-study.ts";
import { createStudy } from "../../core/studies/create-study.ts";
import { listStudies, readOwners, readStudies, readStudyCandidates } from "../../core/studies/read-studies.ts";
import { renameStudy } from "../../core/studies/rename-study.ts";
import { builder } from "../builder.ts";
import { connectionOf, pageCost } from "./connection.ts";
import { defineMutation, IdInput, payloadOf, RenameInput } from "./mutation.ts";
import { namedListArgs } from "./named-list.ts";
import { defineNode } from "./node.ts";
import { CandidateRef, DatasetVersionRef, ProjectRef, StudyRef } from "./refs.ts";

export const StudyStatusEnum = builder.enumType("StudyStatus", {
  description:
    "DRAFT, RUNNING, then COMPLETED, FAILED (an experiment halted) or CANCELLED. " +
    "An ended study can resume, and one that is not running can be ARCHIVED.",
  values: STUDY_STATUSES,
});

defineNode(StudyRef, {
  description: "A question, and the candidates that compete to answer it on one dataset version.",
  read: readStudies,
  fields: (t) => ({
    name: t.exposeString("name", { description: "What people call it. It need not be unique." }),
    objective: t.string({
      nullable: true,
      description: "What it is to find out. Null if not given.",
      resolve: ({ id }, _, ctx) => ctx.load(readDescriptions, id, "study"),
    }),
    owner: t.string({
      nullable: true,
      description: "metadata.owner, else the name of the key that created it. Null where there is neither.",
      resolve: (study, _, ctx) => ctx.load(readOwners, study),
    }),
    metadata: t.field({
      type: "JSON",
      description: "Your own notes, as an object.",
      resolve: ({ id }, _, ctx) => ctx.load(readMetadata, id, "study"),
    }),
    status: t.expose("status", { type: StudyStatusEnum, description: "Where it is in its life." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was created." }),
    updatedAt: t.expose("updatedAt", { type: "DateTime", description: "When its status or candidates last changed." }),
    startedAt: t.expose("startedAt", { type: "DateTime", nullable: true, description: "Null until it starts." }),
    endedAt: t.expose("endedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it last ended. Null before that, and while it runs again.",
    }),
    createdBy: t.exposeString("createdBy", {
      nullable: true,
      description: "The name of the key that created it. Null on a server without keys.",
    }),
    startedBy: t.exposeString("startedBy", {
      nullable: true,
      description: "The name of the key that started it. Null before the start, and on a server without keys.",
    }),
    cancelledBy: t.exposeString("cancelledBy", {
      nullable: true,
      description: "The name of the key that cancelled it. Null where no key did.",
    }),
    project: t.field({
      type: ProjectRef,
      description: "The project that holds it.",
      resolve: (study, _, ctx) => ctx.follow(readProjects, study.projectId),
    }),
    datasetVersion: t.field({
      type: DatasetVersionRef,
      nullable: true,
      description: "The examples that every candidate runs on. Null while it has no candidate.",
      resolve: ({ datasetVersionId: id }, _, ctx) => (id === null ? null : ctx.follow(readWholeVersions, id)),
    }),
    candidates: t.field({
      type: [CandidateRef],
      description: "In the order added.",
      resolve: (study, _, ctx) => ctx.load(readStudyCandidates, study.id),
    }),
  }),
});

const StudyConnection = connectionOf(StudyRef);
const listArgs = namedListArgs("Study");

builder.queryField("studies", (t) =>
  t.field({
    type: StudyConnection,
    description: "The studies.",
    args: {
      ...listArgs(t.arg),
      projectId: t.arg.id({ description: "Only this project's. By default, those of every project that you see." }),
      status: t.arg({ type: StudyStatusEnum, description: "Only those in this status. By default, all but ARCHIVED." }),
    },
    complexity: pageCost,
    resolve: (_, args, ctx) => listStudies(ctx, args),
  }),
);

export const StudyPayload = payloadOf("StudyPayload", "study", StudyRef);

defineMutation("createStudy", {
  description: "Creates a study in DRAFT, with no candidates yet.",
  input: builder.inputType("CreateStudyInput", {
    description: "A new study.",
    fields: (t) => ({
      projectId: t.id({ description: "The project to hold it." }),
      name: t.string({ required: true, description: "What people call it." }),
      objective: t.string({ description: "What it is to find out." }),
      metadata: t.field({ type: "JSON", description: "Your own notes, as an object. Its `owner` names the owner." }),
    }),
  }),
  payload: StudyPayload,
  run: createStudy,
});

export const ApplyStudyInput = builder.inputType("ApplyStudyInput", {
  description: "A whole study.",
  fields: (t) => ({
    spec: t.field({
      type: "JSON",
      required: true,
      description:
        "A study file as JSON. It names no files: prompts are text or messages, and `dataset` is a dataset's " +
        "name, a dataset version's id, or `{ name, examples }`.",
    }),
    projectId: t.id({ description: "The project to hold it. By default, the one that the spec names." }),
  }),
});

defineMutation("applyStudy", {
  description: "Makes a DRAFT study from a spec, with all the assets that it needs, or else stores nothing.",
  input: ApplyStudyInput,
  payload: StudyPayload,
  run: applyStudy,
});

defineMutation("renameStudy", {
  description: "Renames a study. A gate looks for its baseline in studies of the same name.",
  input: RenameInput,
  payload: StudyPayload,
  run: renameStudy,
});

defineMutation("archiveStudy", {
  description: "Hides a study that is not running from the default list. Its evidence stays readable.",
  input: IdInput,
  payload: StudyPayload,
  run: archiveStudy,
});
