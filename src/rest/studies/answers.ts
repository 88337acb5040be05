/** What each route does. HTTP and MCP both come through `answer`. */
import type { EachOf, EarlyStoppingOptions, StartOptions } from "../../base/start-options.ts";
import { validate } from "../../base/validate.ts";
import type { Context } from "../../core/context.ts";
import { readStudyExperiments } from "../../core/experiments/read-experiments.ts";
import { applyStudy } from "../../core/studies/apply/apply-study.ts";
import { archiveStudy } from "../../core/studies/archive-study.ts";
import { addCandidate, removeCandidate } from "../../core/studies/candidates.ts";
import { createStudy } from "../../core/studies/create-study.ts";
import { cancelStudy } from "../../core/execution/cancel.ts";
import { resumeStudy } from "../../core/execution/resume-study.ts";
import { startStudy } from "../../core/execution/start-study.ts";
import { pageOfStudies } from "../../core/studies/numbered-pages.ts";
import { readStudyCandidates } from "../../core/studies/read-studies.ts";
import { planRun } from "../../core/studies/run-plan.ts";
import { withRestNames } from "../field-names.ts";
import { comparison, evaluations, leaderboard, regressions } from "./evidence.ts";
import { compareRuns, gateCandidates, gateRun } from "./gates.ts";
import { ROUTES, type InputOf, type ReplyOf, type RouteName } from "./routes.ts";
import { requireCandidateOf, requireStudy } from "./scope.ts";
import { candidateViewer, experimentViews, planView, studyView, studyViews } from "./views.ts";

type Answers = { [Name in RouteName]: (ctx: Context, input: InputOf<Name>) => Promise<ReplyOf<Name>> };

const ANSWERS: Answers = {
  async create(ctx, { name, description, metadata, project_id }) {
    return studyView(ctx, await createStudy(ctx, { name, objective: description, metadata, projectId: project_id }));
  },

  apply: async (ctx, { spec, project_id }) => studyView(ctx, await applyStudy(ctx, { spec, projectId: project_id })),

  async list(ctx, { status, project_id, page, page_size }) {
    const studies = await pageOfStudies(ctx, { status, projectId: project_id, page, first: page_size });
    return studyViews(ctx, studies);
  },

  get: async (ctx, input) => studyView(ctx, await requireStudy(ctx, input)),

  async addCandidate(ctx, input) {
    const { temperature, top_p, max_tokens, extra } = input.runtime_parameters ?? {};
    const candidate = await addCandidate(ctx, {
      studyId: input.experiment_id,
      name: input.candidate_name,
      promptVersionId: input.prompt_version_id,
      modelVersionId: input.model_version_id,
      datasetVersionId: input.dataset_version_id,
      runtimeId: input.runtime_connection_id,
      evaluationProviderIds: input.provider_installation_ids,
      parameters: { temperature, topP: top_p, maxTokens: max_tokens, extra },
      metadata: input.metadata,
    });
    const candidateView = await candidateViewer(ctx, [candidate]);
    return candidateView(candidate);
  },

  async candidates(ctx, input) {
    const study = await requireStudy(ctx, input);
    const [candidates = []] = await readStudyCandidates(ctx, [study.id]);
    return candidates.map(await candidateViewer(ctx, candidates));
  },

  async removeCandidate(ctx, input) {
    await requireCandidateOf(ctx, await requireStudy(ctx, input), input.candidate_id, "candidate_id");
    return studyView(ctx, await removeCandidate(ctx, { id: input.candidate_id }));
  },

  async runPlan(ctx, input) {
    const plan = await planRun(ctx, await requireStudy(ctx, input), {
      repetitions: input.repetitions,
      maxCostUsd: input.max_cost_usd,
    });
    return { experiment_id: input.experiment_id, ...planView(plan) };
  },

  async start(ctx, { experiment_id, repetitions, max_cost_usd, early_stopping, reuse_outputs }) {
    const earlyStopping =
      early_stopping &&
      ({
        alpha: early_stopping.alpha,
        stopWhenDecided: early_stopping.stop_when_decided,
        tolerance: early_stopping.tolerance,
      } satisfies EachOf<EarlyStoppingOptions>);
    const options = {
      repetitions,
      maxCostUsd: max_cost_usd,
      earlyStopping,
      reuseOutputs: reuse_outputs,
    } satisfies EachOf<StartOptions>;
    return studyView(ctx, await startStudy(ctx, { id: experiment_id, ...options }));
  },

  cancel: async (ctx, input) => studyView(ctx, await cancelStudy(ctx, { id: input.experiment_id })),

  async resume(ctx, { experiment_id, retry_failed, max_cost_usd }) {
    return studyView(
      ctx,
      await resumeStudy(ctx, { id: experiment_id, retryFailed: retry_failed, maxCostUsd: max_cost_usd }),
    );
  },

  archive: async (ctx, input) => studyView(ctx, await archiveStudy(ctx, { id: input.experiment_id })),

  async runs(ctx, input) {
    const study = await requireStudy(ctx, input);
    const [experiments = []] = await readStudyExperiments(ctx, [study.id]);
    return experimentViews(ctx, experiments);
  },

  evaluations,
  comparison,
  regressions,
  leaderboard,
  gate: gateCandidates,
  gateRun,
  compareRuns,
};

/** The core's names for inputs, where REST's are not simply the same in snake case. */
const FIELD_NAMES: Record<string, string> = {
  id: "experiment_id",
  studyId: "experiment_id",
  objective: "description",
  runtimeId: "runtime_connection_id",
  evaluationProviderIds: "provider_installation_ids",
  parameters: "runtime_parameters",
  first: "page_size",
  baselineId: "baseline_run_id",
  "change.metric": "metric_name",
};

const OWN_FIELD_NAMES: Partial<Record<RouteName, Record<string, string>>> = {
  addCandidate: { name: "candidate_name" },
  gateRun: { experimentId: "run_id" },
  removeCandidate: { id: "candidate_id" },
};

/** A route's body, for the fields of its path and its query or body together. */
export async function answer<Name extends RouteName>(ctx: Context, name: Name, given: unknown): Promise<ReplyOf<Name>> {
  const input = validate(ROUTES[name].input, given) as InputOf<Name>;
  try {
    return await ANSWERS[name](ctx, input);
  } catch (error) {
    throw withRestNames(error, { ...FIELD_NAMES, ...OWN_FIELD_NAMES[name] });
  }
}
