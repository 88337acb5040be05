/** A study's plan, for people. */
import { formatCount } from "../../base/numbers.ts";
import type { StudyUploadReply } from "../../rest/studies/upload.ts";
import type { PlanWatcher } from "../../sdk/run/plan.ts";
import type { StudyFile } from "../../sdk/study-file/read.ts";
import { remark } from "../output/print.ts";
import { formatCost, oneLine } from "../output/text.ts";

function describeCost(plan: StudyUploadReply["run_plan"], { reuseOutputs }: StudyFile["spec"]): string {
  const parts = Object.entries({
    prompts: plan.estimated_prompt_cost,
    replies: plan.estimated_completion_cost,
    scoring: plan.estimated_evaluation_cost,
  }).flatMap(([name, usd]) => (usd ? `${formatCost(usd)} for ${name}` : []));
  if (parts.length === 0) return "";
  const whole =
    plan.estimated_cost === null
      ? "The known costs are about"
      : `It will cost about ${formatCost(plan.estimated_cost)}:`;
  const basis = plan.is_cost_assumed ? " With no earlier runs to go by, the length of replies is a guess." : "";
  return `${whole} ${parts.join(", ")}.${basis}${reuseOutputs ? " Calls that are reused cost nothing." : ""}`;
}

function formatPlan(
  { run_plan: plan, dataset_name, dataset_version, selection }: StudyUploadReply,
  { name, spec }: StudyFile,
): string {
  const factors = [formatCount(plan.candidate_count, "candidate"), formatCount(plan.dataset_item_count, "example")];
  if (spec.repetitions && spec.repetitions > 1) factors.push(formatCount(spec.repetitions, "repetition"));
  const costs = [describeCost(plan, spec), spec.maxCostUsd ? `The budget is ${formatCost(spec.maxCostUsd)}.` : ""];
  const lines = [
    `${name}, on ${dataset_name} version ${dataset_version}${selection ? `: ${selection}` : ""}`,
    `${factors.join(" × ")} = ${formatCount(plan.model_invocation_count, "model call")}`,
    costs.filter(Boolean).join(" "),
    ...plan.reference_readings.map(
      ({ metric_name, reading }) => `${metric_name} reads the first reference as ${reading}`,
    ),
  ];
  return lines.filter(Boolean).map(oneLine).join("\n");
}

export const SHOW_PLAN: PlanWatcher = {
  onWarning: remark,
  onPlan: (reply, file) => remark(`${formatPlan(reply, file)}\n`),
};
