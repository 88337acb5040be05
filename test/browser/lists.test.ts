import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { activeDataset, activeModel, activePrompt, finishedStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

const namesIn = async (user, list) => (await user.cells(list)).map((row) => row[0]);

test("one of 60 studies is found by search or order, with the total and its id", async () => {
  const ids = [];
  for (let n = 10; n < 70; n++)
    ids.push((await assay.mutate("createStudy", { name: `Study ${n}` }, "study { id }")).id);
  const user = await visit(assay, "/studies");
  await user.expectText("60 in all");
  await user.click("Next");
  await user.choose("Order", "Name, A to Z");
  await expect.poll(async () => (await namesIn(user, "Studies"))[0]).toBe("Study 10");
  await user.fill({ "Search by name": "nothing" });
  await user.expectText("Nothing matches");
  await user.fill({ "Search by name": "DY 42" });
  await user.expectText("1 found");
  expect((await user.cells("Studies")).map((row) => [row[0], row.at(-1)])).toEqual([["Study 42", ids[32]]]);
  await user.expectAccessible();
});

test("datasets, prompts and models are searched in the same way, and examples are sorted and found by id", async () => {
  for (const name of ["wanted", "other"]) {
    await Promise.all([
      activeDataset(assay, 1, { name }),
      activePrompt(assay, "Hi", { name }),
      activeModel(assay, { name }),
    ]);
  }
  const user = await visit(assay, "/datasets");
  for (const list of ["Datasets", "Prompts", "Models"]) {
    await user.click(list);
    await user.table(list).waitFor();
    await user.fill({ "Search by name": "want" });
    await expect.poll(() => namesIn(user, list)).toEqual(["wanted"]);
  }
  const { id, exampleIds } = await createDataset(assay);
  await user.page.goto(`/datasets/${id}/examples`);
  await user.choose("Order", "Last added");
  await expect.poll(() => namesIn(user, "Examples")).toEqual(["q2", "q1", "q0"]);
  await user.page.goto(`/datasets/${id}/examples?search=${exampleIds[1]}`);
  await expect.poll(() => user.cells("Examples")).toEqual([["q1", "a1", exampleIds[1]]]);
});

test("outside experiments are searched, and ranked together", async () => {
  const dataset = await createDataset(assay, 20);
  for (const [name, accuracy] of [
    ["run weak", 0],
    ["run strong", 1],
    ["aside", 1],
  ] as const) {
    const experiment = await createExperiment(assay, dataset, { name });
    await experiment.record(dataset.exampleIds.map((_, example) => ({ example, scores: { accuracy } })));
  }
  const user = await visit(assay, `/datasets/${dataset.id}/experiments?search=run`);
  await user.expectText("2 found");
  for (const label of ["Pick #1 run weak", "Pick #2 run strong"]) await (await user.field(label)).check();
  await user.page.setViewportSize({ width: 1366, height: 200 });
  await user.table("Experiments").evaluate((table: any) => table.closest("section").scrollIntoView());
  await user.click("Rank");
  await expect
    .poll(async () => (await user.cells("Ranking")).map((row) => row[1]))
    .toEqual([expect.stringMatching(/strong\s+Winner/), "#1 run weak"]);
  expect((await user.table("Ranking").boundingBox()).y).toBeGreaterThan(0);
  await user.expectAccessible();
});

test("a ranking that names no winner says what to do about it, and the page can do it", async () => {
  const dataset = await createDataset(assay, 20);
  const runs = {
    weak: { scores: { accuracy: 0, f1: 0 } },
    strong: { scores: { accuracy: 1 } },
    down: { error: "No." },
  };
  const ids = [];
  for (const [name, run] of Object.entries(runs)) {
    const experiment = await createExperiment(assay, dataset, { name });
    await experiment.record(dataset.exampleIds.map((_, example) => ({ example, ...run })));
    ids.push(experiment.id);
  }
  const user = await visit(assay, `/datasets/${dataset.id}/experiments?ranked=1&picked=${ids.join()}`);
  await user.expectText("Every call of #3 down failed. Run it again, or unpick it");
  await (await user.field("Pick #3 down")).uncheck();
  await user.expectText("Score it, or name the metrics to rank on.");
  await user.choose("Metrics to rank on", "accuracy");
  await expect.poll(async () => (await user.cells("Ranking"))[0]?.[1]).toMatch(/strong\s+Winner/);
});

test("evaluation providers that share a name are told apart wherever one is chosen", async () => {
  for (const name of ["contains", "token_f1"]) {
    const input = { name: "Twin", type: "BUILTIN", metrics: [{ name }] };
    await assay.mutate("createEvaluationProvider", input, "evaluationProvider { id }");
  }
  const user = await visit(assay, "/evaluation-providers");
  await user.table("Evaluation providers").waitFor();
  const labels = await namesIn(user, "Evaluation providers");
  expect(new Set(labels.filter((label) => /^Twin #\d+$/.test(label))).size).toBe(2);
  await user.page.goto(
    `/studies/${(await assay.mutate("createStudy", { name: "Twins" }, "study { id }")).id}/candidates`,
  );
  await user.open("Add candidate");
  expect(await user.optionsOf("Evaluation providers")).toEqual(labels);
});

test("a study plots its earlier runs, joins only those that are alike, and is compared with them", async () => {
  const run = (datasetVersionId, prompt) =>
    finishedStudy(assay, { datasetVersionId, study: { name: "Nightly" }, candidates: [{ prompt }] });
  const first = await activeDataset(assay, 4, { name: "nightly" });
  await run(first, "Say {{question}}");
  await run(first, "{{question}}");
  const { id } = await run(await activeDataset(assay, 5, { name: "nightly" }), "{{question}}");
  const user = await visit(assay, `/studies/${id}`);
  await user.expectText(/Run 3: .*version/);
  await expect.poll(() => user.page.locator(".recharts-line-dots circle").count()).toBe(3);
  expect((await user.page.locator(".recharts-line-curve").first().getAttribute("d")).split("L")).toHaveLength(2);
  await user.expectAccessible();

  await user.click("Comparison");
  await user.choose("Compared with", "c1 (Nightly, #1)");
  await expect
    .poll(() => user.row("Metrics of c1 (Nightly, #1)", "exact_match").innerText())
    .toMatch(/1\.000\s+0\.000/);
});
