import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset } from "../support/experiments.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../support/fake-provider.ts";
import { cancel, gate, judgeOn, resume, SIDE_BY_SIDE, start } from "../support/running.ts";
import { activePrompt, draftStudy, finishedStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

const addCandidate = ({ id, candidates }, name) =>
  assay.mutate("addCandidate", { ...candidates[0].input, studyId: id, name }, "candidate { id }");

test("a list and an ended study follow what someone else does", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const user = await visit(assay, "/prompts");
  await user.expectText("No prompts yet");
  await activePrompt(assay, "Hi", { name: "from elsewhere" });
  await expect.poll(() => user.row("Prompts", "from elsewhere").count()).toBe(1);

  const study = await draftStudy(assay, { fake });
  await start(assay, study);
  await cancel(assay, study);
  await user.page.goto(`/studies/${study.id}`);
  await user.expectText("1 cancelled");
  fake.script = ({ prompt }) => prompt;
  await resume(assay, study);
  await user.expectText("1 completed");
});

test("an open plan follows a new candidate, and one that is out of date does not start", async () => {
  const study = await draftStudy(assay);
  const user = await visit(assay, `/studies/${study.id}`);
  const expectCalls = (count) =>
    expect.poll(() => user.dialog.innerText()).toMatch(new RegExp(`Model calls\\s+${count}\\s`));
  await user.open("Start study");
  await expectCalls(4);
  await addCandidate(study, "second");
  await expectCalls(8);

  // Typed input holds the page still.
  await user.fill({ Repetitions: 2 });
  await expectCalls(16);
  await addCandidate(study, "third");
  await user.click("Confirm and start");
  await user.expectText("nothing was started");
  await expectCalls(24);
  await user.submit("Confirm and start");
  await user.expectText("24 of 24 executed");
});

test("a new version leaves a later page of examples where it is", async () => {
  const { id } = await createDataset(assay, 30, { name: "paged" });
  const user = await visit(assay, `/datasets/${id}/examples`);
  await user.click("Next");
  await user.expectText("q29");
  await createDataset(assay, 2, { name: "paged" });
  await user.expectText("Version 2 is the current one");
  expect(await user.cells("Examples")).toHaveLength(5);
});

test("resuming a study that early stopping decided first shows the calls and the cost", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "good" ? prompt : "no"));
  const pricing = { inputUsdPerMillion: 1000, outputUsdPerMillion: 0 };
  const candidates = ["good", "bad"].map((name) => ({ name, pricing, parameters: { maxTokens: 5 } }));
  const start = { earlyStopping: { stopWhenDecided: true } };
  const { id, experimentIds } = await finishedStudy(assay, { fake, examples: 900, candidates, start });
  const { runCount } = await assay.node(experimentIds[0], "Experiment", "runCount");
  const user = await visit(assay, `/studies/${id}`);
  await user.open("Resume");
  await expect
    .poll(() => user.dialog.innerText())
    .toMatch(new RegExp(`Model calls\\s+${900 - runCount}\\s.*Further cost\\s+\\$\\d`, "s"));
  await user.fill({ "Budget in US dollars": 0.01 });
  await user.expectText("no room for another call");
  expect(await user.dialog.getByRole("button", { name: "Resume" }).isDisabled()).toBe(true);
  await user.expectAccessible();
});

test("each halt shows its reason and what to mend, while the rest still runs", async () => {
  const held = gate();
  await using fake = await startFakeProvider(async ({ model, prompt }) => {
    if (model === "slow") await held.opened;
    return model === "broke" || model === "judge" ? OUT_OF_QUOTA : prompt;
  });
  const candidates = ["broke", "judged", "slow"].map((name) => ({ name }));
  const options = {
    fake,
    examples: 1,
    candidates,
    runtime: { name: "Gateway", ...SIDE_BY_SIDE },
    evaluators: [judgeOn(fake, { name: "Strict" })],
  };
  const study = await draftStudy(assay, options);
  const user = await visit(assay, `/studies/${study.id}`);
  await start(assay, study);
  await expect
    .poll(() => user.cells("Halted"))
    .toEqual([
      ["broke", expect.stringMatching(/quota.*Model .*Runtime connection Gateway/s)],
      ["judged", expect.stringMatching(/quota.*Check:\s+Evaluation provider Strict/s)],
    ]);
  await user.expectAccessible();
  await user.click("Evaluation provider Strict");
  await user.page.waitForURL(/evaluation-providers/);
  held.open();
});
