import type { InferEntity } from "@mikro-orm/postgresql";
import type { ColumnType } from "kysely";
import { ApiKey, Project, Session } from "./access.ts";
import {
  Asset,
  DatasetVersion,
  EditedExample,
  Example,
  ModelVersion,
  PromptVersion,
  VersionExample,
} from "./assets.ts";
import { CodeCall } from "./code-calls.ts";
import { EvaluationProvider, Runtime } from "./endpoints.ts";
import { Execution, Spending, Worker } from "./executions.ts";
import { Experiment, ExperimentProgress, Metric } from "./experiments.ts";
import { ExampleImage, Image } from "./images.ts";
import { Leaderboard } from "./leaderboards.ts";
import { Leftover } from "./leftovers.ts";
import { Annotation, MetricLabel, NumberBlock, NumberPatch, Run } from "./results.ts";
import { Rating, Review, ReviewExperiment } from "./reviews.ts";
import { Candidate, Study } from "./studies.ts";
import { TracedCall } from "./traces.ts";

/** Every entity, under its table's name in camel case. */
export const ENTITIES = {
  project: Project,
  apiKey: ApiKey,
  session: Session,
  asset: Asset,
  datasetVersion: DatasetVersion,
  promptVersion: PromptVersion,
  modelVersion: ModelVersion,
  example: Example,
  versionExample: VersionExample,
  editedExample: EditedExample,
  image: Image,
  exampleImage: ExampleImage,
  runtime: Runtime,
  evaluationProvider: EvaluationProvider,
  study: Study,
  candidate: Candidate,
  experiment: Experiment,
  experimentProgress: ExperimentProgress,
  metric: Metric,
  run: Run,
  annotation: Annotation,
  metricLabel: MetricLabel,
  numberBlock: NumberBlock,
  numberPatch: NumberPatch,
  tracedCall: TracedCall,
  leaderboard: Leaderboard,
  review: Review,
  reviewExperiment: ReviewExperiment,
  rating: Rating,
  execution: Execution,
  worker: Worker,
  spending: Spending,
  codeCall: CodeCall,
  leftover: Leftover,
};

export type TableName = keyof typeof ENTITIES;

type Columns<Entity> = { [Key in keyof Entity as Key extends string ? Key : never]-?: Exclude<Entity[Key], undefined> };

/** A table's row. An entity and a plain row from Kysely both fit it. */
export type Row<Name extends TableName> = Columns<InferEntity<(typeof ENTITIES)[Name]>>;

/** The driver would send a JSON value as an array or as bare text, so Kysely takes one as a string. */
type Written<Value> = Value extends Date | string | number | boolean | null ? Value : string;

export type Tables = {
  [Name in TableName]: {
    [Key in keyof Row<Name>]: ColumnType<Row<Name>[Key], Written<Row<Name>[Key]> | undefined, Written<Row<Name>[Key]>>;
  };
};
