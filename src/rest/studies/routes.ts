/**
 * The routes under /api/v1/experiments, as data: the HTTP app, the OpenAPI document and the MCP tools all read it. In
 * REST's words an "experiment" is the core's study, and a "run" is the core's experiment.
 */
import { z } from "zod";
import type { Json } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { describeOption } from "../../base/start-options.ts";
import { STUDY_STATUSES } from "../../base/vocabulary.ts";
import * as replies from "./replies.ts";

export interface Route {
  method: "get" | "post" | "delete";
  /** Below `STUDIES_PATH`. Each `{name}` is one of the input's fields. */
  path: string;
  status?: 201 | 202;
  summary: string;
  /** The fields that are not in the path come from the query of a GET, and from the body of a POST. */
  input: z.ZodObject;
  reply: z.ZodType;
}

export const STUDIES_PATH = "/api/v1/experiments";

export function pathFields({ path }: Route): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
}

/** A misspelt field is refused: ignoring `max_cost` would start a study with no budget. */
function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no field "${issue.keys[0]}". The fields are: ${Object.keys(shape).join(", ")}.`
        : undefined,
  });
}

const text = (meaning: string) => z.string("Give this field, as text.").describe(meaning);
const wholeNumber = z.coerce.number("Give a whole number.").int().min(1, "Give 1 or more.");
/** The core checks it: a zod record would copy it, and lose its key order. */
const anyObject = (meaning: string) => z.any().meta({ type: "object", description: meaning }) as z.ZodType<Json, Json>;
const dollars = z.number().nullish().describe(describeOption("maxCostUsd"));

const study = { experiment_id: text("The experiment's id.") };
const pair = {
  baseline_candidate_id: text("The candidate to compare against."),
  comparison_candidate_id: text("Another candidate of the same experiment."),
};
/** The core refuses a larger one, as it does for GraphQL. */
const pageSize = {
  page_size: wholeNumber.default(25).meta({ maximum: LIMITS.pageSize, description: "Rows in a page." }),
};
const paging = { page: wholeNumber.default(1).describe("From 1."), ...pageSize };

const run = { run_id: text("A run of any experiment, or an outside pipeline's.") };
const thresholds = (meaning: string) =>
  z
    .array(fields({ metric: z.string(), value: z.number() }))
    .nullish()
    .describe(meaning);
const criteria = {
  baseline_run_id: text("The run to compare with.").nullish(),
  baseline_name: text("Or the name of a candidate of the same experiment.").nullish(),
  baseline_metadata: anyObject('Or such as {"branch": "main"}, for the newest fit earlier run that has it.').optional(),
  min: thresholds("It fails below these."),
  max: thresholds("It fails above these."),
  max_drop: thresholds("It fails where it is worse than the baseline by more."),
};

export const ROUTES = {
  create: {
    method: "post",
    path: "",
    status: 201,
    summary: "Creates an experiment in DRAFT.",
    input: fields({
      name: text("What people call it."),
      description: text("What it is to find out.").nullish(),
      metadata: anyObject("Your own notes. Its `owner` names the owner.").optional(),
      project_id: text("By default the key's project, else the default one.").nullish(),
    }),
    reply: replies.experimentReply,
  },
  apply: {
    method: "post",
    path: "/apply",
    status: 201,
    summary:
      "Creates an experiment in DRAFT from a spec, with its dataset, prompts, models and metrics, or else stores nothing.",
    input: fields({
      spec: anyObject(
        'A study file as JSON, such as {"name": "Tone", "dataset": "Tickets", "prompts": {"short": "Briefly: {{question}}"}, ' +
          '"models": ["openai/gpt-4.1-mini"], "judge": "openai/gpt-4.1", "metrics": ["token_f1", "correctness"], "maxCostUsd": 2}. ' +
          "Every prompt runs with every model. It names no files: dataset is a dataset's name, a dataset version's id, " +
          'or {"name": "Tickets", "examples": [{"question": "...", "answer": "..."}]}.',
      ),
      project_id: text("By default the spec's project, else the key's, else the default one.").nullish(),
    }),
    reply: replies.experimentReply,
  },
  list: {
    method: "get",
    path: "",
    summary: "Lists experiments, newest first. A page that is not full is the last.",
    input: fields({
      status: z
        .preprocess((value) => (typeof value === "string" ? value.toUpperCase() : value), z.enum(STUDY_STATUSES))
        .optional()
        .describe("By default, all but ARCHIVED."),
      project_id: text("By default, every project that the key sees.").optional(),
      ...paging,
    }),
    reply: z.array(replies.experimentReply),
  },
  get: {
    method: "get",
    path: "/{experiment_id}",
    summary: "Gives one experiment: its name, objective, owner and status.",
    input: fields(study),
    reply: replies.experimentReply,
  },
  addCandidate: {
    method: "post",
    path: "/{experiment_id}/candidates",
    status: 201,
    summary: "Adds a candidate to an experiment in DRAFT.",
    input: fields({
      ...study,
      candidate_name: text("Unique within the experiment."),
      prompt_version_id: text("An ACTIVE prompt version."),
      model_version_id: text("An ACTIVE model version."),
      dataset_version_id: text("An ACTIVE or FROZEN dataset version, the same for every candidate."),
      provider_installation_ids: z.array(z.string(), "Give a list of ids.").describe("Enabled evaluation providers."),
      runtime_connection_id: text("An enabled runtime of the model's provider. A mock needs none.").nullish(),
      runtime_parameters: fields({
        temperature: z.number().nullish(),
        top_p: z.number().nullish(),
        max_tokens: z.int().nullish(),
        extra: anyObject("Further fields of the provider's request body.").optional(),
      }).nullish(),
      metadata: anyObject("Your own notes.").optional(),
    }),
    reply: replies.candidateReply,
  },
  candidates: {
    method: "get",
    path: "/{experiment_id}/candidates",
    summary: "Lists an experiment's candidates, each with its prompt, model, dataset, evaluators and parameters.",
    input: fields(study),
    reply: z.array(replies.candidateReply),
  },
  removeCandidate: {
    method: "delete",
    path: "/{experiment_id}/candidates/{candidate_id}",
    summary: "Takes a candidate out of an experiment in DRAFT.",
    input: fields({ ...study, candidate_id: text("The candidate's id.") }),
    reply: replies.experimentReply,
  },
  runPlan: {
    method: "get",
    path: "/{experiment_id}/run-plan",
    summary: "Says how many calls starting an experiment would make, and which problems stand in the way.",
    input: fields({
      ...study,
      repetitions: wholeNumber.optional().describe("How often each example is run. By default its spec's, else 1."),
      max_cost_usd: z.coerce.number().optional().describe("A cap, which is a problem where it cannot be kept."),
    }),
    reply: replies.runPlanReply,
  },
  start: {
    method: "post",
    path: "/{experiment_id}/run",
    status: 202,
    summary:
      "Starts an experiment whose run plan has no problems, and pays for its calls. Options left out are its spec's.",
    input: fields({
      ...study,
      repetitions: z.int().nullish().describe(describeOption("repetitions")),
      max_cost_usd: dollars,
      early_stopping: fields({
        alpha: z.number().nullish().describe(describeOption("alpha")),
        stop_when_decided: z.boolean().nullish().describe(describeOption("stopWhenDecided")),
        tolerance: z.number().nullish().describe(describeOption("tolerance")),
      })
        .nullish()
        .describe(`${describeOption("earlyStopping")} Give {} for the defaults.`),
      reuse_outputs: z.boolean().nullish().describe(describeOption("reuseOutputs")),
    }),
    reply: replies.experimentReply,
  },
  cancel: {
    method: "post",
    path: "/{experiment_id}/cancel",
    summary: "Cancels a running experiment, and keeps what has finished.",
    input: fields(study),
    reply: replies.experimentReply,
  },
  resume: {
    method: "post",
    path: "/{experiment_id}/resume",
    status: 202,
    summary: "Continues an experiment that has ended, and pays for no successful call twice.",
    input: fields({
      ...study,
      retry_failed: z.boolean().nullish().describe("Also repeat failed calls and scores. True by default."),
      max_cost_usd: dollars,
    }),
    reply: replies.experimentReply,
  },
  archive: {
    method: "post",
    path: "/{experiment_id}/archive",
    summary: "Hides an experiment that is not running from the default list.",
    input: fields(study),
    reply: replies.experimentReply,
  },
  runs: {
    method: "get",
    path: "/{experiment_id}/runs",
    summary: "Lists an experiment's runs, with their status, scores, counts and what went wrong.",
    input: fields(study),
    reply: z.array(replies.runReply),
  },
  evaluations: {
    method: "get",
    path: "/{experiment_id}/runs/{run_id}/evaluations",
    summary: "Gives a page of one run's results: each example's input, output, latency and scores.",
    input: fields({ ...study, run_id: text("The id of one of the experiment's runs."), ...paging }),
    reply: replies.evaluationsReply,
  },
  comparison: {
    method: "get",
    path: "/{experiment_id}/comparison",
    summary: "Compares two candidates on every metric. Read each metric's verdict.",
    input: fields({ ...study, ...pair }),
    reply: replies.comparisonReply,
  },
  regressions: {
    method: "get",
    path: "/{experiment_id}/regressions",
    summary: "Gives the examples on which the comparison candidate lost to the baseline, with both outputs.",
    input: fields({
      ...study,
      ...pair,
      metric_name: text("By default, the metric that weighs most in the ranking.").optional(),
      after: text("The last page's next_cursor.").optional(),
      ...pageSize,
    }),
    reply: replies.regressionsReply,
  },
  leaderboard: {
    method: "get",
    path: "/{experiment_id}/leaderboard",
    summary:
      "Gives the verdict and the ranking that were taken when an experiment last ended, with the reason for each place.",
    input: fields(study),
    reply: replies.leaderboardReply,
  },
  gate: {
    method: "post",
    path: "/{experiment_id}/gate",
    summary: "Holds each candidate to a baseline, to bounds or to both: PASS, FAIL or CANNOT_TELL. It changes nothing.",
    input: fields({ ...study, ...criteria }),
    reply: replies.gatesReply,
  },
  gateRun: {
    method: "post",
    path: "/runs/{run_id}/gate",
    summary: "Holds one run to a baseline, to bounds or to both: PASS, FAIL or CANNOT_TELL. It changes nothing.",
    input: fields({ ...run, ...criteria }),
    reply: replies.gateReply,
  },
  compareRuns: {
    method: "get",
    path: "/runs/{run_id}/comparison",
    summary: "Compares two runs on one dataset, also of different experiments. Read each metric's verdict.",
    input: fields({ ...run, baseline_run_id: text("The run to compare against.") }),
    reply: replies.runComparisonReply,
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
export type InputOf<Name extends RouteName> = z.output<(typeof ROUTES)[Name]["input"]>;
export type ReplyOf<Name extends RouteName> = z.output<(typeof ROUTES)[Name]["reply"]>;
