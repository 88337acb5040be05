import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { scriptedStudies } from "../support/verdicts.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();
const studies = await scriptedStudies(assay);

const mainText = (user) => user.page.getByRole("main").innerText();
const expectMain = (user, pattern) => expect.poll(() => mainText(user)).toMatch(pattern);

/** "flaky" is right whenever it answers, and "hidden" whenever it is scored. */
const troubled = await studies.run({
  steady: (n) => (n % 5 === 0 ? 0 : 1),
  flaky: (n) => (n % 4 === 0 ? "fails" : 1),
  hidden: (n) => (n % 4 === 0 ? "unscored" : 1),
});

async function pipeline(dataset, scores, input) {
  const experiment = await createExperiment(assay, dataset, input);
  await experiment.record(scores.map((accuracy, example) => ({ example, scores: { accuracy } })));
  await assay.mutate("endExperiment", { id: experiment.id }, "experiment { id }");
  return experiment;
}

test("failed calls lower the one score that every page shows, and a click lists them", async () => {
  const user = await visit(assay, `/studies/${troubled.id}/leaderboard`);
  expect(await user.row("Ranking", "flaky").last().innerText()).toMatch(/^2\s+flaky\s+0\.750/);
  await user.click("10 failed calls");
  await expectMain(user, /quality\s+0\.750.*10 failed calls\s+.*Refused\./s);
  await expect
    .poll(async () => (await user.cells("Item results")).map((row) => row[1].split(":")[0]))
    .toEqual(Array(10).fill("Failed"));
  await user.expectAccessible();

  await user.click("Compare with…");
  expect(await user.row("Experiments", "flaky").innerText()).toMatch(/0\.750/);
  const [steady, flaky] = troubled.experimentIds;
  await user.page.goto(
    new URL(`compare?experimentId=${steady}&experimentId=${flaky}&only=REGRESSED`, user.page.url()).href,
  );
  await expect
    .poll(async () => (await user.cells("Examples side by side"))[0]?.slice(2))
    .toEqual([expect.stringMatching(/^quality 1\s/), expect.stringMatching(/^quality 0\s.*Failed/s)]);
});

test("a candidate with too many failed scores has no score and no rank, and nobody wins", async () => {
  const user = await visit(assay, `/studies/${troubled.id}`);
  await expectMain(user, /Cannot tell\s+No winner is named.*10 errors · 10 failed scores/s);
  expect(await mainText(user)).not.toContain("Best score");
  await user.expectAccessible();
  await user.click("Leaderboard");
  await expect.poll(async () => (await user.cells("Ranking"))[2]?.slice(0, 3)).toEqual(["–", "hidden", "–"]);
  expect(await mainText(user)).not.toMatch(/Winner|Best|Pareto/);
  await user.click("10 failed scores on quality");
  await expectMain(user, /quality\s+–\s+No score: .*Mean of the scored ones only: 1\.000/s);
  await expect.poll(() => user.cells("Item results")).toHaveLength(10);
});

test("where every call failed, the study says so and why, also in the list", async () => {
  const { id } = await studies.run({ a: () => "fails", b: () => "fails" }, { examples: 10, study: { name: "Doomed" } });
  const user = await visit(assay, `/studies/${id}`);
  await expectMain(user, /Cannot tell\s+Every call failed\. Commonest reason: .*Refused\..*Success rate\s+0%/s);
  await user.click("Leaderboard");
  await expect.poll(async () => (await user.cells("Ranking")).map(([rank]) => rank)).toEqual(["–", "–"]);
  await user.click("Studies");
  expect(await user.row("Studies", "Doomed").innerText()).toContain("Cannot tell");
});

