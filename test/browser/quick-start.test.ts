import { readFile } from "node:fs/promises";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { startAssay } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { agreeable, callsTo, ended, gate } from "../support/running.ts";
import { activeModel, activePrompt } from "../support/studies.ts";
import { visit } from "./user.ts";

const SECRET = "sk-only-the-server-knows-this";
process.env.ASSAY_SECRET_QUICK = SECRET;
const fake = await startFakeProvider(agreeable);
afterAll(fake.close);

const rows = Array.from({ length: 12 }, (_, n) => `q${n},q${n},note ${n}`);
const CSV = ["question,answer,remark", ...rows].join("\n");

/** The first page of an empty server, then the quick start with a file dropped on it. */
async function begin() {
  const assay = await startAssay();
  onTestFinished(assay.stop);
  const user = await visit(assay);
  const { page } = user;
  await user.click("Start from a file");
  const dataTransfer = await page.evaluateHandle(
    `{ const held = new DataTransfer(); held.items.add(new File([${JSON.stringify(CSV)}], "quiz.csv")); held }`,
  );
  await page.getByLabel("File", { exact: true }).dispatchEvent("drop", { dataTransfer });
  await user.table("Preview").waitFor();
  const group = (name) => page.getByRole("group", { name, exact: true });
  const fieldIn = (name, label) => group(name).getByLabel(label).and(page.locator("input, textarea"));
  async function chooseProvider(name, option) {
    await fieldIn(name, "Provider").click();
    await page.getByRole("option", { name: option }).click();
  }
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { assay, ...user, group, fieldIn, chooseProvider, button };
}

async function studiesOf(assay) {
  const { data } = await assay.send(
    "{ studies { edges { node { id name options { maxCostUsd } progress { costUsd } datasetVersion { id } } } } }",
  );
  return data.studies.edges.map(({ node }) => node);
}

