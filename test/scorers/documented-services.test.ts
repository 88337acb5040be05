import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();
const lacksPython = spawnSync("python3", ["--version"]).status !== 0;

/** Runs one of the example servers on a free port, and gives its URL. */
async function serveExample(name) {
  const source = readFileSync(`examples/http/${name}.py`, "utf8");
  const child = spawn("python3", ["-c", source.replace(/900\d\)/, "0)")], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface(child.stdout), "line");
  return url;
}

test.skipIf(lacksPython)("the documented pipeline is scored by the documented service and by a judge", async () => {
  await using judge = await startFakeProvider(({ prompt }) => `{"score":${prompt.includes("five days") ? 1 : 0}}`);
  const brevity = { name: "brevity", options: { words: 3, output: "answer" }, direction: "HIGHER_IS_BETTER" };

  const study = await finishedStudy(assay, {
    examples: [{ input: { question: "How long do refunds take?" } }, { input: { question: "Is shipping free?" } }],
    fake: { url: await serveExample("pipeline") },
    runtime: { provider: "HTTP" },
    evaluators: [
      { type: "HTTP", baseUrl: await serveExample("scorer"), metrics: [brevity] },
      {
        type: "LLM_JUDGE",
        provider: "ANTHROPIC",
        model: "judge",
        baseUrl: judge.url,
        metrics: [{ name: "groundedness" }],
      },
    ],
  });

  expect(
    await assay.node(study.experimentIds[0], "Experiment", "annotationSummaries { annotationName meanScore }"),
  ).toEqual({
    annotationSummaries: [
      { annotationName: "brevity", meanScore: (3 / 4 + 1) / 2 },
      { annotationName: "groundedness", meanScore: 0.5 },
    ],
  });
});
