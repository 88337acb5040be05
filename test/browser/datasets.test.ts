import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { workbookOf } from "../support/dataset-files.ts";
import { edit, examplesOf, questionsOf } from "../support/datasets.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { rowsWith } from "../support/postgres.ts";
import { draftStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

async function runDraft(user, callCount) {
  await user.open("Start study");
  await (await user.field("Reuse earlier outputs")).check();
  await user.submit("Confirm and start");
  await user.expectText(`${callCount} of ${callCount} executed · ${callCount} evaluated`);
  await user.expectText("2 completed");
}

async function chooseExamples(user, split, size) {
  await user.open("Choose examples");
  await (await user.field("Splits")).press("Backspace");
  await user.choose("Splits", split);
  await user.page.keyboard.press("Tab");
  await user.fill({ "Sample size": size });
  await user.expectAccessible();
  await user.submit("Choose");
}

async function correctReferences(user) {
  await user.click("Runs");
  await user.page.getByRole("radio", { name: "good" }).check();
  await user.row("Item results", "private").first().waitFor();
  const questions = (await user.cells("Item results")).map(([question]) => question);
  for (const [at, question] of questions
    .filter((text) => text.split(" ")[1] % 3 === 0)
    .slice(0, 3)
    .entries()) {
    await user.open(question);
    await user.click("Correct this reference", user.dialog);
    await user.fill({ answer: question });
    if (at === 0) await user.expectAccessible();
    await user.click("Keep this edit");
    await user.page.keyboard.press("Escape");
    await user.dialog.waitFor({ state: "detached" });
  }
  await user.expectText("3 unsaved edits to tickets");
  await user.open("Review and save");
  await user.expectAccessible();
  await user.submit("Save as one version");
}

test("a workbook is divided, sampled, corrected, confirmed and deleted", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "good" ? prompt : "no idea"));
  const callCount = () => fake.requests.filter(({ prompt }) => prompt.startsWith("private")).length;
  const rows = Array.from({ length: 100 }, (_, n) => [`private ${n}`, n % 3 === 0 ? "typo" : `private ${n}`]);
  const user = await visit(assay, "/datasets");

  await user.open("Upload dataset");
  const buffer = workbookOf([["question", "answer"], ...rows]);
  await user.dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "tickets.xlsx", mimeType: "application/zip", buffer });
  await user.table("Preview").waitFor();
  await user.submit("Upload");
  await user.click("Freeze");
  await user.expectText("Frozen");
  await user.click("Splits");
  const splitsPage = user.page.url();
  await user.open("Divide at random");
  await user.expectAccessible();
  await user.submit("Divide");
  await user.row("Splits", "test").waitFor();

  const { dataset } = await assay.query(
    `{ dataset: node(id: "${splitsPage.split("/").at(-2)}") { ... on Dataset { latestVersion { id } } } }`,
  );
  const candidates = [{ name: "good" }, { name: "bad" }];
  const study = await draftStudy(assay, { fake, candidates, datasetVersionId: dataset.latestVersion.id });
  await user.page.goto(`/studies/${study.id}/candidates`);
  await chooseExamples(user, "dev (80 examples, used by 0 studies)", 50);
  await user.expectText("50 of 100 examples: split dev, a sample of 50");
  await runDraft(user, 100);
  await correctReferences(user);

  await user.click("Candidates");
  await user.click("Copy onto version 3 of the dataset");
  await runDraft(user, 100);
  expect(callCount()).toBe(100);

  await user.click("Candidates");
  await user.click("Copy to a new study");
  await chooseExamples(user, "test (20 examples, used by 0 studies)", "");
  await runDraft(user, 40);
  await user.expectText("20 of 100 examples: split test");

  await user.page.goto(splitsPage);
  await expect
    .poll(() => user.cells("Splits"))
    .toEqual([
      ["dev", "80", "2", "0"],
      ["test", "20", "1", "0"],
    ]);
  await user.click("Changes");
  await user.expectText("0 added · 3 changed · 0 removed");
  await user.expectAccessible();
  await user.open("Rename");
  await user.fill({ Name: "cases" });
  await user.submit("Rename");
  await user.page.getByRole("heading", { name: "cases" }).waitFor();
  await user.open("Delete");
  await user.expectText("6 experiments, with 240 runs");
  await user.expectAccessible();
  await user.submit("Delete for good");
  expect(await rowsWith(assay.databaseUrl, "private")).toEqual({});
});