test("from an empty server to a study: a plan first, a try that is not paid for twice, and a file for assay run", async () => {
  const { assay, ...user } = await begin();
  const { page, fieldIn } = user;
  await page.getByLabel("Use of remark").selectOption("none");
  await fieldIn("Prompt 1", "Message 1").last().fill("{{question}}");
  await user.click("Add a prompt");
  await fieldIn("Prompt 2", "Message 1").last().fill("Say: {{qestion}}");
  await user.click("Add exact_match");
  await user.click("Add correctness");
  for (const [name, model] of Object.entries({ "Model 1": "parrot", Judge: "judge" })) {
    await user.chooseProvider(name, /compatible/i);
    await user.group(name).getByText("More settings").click();
    const values = { "Model id": model, URL: fake.url, "Secret reference": "env://ASSAY_SECRET_QUICK" };
    for (const [label, value] of Object.entries(values)) await fieldIn(name, label).fill(value);
    for (const price of [/^Input/, /^Output/]) await fieldIn(name, price).fill("1");
  }
  await user.fill({ "Budget in US dollars": "2" });
  await user.click("Show the plan");
  await user.expectText(/^Budget: Nothing limits .* Give it max tokens/);
  expect(await user.tryToReload()).toBe("beforeunload");
  await fieldIn("Model 1", "Max tokens").fill("50");
  await user.group("correctness").getByText("Options").click();
  await fieldIn("correctness", "maxTokens").fill("50");
  await user.click("Show the plan");

  await user.expectText("{{qestion}} has no value in 12 of 12 examples");
  expect(await user.button("Try on 5 examples").isDisabled()).toBe(true);
  expect(await user.button("Run on 12 examples").isDisabled()).toBe(true);
  await fieldIn("Prompt 2", "Message 1").last().fill("Say: {{question}}");
  await user.button("Run on 12 examples").waitFor({ state: "detached" });
  await user.click("Show the plan");
  await user.expectText("Say: q0");
  expect(await page.getByRole("main").getByRole("alert").allInnerTexts()).toEqual([]);
  await user.expectText(/A try makes 10 model calls, for about \$/);
  expect([await studiesOf(assay), callsTo(fake, "parrot")]).toEqual([[], []]);

  const held = gate();
  fake.script = (request) => held.opened.then(() => agreeable(request));
  await user.click("Try on 5 examples");
  await user.button("Stop").waitFor();
  expect(await user.button("Run on 12 examples").isDisabled()).toBe(true);
  held.open();
  await user.expectText("Completed");
  const tried = await user.cells("Tried examples");
  expect(tried).toHaveLength(5);
  for (const [input, , first, second] of tried) {
    expect(first).toMatch(new RegExp(`^${input}\\s+exact_match 1`));
    expect(second).toMatch(new RegExp(`^Say: ${input}\\s+exact_match 0`));
  }
  expect(await page.getByRole("main").innerText()).not.toMatch(/winner|leads/i);
  expect(callsTo(fake, "parrot")).toHaveLength(10);
  await user.expectAccessible();
  await user.open(`Say: ${tried[0][0]}`);
  await user.expectText("Messages sent");
  await user.submit("Close");
  await user.fill({ "Budget in US dollars": "0.000001" });
  await user.click("Show the plan");
  expect(await user.errorAt("Budget in US dollars")).toMatch(/^The tries have already used \$/);
  await user.fill({ "Budget in US dollars": "2" });
  // The prompts that the try stored are this screen's own, so it does not ask about their names.
  await user.click("Show the plan");

  const [download] = await Promise.all([page.waitForEvent("download"), user.click("Save as a study file")]);
  const file = await readFile(await download.path(), "utf8");
  expect(file).not.toContain(SECRET);
  expect(parse(file)).toMatchObject({ maxCostUsd: 2, dataset: { file: "quiz.csv", input: ["question"] } });

  await user.click("Run on 12 examples");
  await page.getByRole("heading", { name: "quiz", exact: true }).waitFor();
  const [whole, trial] = await studiesOf(assay);
  expect([whole, trial]).toMatchObject([
    { name: "quiz", options: { maxCostUsd: 2 - trial.progress.costUsd } },
    { name: "Try on 5 examples: quiz", options: { maxCostUsd: 2 } },
  ]);
  expect(trial.progress.costUsd).toBeGreaterThan(0);
  await ended(assay, whole);
  const paidCalls = () => ["parrot", "judge"].map((model) => callsTo(fake, model).length);
  expect(paidCalls()).toEqual([24, 24]);
  for (const name of ["Datasets", "quiz", "Experiments"]) await user.click(name);
  await user.expectText(/A hollow point is partial.*#1 On a sample of 5\./);

  const gateOf = async (input) =>
    (await assay.node(whole.id, "Study", `gate(input: ${input}) { gates { verdict notes baseline { id } } }`)).gate
      .gates[0];
  expect(await gateOf("{ baselineMetadata: {} }")).toMatchObject({ verdict: "CANNOT_TELL", baseline: null });
  const { candidates } = await assay.node(trial.id, "Study", "candidates { experiment { id } }");
  expect(await gateOf(`{ baselineId: "${candidates[0].experiment.id}" }`)).toMatchObject({
    verdict: "CANNOT_TELL",
    notes: expect.arrayContaining(["The baseline ran on 5 of 12 examples: a sample of 5."]),
  });

  // Nothing is called again only if the file gives the same examples, prompts, models and judge.
  const cwd = await folderWith({ "study.yaml": file, "quiz.csv": CSV });
  const run = await runAssay(["run", "study.yaml", "--json"], { cwd, env: { ASSAY_URL: assay.url } });
  expect(run.code, run.stderr).toBe(0);
  expect(JSON.parse(run.stdout).leaderboard.map(({ candidate }) => candidate)).toEqual(["Prompt 1", "Prompt 2"]);
  expect((await studiesOf(assay))[0].datasetVersion).toEqual(whole.datasetVersion);
  expect(paidCalls()).toEqual([24, 24]);
});

test("a refusal is shown where it belongs, nothing can be saved or run until it is mended, and the keyboard will do", async () => {
  const { assay, ...user } = await begin();
  const { page, fieldIn } = user;
  const refusalIn = (name) => user.group(name).getByRole("alert").innerText();
  await fieldIn("Prompt 1", "Message 1").last().fill("{{question}}");
  await user.chooseProvider("Model 1", /compatible/i);
  const values = { "Model id": "echo", URL: fake.url, "Secret reference": SECRET };
  for (const [label, value] of Object.entries(values)) await fieldIn("Model 1", label).fill(value);
  await user.click("Show the plan");
  await user.expectText("Add at least one metric.");

  await user.click("Add contains");
  await user.click("Show the plan");
  expect(await user.errorAt("Secret reference")).toMatch(/^Give a reference, never the key itself/);
  expect(await user.button("Save as a study file").count()).toBe(0);

  await user.chooseProvider("Model 1", /mock/i);
  await user.click("Add a prompt");
  await fieldIn("Prompt 2", "Prompt name").fill("Prompt 1");
  await user.click("Show the plan");
  expect(await refusalIn("Prompt 2")).toBe("Another prompt has this name.");
  await page.keyboard.press("End");
  await activePrompt(assay, "Someone else's", { name: "Prompt 1 again" });
  await page.keyboard.type(" again");
  await page.keyboard.press("Enter");
  await user.expectText('A prompt named "Prompt 1 again" exists.');
  await page.getByLabel("Add a version to the existing prompt").press("Space");
  await page.keyboard.press("Enter");
  await user.expectText("The first example, as it will be sent");

  const focused = () => page.locator(":focus").innerText();
  for (let presses = 0; (await focused()) !== "Run on 12 examples"; presses++) {
    expect(presses).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "quiz", exact: true }).waitFor();
  expect((await ended(assay, (await studiesOf(assay))[0])).status).toBe("COMPLETED");
});

test("all that was given outlives a visit to another page, and a name that another model has is asked about", async () => {
  const { assay, ...user } = await begin();
  const { page, fieldIn } = user;
  await activeModel(assay, { name: "echo", provider: "OPENAI", providerModelId: "gpt-4.1" });
  await activeModel(assay, { name: "kept", provider: "MOCK", providerModelId: "echo" });
  await page.getByLabel("Use of remark").selectOption("none");
  expect(await user.tryToReload()).toBe("beforeunload");
  await fieldIn("Prompt 1", "Message 1").last().fill("Say {{question}}");
  await user.chooseProvider("Model 1", /mock/i);
  await fieldIn("Model 1", "Model id").fill("echo");
  await user.click("Add contains");

  await user.click("Models");
  await user.table("Models").waitFor();
  expect([await page.title(), await user.table("Preview").count()]).toEqual(["Models · Assay", 0]);
  expect(await user.tryToReload()).toBe("beforeunload");
  await page.goBack();
  await user.click("Show the plan");
  expect(await user.errorAt("Model name")).toMatch(/^A model named "echo" exists\./);
  expect(await page.getByLabel("Use of remark").inputValue()).toBe("none");
  await page.getByLabel("Add a version to the existing model").check();
  await user.click("Show the plan");
  await user.expectText("Say q0");

  await user.fill({ "Model name": "kept" });
  await user.click("Show the plan");
  await user.click("Run on 12 examples");
  await page.getByRole("heading", { name: "quiz", exact: true }).waitFor();
  await page.goBack();
  await user.expectText("Choose or drop");
  expect(await fieldIn("Prompt 1", "Message 1").last().inputValue()).toBe("");
});
