/** Core rows under REST's names, in which a study is an "experiment" and an experiment is a "run". */
import type { z } from "zod";
import { toId } from "../../base/ids.ts";
import { readWholeVersions } from "../../core/assets/datasets.ts";
import { readModelVersions } from "../../core/assets/models.ts";
import { readPromptVersions } from "../../core/assets/prompts.ts";
import type { Context } from "../../core/context.ts";
import { readActivityOf, type StudyActivity } from "../../core/execution/read-options.ts";
import type { Experiment } from "../../core/experiments/read-experiments.ts";
import { metadataLookup, readDescriptions } from "../../core/metadata.ts";
import { lookupOf } from "../../core/reading.ts";
import { readMetrics } from "../../core/scores/read-metrics.ts";
import { answerLatencyOf, summarise, type MetricSummary } from "../../core/scores/summary.ts";
import { readTroubles, type Trouble } from "../../core/scores/troubles.ts";
import { readOwners, type Candidate, type Study } from "../../core/studies/read-studies.ts";
import type { RunPlan } from "../../core/studies/run-plan.ts";
import type { candidateReply, experimentReply, runReply } from "./replies.ts";

export function planView(plan: RunPlan) {
  return {
    candidate_count: plan.candidateCount,
    dataset_item_count: plan.datasetItemCount,
    model_invocation_count: plan.modelInvocationCount,
    evaluation_item_count: plan.evaluationItemCount,
    evaluator_call_count: plan.evaluatorCallCount,
    estimated_cost: plan.estimatedCost,
    estimated_prompt_cost: plan.estimatedPromptCost,
    estimated_completion_cost: plan.estimatedCompletionCost,
    estimated_evaluation_cost: plan.estimatedEvaluationCost,
    is_cost_assumed: plan.isCostAssumed,
    judge_prompt: plan.judgePrompt,
    reference_readings: plan.referenceReadings.map(({ metricName, reading }) => ({ metric_name: metricName, reading })),
    problems: plan.problems,
  };
}

export async function studyViews(ctx: Context, studies: readonly Study[]) {
  const ids = studies.map(({ id }) => id);
  const [activityOf, owners, objectives, metadataOf] = await Promise.all([
    readActivityOf(ctx, ids),
    readOwners(ctx, studies),
    readDescriptions(ctx, ids, "study"),
    metadataLookup(ctx, "study", studies),
  ]);
  return studies.map((study, at): z.output<typeof experimentReply> => ({
    ...toStudyView(study, activityOf(study.id)),
    description: objectives[at] ?? null,
    owner: owners[at] ?? null,
    metadata: metadataOf(study),
  }));
}

export async function studyView(ctx: Context, study: Study) {
  return (await studyViews(ctx, [study]))[0] as z.output<typeof experimentReply>;
}

function toStudyView(study: Study, activity: StudyActivity) {
  return {
    experiment_id: toId("Study", study.id),
    project_id: toId("Project", study.projectId),
    name: study.name,
    status: study.status,
    end_reason: study.endReason,
    wait_reason: activity.waitReason,
    spent_usd: activity.spentUsd,
    held_usd: activity.heldUsd,
    possibly_billed_usd: activity.possiblyBilledUsd,
    created_at: study.createdAt.toISOString(),
    updated_at: study.updatedAt.toISOString(),
  };
}

/** Reads what the candidates refer to, and gives the function that shows one of them. */
export async function candidateViewer(ctx: Context, candidates: readonly Candidate[]) {
  const idsIn = (column: `${"prompt" | "model" | "dataset"}VersionId`) => candidates.map((each) => each[column]);
  const listIds = idsIn("datasetVersionId");
  const [promptOf, modelOf, datasetOf, metadataOf] = await Promise.all([
    readPromptVersions(ctx, idsIn("promptVersionId")).then(lookupOf),
    readModelVersions(ctx, idsIn("modelVersionId")).then(lookupOf),
    readWholeVersions(ctx, listIds).then((versions) => lookupOf(versions, listIds)),
    metadataLookup(ctx, "candidate", candidates),
  ]);
  return (candidate: Candidate): z.output<typeof candidateReply> => {
    const prompt = promptOf(candidate.promptVersionId);
    const model = modelOf(candidate.modelVersionId);
    const dataset = datasetOf(candidate.datasetVersionId);
    const { temperature, topP, maxTokens, extra } = candidate.parameters;
    return {
      candidate_id: toId("Candidate", candidate.id),
      experiment_id: toId("Study", candidate.studyId),
      candidate_name: candidate.name,
      prompt_id: toId("Prompt", prompt.assetId),
      prompt_version: prompt.number,
      prompt_version_id: toId("PromptVersion", prompt.id),
      model_id: toId("Model", model.assetId),
      model_version: model.number,
      model_version_id: toId("ModelVersion", model.id),
      dataset_id: toId("Dataset", dataset.assetId),
      dataset_version: dataset.number,
      dataset_version_id: toId("DatasetVersion", dataset.id),
      provider_installation_ids: candidate.evaluationProviderIds.map((id) => toId("EvaluationProvider", id)),
      runtime_connection_id: candidate.runtimeId === null ? null : toId("Runtime", candidate.runtimeId),
      runtime_parameters: { temperature, top_p: topP, max_tokens: maxTokens, ...(extra && { extra }) },
      metadata: metadataOf(candidate),
      created_at: candidate.createdAt.toISOString(),
    };
  };
}

function experimentView(
  experiment: Experiment,
  metrics: MetricSummary[],
  troubles: Trouble[],
): z.output<typeof runReply> {
  const { studyId, candidateId, startedAt, endedAt } = experiment;
  if (studyId === null || candidateId === null) throw new Error(`Experiment ${experiment.id} is in no study`);
  return {
    run_id: toId("Experiment", experiment.id),
    experiment_id: toId("Study", studyId),
    candidate_id: toId("Candidate", candidateId),
    candidate_name: experiment.name,
    status: experiment.status,
    started_at: startedAt?.toISOString() ?? null,
    completed_at: endedAt?.toISOString() ?? null,
    duration_ms: startedAt && endedAt && endedAt.getTime() - startedAt.getTime(),
    failure_reason: experiment.failureReason,
    total_item_count: experiment.totalCount,
    completed_item_count: experiment.executedCount,
    evaluated_item_count: experiment.evaluatedCount,
    failed_item_count: experiment.errorCount,
    latency_ms: answerLatencyOf(experiment),
    scores: metrics.map(({ name, score, scoreInterval, caveat }) => ({
      metric_name: name,
      score,
      confidence_interval: scoreInterval,
      caveat,
    })),
    troubles: troubles.map(({ kind, metricName, count, commonestReason }) => ({
      kind,
      metric_name: metricName,
      count,
      commonest_reason: commonestReason,
    })),
  };
}

export async function experimentViews(ctx: Context, experiments: readonly Experiment[]) {
  const metrics = await readMetrics(
    ctx,
    experiments.map(({ id }) => id),
  );
  const troubles = await readTroubles(ctx, experiments);
  return Promise.all(
    experiments.map(async (experiment, at) =>
      experimentView(experiment, await summarise(ctx.db, experiment, metrics[at] ?? []), troubles[at] ?? []),
    ),
  );
}