test("edits gather, outlast a reload, and are not lost to someone else's", async () => {
  const dataset = await createDataset(assay, 12, { name: "shared" });
  const other = await createDataset(assay, [{ input: { question: "from a run" } }]);
  const experiment = await createExperiment(assay, other);
  const [runId] = await experiment.record([{ output: "its answer" }]);
  const user = await visit(assay, `/experiments/${experiment.id}?run=${runId}`);
  await user.click("Add to a dataset", user.dialog);
  await user.choose("Dataset", "shared");
  await user.click("Keep this edit");
  await user.expectText("Kept with your unsaved edits");

  await user.page.goto(`/datasets/${dataset.id}/examples`);
  await (await user.field("Search")).fill("Q1");
  await user.page.keyboard.press("Enter");
  await user.expectText("3 of 12 examples");
  await user.open("q10");
  await user.submit("Remove");
  await user.open("q11");
  await user.click("Edit");
  await user.fill({ answer: "mine", Splits: "hard" });
  await user.page.keyboard.press("Enter");
  await user.expectAccessible();
  await user.submit("Keep this edit");
  await user.page.reload();
  await user.row("Examples", "mine").getByText("Changed").waitFor();
  await user.expectAccessible();

  await edit(assay, dataset.versionId, {
    change: [{ exampleId: dataset.exampleIds[10], output: { answer: "theirs" } }],
  });
  await user.open("Review and save");
  await user.expectText("Version 2 was saved while you were editing");
  await user.click("Save on top of version 2");
  await user.expectText("Someone else has changed or removed the marked example");
  await user.click("Undo", user.table("Unsaved edits").locator("[data-highlighted]"));
  await user.submit("Save on top of version 2");
  const { latestVersion } = await assay.node(dataset.id, "Dataset", "latestVersion { id }");
  const saved = (await examplesOf(assay, latestVersion.id)).slice(10);
  expect(questionsOf(saved)).toEqual(["q10", "q11", "from a run"]);
  expect(saved.map(({ output, splits }) => [output.answer, ...splits])).toEqual([
    ["theirs"],
    ["mine", "hard"],
    ["its answer"],
  ]);

  await user.open("q1");
  await user.click("Edit");
  await user.fill({ Splits: "mine" });
  await user.page.keyboard.press("Enter");
  await user.page.keyboard.press("Tab");
  await user.submit("Keep this edit");
  await edit(assay, latestVersion.id, { change: [{ exampleId: dataset.exampleIds[1], splits: ["theirs"] }] });
  await user.open("Review and save");
  await user.click("Save on top of version 4");
  await user.row("Unsaved edits", "q1").getByText("Conflict").waitFor();
});

test("editing an example again keeps someone else's change of its splits, or is a conflict", async () => {
  const dataset = await createDataset(assay, 2, { name: "moved" });
  const user = await visit(assay, `/datasets/${dataset.id}/examples`);
  async function keep(question, fields) {
    await user.open(question);
    await user.click("Edit");
    await user.fill(fields);
    await user.page.keyboard.press("Tab");
    await user.submit("Keep this edit");
  }
  await keep("q0", { Splits: "mine" });
  await keep("q1", { answer: "fixd" });
  const change = dataset.exampleIds.map((exampleId) => ({ exampleId, splits: ["theirs"] }));
  await edit(assay, dataset.versionId, { change });
  await user.page.reload();
  await user.row("Examples", "fixd").getByText("theirs").waitFor();
  await keep("q0", { answer: "also mine" });
  await keep("q1", { answer: "fixed" });

  await user.open("Review and save");
  await user.click("Save on top of version 2");
  await user.row("Unsaved edits", "q0").getByText("Conflict").waitFor();
  await user.click("Undo", user.row("Unsaved edits", "q0"));
  await user.submit("Save on top of version 2");
  const { latestVersion } = await assay.node(dataset.id, "Dataset", "latestVersion { id }");
  const saved = await examplesOf(assay, latestVersion.id);
  expect(saved.map(({ splits }) => splits)).toEqual([["theirs"], ["theirs"]]);
  expect(saved[1].output).toEqual({ answer: "fixed" });
});
