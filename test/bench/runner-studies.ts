/** Studies for the runner's benchmarks: one `contains` metric, against a fake provider in this process. */
import { setTimeout as sleep } from "node:timers/promises";
import { draftStudy, numberedExamples } from "../support/studies.ts";

export async function until(isMet, intervalMs = 5) {
  while (!(await isMet())) await sleep(intervalMs);
}

/** `calls` are spread over the candidates. */
export function prepareStudy(rig, fake, calls, { candidates = [{}], runtime = {} } = {}) {
  const examples = numberedExamples(calls / candidates.length);
  return draftStudy(rig, { examples, fake, runtime, candidates, evaluators: [{ metrics: [{ name: "contains" }] }] });
}

/** From the request that starts it until the study has ended, with every result and its leaderboard stored. */
export async function timeStudy(rig, { id }, calls) {
  const start = performance.now();
  await rig.mutate("startStudy", { id }, "study { id }");
  await until(async () => (await rig.node(id, "Study", "status")).status !== "RUNNING", 40);
  const seconds = (performance.now() - start) / 1000;
  const { status, progress } = await rig.node(id, "Study", "status progress { evaluatedCount }");
  if (status !== "COMPLETED" || progress.evaluatedCount !== calls) {
    throw new Error(`The study is ${status}, with ${progress.evaluatedCount} of ${calls} runs scored.`);
  }
  return { start, perSecond: calls / seconds };
}
