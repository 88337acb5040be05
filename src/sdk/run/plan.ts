/** Sends a study to the server, and reads its plan. No candidate is called. */
import { openAsBlob } from "node:fs";
import { basename } from "node:path";
import { FormData } from "undici";
import { AssayError } from "../../base/errors.ts";
import { oneLine } from "../../formats/one-line.ts";
import type { StudyUploadReply } from "../../rest/studies/upload.ts";
import type { Plan } from "../api.ts";
import { request, type Client } from "../client/client.ts";
import { afterImages } from "../client/send-images.ts";
import { describeCheckout } from "../git.ts";
import { withLine, type StudyFile } from "../study-file/read.ts";

export interface PlanWatcher {
  onWarning?: (warning: string) => void;
  /** For a plan that has no problems. */
  onPlan?: (reply: StudyUploadReply, file: StudyFile) => void;
}

async function upload(client: Client, file: StudyFile, planOnly: boolean): Promise<StudyUploadReply> {
  const imports = file.code.flatMap((piece) => piece.imports);
  const { dirty, ...origin } = await describeCheckout(
    file.source.functions ? null : file.source.file,
    file.ownFiles,
    imports,
  );
  const form = new FormData();
  form.set(
    "spec",
    JSON.stringify({ ...file.spec, metadata: { ...origin, ...file.spec.metadata, ...(dirty && { dirty }) } }),
  );
  form.set("plan_only", String(planOnly));
  if (file.datasetFile) form.set("file", await openAsBlob(file.datasetFile), basename(file.datasetFile));
  try {
    const response = await request(client, "/api/v1/experiments/upload", { method: "POST", body: form });
    return (await response.json()) as StudyUploadReply;
  } catch (error) {
    throw withLine(file.source, error);
  }
}

/** The server starts a problem with the candidate or the metric that it concerns. */
function locate(problem: string, { source, candidates, metrics }: StudyFile): string {
  const subjects = [
    ...candidates.map(({ name, prompt }) => ({ start: `The prompt of "${name}"`, path: prompt.path })),
    ...metrics.map(({ name }, index) => ({ start: `Metric "${name}"`, path: ["metrics", index] })),
  ];
  const subject = subjects.find(({ start }) => problem.startsWith(start));
  return subject ? source.mistake(subject.path, problem).message : `${source.file}: ${problem}`;
}

function planOf({ run_plan: plan }: StudyUploadReply): Plan {
  return {
    candidateCount: plan.candidate_count,
    datasetItemCount: plan.dataset_item_count,
    modelInvocationCount: plan.model_invocation_count,
    evaluationItemCount: plan.evaluation_item_count,
    estimatedCost: plan.estimated_cost,
    estimatedPromptCost: plan.estimated_prompt_cost,
    estimatedCompletionCost: plan.estimated_completion_cost,
    estimatedEvaluationCost: plan.estimated_evaluation_cost,
    isCostAssumed: plan.is_cost_assumed,
    referenceReadings: plan.reference_readings.map(({ metric_name, reading }) => ({
      metricName: metric_name,
      reading,
    })),
  };
}

type SendOptions = PlanWatcher & { planOnly: boolean };

async function send(client: Client, file: StudyFile, options: SendOptions) {
  const reply = await upload(client, file, options.planOnly);
  for (const warning of reply.warnings)
    options.onWarning?.(oneLine(`${file.datasetFile ?? file.source.file}: ${warning}`));
  const problems = reply.run_plan.problems.map((problem) => oneLine(locate(problem, file)));
  if (problems.length > 0) throw new AssayError("BAD_INPUT", [...problems, "No model was called."].join("\n"));
  options.onPlan?.(reply, file);
  return { plan: planOf(reply), id: reply.experiment?.experiment_id ?? "" };
}

/** Refuses a study whose plan has problems. Otherwise `id` is its draft's, unless only the plan was wanted. */
export function sendStudy(client: Client, file: StudyFile, options: SendOptions) {
  if (options.planOnly) return send(client, file, options);
  const check = () => send(client, file, { planOnly: true });
  return afterImages(client, file.imageFiles, { project: file.spec.project, check }, () => send(client, file, options));
}
