/** The types that link to one another, declared ahead of their fields so that no two files import each other. */
import type { BriefExample } from "../../core/assets/examples.ts";
import type { Candidate, Study } from "../../core/studies/read-studies.ts";
import type { Row } from "../../db/entities/all.ts";
import type { Experiment } from "../../core/experiments/read-experiments.ts";
import type { ListedRun, Run } from "../../core/experiments/read-runs.ts";
import { builder } from "../builder.ts";
import { connectionOf } from "./connection.ts";
import { namedListArgs } from "./named-list.ts";
import type { Asset } from "../../core/assets/assets.ts";

export const ProjectRef = builder.objectRef<Row<"project">>("Project");
export const DatasetRef = builder.objectRef<Asset>("Dataset");
export const DatasetVersionRef = builder.objectRef<Row<"datasetVersion">>("DatasetVersion");
export const DatasetExampleRef = builder.objectRef<BriefExample>("DatasetExample");
export const PromptRef = builder.objectRef<Asset>("Prompt");
export const PromptVersionRef = builder.objectRef<Row<"promptVersion">>("PromptVersion");
export const ModelRef = builder.objectRef<Asset>("Model");
export const ModelVersionRef = builder.objectRef<Row<"modelVersion">>("ModelVersion");
export const RuntimeRef = builder.objectRef<Row<"runtime">>("Runtime");
export const EvaluationProviderRef = builder.objectRef<Row<"evaluationProvider">>("EvaluationProvider");
export const StudyRef = builder.objectRef<Study>("Study");
export const CandidateRef = builder.objectRef<Candidate>("Candidate");
export const ExperimentRef = builder.objectRef<Experiment>("Experiment");
export const ExperimentProgressRef = builder.objectRef<Experiment>("ExperimentProgress");
export const ExperimentRunRef = builder.objectRef<Run | ListedRun>("ExperimentRun");
export const ReviewRef = builder.objectRef<Row<"review">>("Review");

export const ExperimentConnection = connectionOf(ExperimentRef);
export const experimentListArgs = namedListArgs("Experiment");