test("a partial experiment says so wherever its score shows", async () => {
  const dataset = await createDataset(assay, 4);
  await pipeline(dataset, [1, 0, 0, 0], { name: "whole" });
  await pipeline(dataset, [1], { name: "short" });
  const user = await visit(assay, `/datasets/${dataset.id}/experiments`);
  expect(await user.row("Experiments", "short").innerText()).toMatch(/Partial\s+1\.000.*Partial: 1 of 4 runs/s);
  await user.expectText(/A hollow point is partial.*#2 Partial: 1 of 4 runs/);
  await user.click("short");
  await expectMain(user, /accuracy\s+1\.000.*Partial: 1 of 4 runs/s);
});

test("the plot of a dataset's scores marks those that were scored in another way", async () => {
  const dataset = await createDataset(assay, 4);
  for (const strictness of [1, 2]) {
    const evaluators = [studies.service([{ name: "quality", direction: "HIGHER_IS_BETTER", options: { strictness } }])];
    await studies.run({ only: () => 1 }, { datasetVersionId: dataset.versionId, evaluators });
  }
  const user = await visit(assay, `/datasets/${dataset.id}/experiments`);
  await expectMain(user, /is left out\. #1 Its quality was scored in another way than #2's\.\n/);
});

test("a study's gate takes a baseline and thresholds, and its address keeps them", async () => {
  const { id } = await studies.run({ old: () => 1, new: (n) => (n === 0 ? 0 : 1) });
  const user = await visit(assay, `/studies/${id}/gate`);
  await user.choose("Baseline", "old");
  await expectMain(user, /Passed\s+#2 new against #1 old.*could have detected/s);
  await user.fill({ Value: "0,99", "On metric": "quality" });
  await user.page.keyboard.press("Enter");
  await user.expectText("a plain number");
  await user.fill({ Value: "0.99" });
  await user.page.keyboard.press("Enter");
  const failure = /Failed\s+#2 new against #1 old\s+quality is 0\.975, below the minimum of 0\.99/;
  await expectMain(user, failure);
  await user.expectAccessible();
  await user.page.reload();
  await user.click("Every metric and example, side by side");
  await user.table("Examples side by side").waitFor();
  await expectMain(user, failure);
  await user.click("Remove Minimum quality=0.99");
  await expectMain(user, /Passed\s+#2 new/);

  await user.page.goto(`${user.page.url()}&min=quality=high`);
  await user.expectText('"quality=high" is no threshold');
  await user.table("Examples side by side").waitFor();
  expect(await mainText(user)).not.toContain("Passed");
});

test("a pipeline is gated against its branch, and the command's link shows the command's verdict", async () => {
  const dataset = await createDataset(assay, 4);
  const main = await pipeline(dataset, [1, 1, 1, 0], { metadata: { branch: "main", commit: "abc1234" } });
  const next = await pipeline(dataset, [1, 1, 1, 0], { metadata: { branch: "topic" } });
  const user = await visit(assay, `/experiments/${next.id}`);
  await user.click("Gate");
  await user.choose("Baseline", "branch=main");
  await expectMain(user, /Passed.*An outside pipeline\s+Branch\s+main\s+Commit\s+abc1234\s+Run on/s);

  const report = join(await folderWith(), "report.md");
  await runAssay(["compare", main.id, next.id, "--min", "accuracy=0.9", "--markdown", report], {
    env: { ASSAY_URL: assay.url },
  });
  await user.page.goto(/side by side\]\((.+)\)/.exec(await readFile(report, "utf8"))[1]);
  await expectMain(user, /Failed\s+#2 pipeline against #1 pipeline\s+accuracy is 0\.750, below the minimum of 0\.9/);
});

test("a baseline whose name looks like metadata is found by that name", async () => {
  const dataset = await createDataset(assay, 4);
  await pipeline(dataset, [1, 1, 1, 0], { name: "lr=0.1" });
  const next = await pipeline(dataset, [1, 1, 1, 0], { name: "lr=0.2" });
  const user = await visit(assay, `/experiments/${next.id}`);
  await user.click("Gate");
  await user.fill({ Baseline: "lr=0.1" });
  await user.page.keyboard.press("Enter");
  await expectMain(user, /Passed\s+#2 lr=0\.2 against #1 lr=0\.1/);
});
