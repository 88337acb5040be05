import { AssayError } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { formatCount } from "../../base/numbers.ts";
import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import { formatCost, oneLine } from "../output/text.ts";
import type { StudyFile } from "../study-file/read.ts";

const PLAN = graphql(`
  query Plan($id: ID!, $repetitions: Int!) {
    node(id: $id) {
      __typename
      ... on Study {
        runPlan(repetitions: $repetitions) {
          candidateCount
          datasetItemCount
          modelInvocationCount
          evaluationItemCount
          estimatedPromptCost
          problems
        }
      }
    }
  }
`);

export type Plan = Awaited<ReturnType<typeof readPlan>>;

/** The server starts a problem with the candidate or the metric that it concerns. */
function locate(problem: string, { source, candidates, metrics }: StudyFile): string {
  const subjects = [
    ...candidates.map(({ name, prompt }) => ({ start: `The prompt of "${name}"`, path: prompt.path })),
    ...metrics.map(({ name }, index) => ({ start: `Metric "${name}"`, path: ["metrics", index] })),
  ];
  const subject = subjects.find(({ start }) => problem.startsWith(start));
  return subject ? source.mistake(subject.path, problem).message : `${source.file}: ${problem}`;
}

/** Refuses a study whose plan has problems. */
export async function readPlan(client: Client, id: string, file: StudyFile) {
  const { node } = await query(client, PLAN, { id, repetitions: file.repetitions ?? 1 });
  if (node?.__typename !== "Study") throw notFound("Study");
  const { problems, ...plan } = node.runPlan;
  if (problems.length === 0) return plan;
  const lines = problems.map((problem) => oneLine(locate(problem, file)));
  throw new AssayError("BAD_INPUT", [...lines, "No model was called."].join("\n"));
}

export function formatPlan(plan: Plan, file: StudyFile, datasetVersion: number): string {
  const factors = [formatCount(plan.candidateCount, "candidate"), formatCount(plan.datasetItemCount, "example")];
  if (file.repetitions && file.repetitions > 1) factors.push(formatCount(file.repetitions, "repetition"));
  const costs = [
    plan.estimatedPromptCost ? `Prompts will cost about ${formatCost(plan.estimatedPromptCost)}.` : "",
    file.maxCostUsd ? `The budget is ${formatCost(file.maxCostUsd)}.` : "",
  ];
  const lines = [
    `${file.name}, on ${file.dataset.name} version ${datasetVersion}`,
    `${factors.join(" × ")} = ${formatCount(plan.modelInvocationCount, "model call")}`,
    costs.filter(Boolean).join(" "),
  ];
  return lines.filter(Boolean).map(oneLine).join("\n");
}
