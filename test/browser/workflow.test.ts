import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

const NUMBERS = Array.from({ length: 30 }, (_, n) => n);
const CSV = [
  "question,answer,size",
  ...NUMBERS.map((n) => `What is twice ${n}?,${2 * n},${n < 10 ? "small" : "large"}`),
].join("\n");

/** The plain prompt gets the first 10 examples right. The careful one gets all but the first 2 right. */
function answer({ model, prompt }) {
  if (model === "judge") return JSON.stringify({ reason: "It speaks to the question.", score: 1 });
  const n = Number(/twice (\d+)/.exec(prompt)[1]);
  const isRight = prompt.includes("carefully") ? n >= 2 : n < 10;
  return `It is ${isRight ? 2 * n : 999}.`;
}

async function configureScoring(user, fake) {
  await user.click("Choose how to score");
  await user.open("New provider");
  await user.fill({ Name: "Arithmetic" });
  await user.click("Add numeric_match");
  await user.submit("Create");

  await user.open("New provider");
  await user.choose("Type", "LLM judge");
  await user.choose("Judge's provider", "OpenAI-compatible");
  await user.fill({ Name: "Judge", "Judge's model": "judge", URL: fake.url, "Timeout in seconds": 30 });
  await user.click("Add answer_relevance");
  await user.fill({ Weight: 0 });
  await user.click("Test connection");
  await user.expectText("The test passed");
  await user.expectAccessible();
  await user.submit("Create");
  await user.row("Evaluation providers", "answer_relevance").waitFor();
  await user.expectAccessible();
}

async function connectRuntimes(user, fake) {
  await user.click("Runtime connections");
  for (const [name, provider] of [
    ["Local", "OpenAI-compatible"],
    ["Spare", "OpenAI-compatible"],
    ["Claude", "Anthropic"],
  ]) {
    await user.open("New connection");
    await user.choose("Provider", provider);
    await user.fill({ Name: name, URL: fake.url, "Secret reference": "sk-a-raw-key" });
    await user.click("Test connection");
    await expect.poll(() => user.dialog.getByRole("alert").innerText()).toMatch(/env:\/\//);
    await user.fill({ "Secret reference": "", URL: "localhost" });
    await user.click("Create");
    await user.expectText("Give a full http or https URL");
    await user.click("Add a header");
    await user.fill({ URL: fake.url, "Name of header 1": "X-Team", "Value of header 1": name });
    await user.submit("Create");
  }
  await user.click("Test", user.row("Runtime connections", "Local"));
  await user.expectText("Local passed its test.");
  expect(fake.connectionTests.at(-1).headers["x-team"]).toBe("Local");
  const spare = user.page.getByRole("switch", { name: "Enable Spare" });
  await spare.press("Space");
  await expect.poll(() => spare.isChecked()).toBe(false);
  await user.expectAccessible();
}

async function judgeThroughRuntime(user, fake) {
  await user.click("Evaluation providers");
  await user.open("New provider");
  await user.choose("Type", "LLM judge");
  await user.choose("Runtime connection", "Claude");
  await user.fill({ Name: "Second opinion", "Judge's model": "judge" });
  await user.click("Add correctness");
  await user.submit("Create");
  expect(fake.connectionTests.at(-1)).toMatchObject({ format: "anthropic", headers: { "x-team": "Claude" } });
}

async function uploadDataset(user) {
  await user.click("Datasets");
  await user.open("Upload dataset");
  const chooser = user.page.waitForEvent("filechooser");
  await user.click("File");
  await (await chooser).setFiles({ name: "doubling.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) });
  expect(await (await user.field("Use of answer")).inputValue()).toBe("output");
  await (await user.field("Use of size")).selectOption("Metadata");
  await user.expectAccessible();
  await user.submit("Upload");
  await user.expectText("size (metadata)");
  await user.click("Freeze");
  await user.expectText("Frozen");
  await user.click("Next");
  await expect.poll(() => user.cells("Examples")).toHaveLength(5);
  await user.expectAccessible();
}

async function writePrompts(user) {
  await user.click("Prompts");
  for (const [button, text] of [
    ["New prompt", "Answer: {{question}}"],
    ["New version", "Answer carefully: {{question}}"],
    ["New version", "A draft: {{question}}"],
  ]) {
    await user.open(button);
    await user.fill({ ...(button === "New prompt" && { Name: "Solver" }), "Message 1": text });
    await user.submit("Create");
  }
  for (const version of ["Version 1", "Version 2"]) {
    await user.click("Activate", user.row("Versions", version));
    await user.row("Versions", version).getByText("Active", { exact: true }).waitFor();
  }
  await user.expectAccessible();
}

async function registerModel(user) {
  await user.click("Models");
  await user.open("Register model");
  await user.choose("Provider", "OpenAI-compatible");
  await user.fill({ Name: "Doubler", "Model id": "doubler", Input: 1000, Output: 2000 });
  await (await user.field("Lowest Top-p")).waitFor();
  await (await user.field("Top-p")).uncheck();
  await user.expectAccessible();
  await user.submit("Create");
  await user.click("Activate");
  await user.expectText(/^Active$/);
  await user.expectAccessible();
}

async function draftStudy(user) {
  await user.click("Studies");
  await user.open("Create study");
  await user.fill({ Name: "Does care help?", Objective: "Compare two prompts.", Owner: "Robin" });
  await user.submit("Create");
  await user.open("Add candidate");
  await user.fill({ Name: "plain", Temperature: 0.2 });
  expect(await user.optionsOf("Prompt")).toEqual(["Solver v2", "Solver v1"]);
  expect(await user.optionsOf("Runtime connection")).toEqual(["Local", expect.stringContaining("(judge)")]);
  await user.choose("Runtime connection", "Local");
  expect(await (await user.field("Top-p")).count()).toBe(0);
  await user.choose("Prompt", "Solver v1");
  await user.choose("Evaluation providers", "Arithmetic");
  await user.page.getByRole("option", { name: "Judge" }).click();
  await user.page.keyboard.press("Tab");
  await user.expectAccessible();
  await user.submit("Add");

  await user.open("Duplicate");
  await user.fill({ Name: "careful" });
  await user.choose("Prompt", "Solver v2");
  await user.submit("Add");
  await expect
    .poll(() => user.row("Candidates", "careful").innerText())
    .toMatch(/Solver v2.*Doubler v1.*Local.*Temperature 0.2/s);
  await user.expectAccessible();
}

async function runStudy(user, fake) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  fake.script = (request) =>
    request.model === "judge" || /twice \d\?/.test(request.prompt)
      ? answer(request)
      : released.then(() => answer(request));
  await user.open("Start study");
  await expect
    .poll(() => user.dialog.innerText())
    .toMatch(/Candidates\s+2\s+Examples\s+30\s+Model calls\s+60\s+Evaluations\s+60/);
  await user.expectText("What the judge will be asked");
  await user.expectAccessible();
  await user.submit("Confirm and start");
  await user.expectText("Live progress");
  await user.expectAccessible();
  release(null);
  await user.expectText("60 of 60 executed · 60 evaluated · 0 errors");
  await user.expectText("2 completed");
  await expect
    .poll(() => user.page.getByRole("tabpanel").innerText())
    .toMatch(/Success rate\s+100%.*Best score\s+0\.933.*Robin/s);
  await user.expectAccessible();
}

async function inspectResults(user) {
  await user.click("Runs");
  await user.page.getByRole("radio", { name: "careful" }).check();
  await user.expectText("0.933");
  await user.click("numeric_match");
  await expect
    .poll(async () => (await user.cells("Item results")).slice(0, 3).map((row) => row[3].split(/\s+/)))
    .toEqual([
      ["0", "999"],
      ["0", "999"],
      ["1", "4"],
    ]);
  await user.fill({ Filter: "output ==" });
  await user.page.getByRole("main").getByRole("alert").waitFor();
  await user.fill({ Filter: '"999" in output' });
  await expect.poll(() => user.cells("Item results")).toHaveLength(2);
  await user.choose("Metric to break down", "numeric_match");
  await user.choose("Break down by", "size");
  await expect
    .poll(async () => (await user.cells("Breakdown")).map((row) => row.slice(0, 3)))
    .toEqual([
      ["large", "20 of 20", "1.000"],
      ["small", "10 of 10", "0.800"],
    ]);
  await user.expectAccessible();

  await user.open("What is twice 1?");
  await expect
    .poll(() => user.dialog.innerText())
    .toMatch(/Answer carefully: What is twice 1\?.*It is 999\..*Reference\s+answer\s+2.*It speaks to the question\./s);
  await user.expectAccessible();
  await user.submit("Close");

  await user.click("Export matches");
  const download = user.page.waitForEvent("download");
  await user.page.getByRole("menuitem", { name: /JSONL/ }).click();
  expect((await readFile(await (await download).path(), "utf8")).trim().split("\n")).toHaveLength(2);
}

async function compare(user) {
  await user.click("Comparison");
  await expect
    .poll(() => user.row("Metrics of careful", "numeric_match").innerText())
    .toMatch(/Better\s+0\.333\s+0\.933\s+\+0\.600/);
  expect(await user.page.locator("ins").innerText()).toContain("carefully");
  expect(await user.row("Configuration", "(changed)").allInnerTexts()).toEqual([expect.stringMatching(/^Prompt/)]);
  await user.choose("Metric that changed", "numeric_match");
  await user.page.getByText("Only regressions (2)").click();
  await expect
    .poll(async () => (await user.cells("Examples side by side")).map((row) => row[0]))
    .toEqual(["What is twice 0?", "What is twice 1?"]);
  await user.expectAccessible();
  await user.page.getByText("Only improvements (20)").click();
  await expect.poll(() => user.cells("Examples side by side")).toHaveLength(20);
  await user.choose("Baseline", "careful");
  await user.expectText("Choose two different candidates");
}

async function rank(user) {
  await user.click("Leaderboard");
  await user.expectText("Winner: careful");
  await expect
    .poll(async () => (await user.cells("Ranking")).map((row) => row.slice(0, 3).join(" ")))
    .toEqual([expect.stringMatching(/^1 careful.* 0\.933/s), expect.stringMatching(/^2 plain.* 0\.333/s)]);
  await expect.poll(() => user.page.locator(".recharts-scatter-symbol").count()).toBe(4);
  await user.expectAccessible();
  await user.click("View lineage");
  await user.expectText("Solver v2");
  await user.expectAccessible();
  await user.click("Prompt Solver v2");
  await user.expectText("Changes since version 1");
}

async function archive(user) {
  await user.click("Studies");
  await user.click("Does care help?");
  await user.open("Archive");
  await user.submit("Archive");
  await user.click("Studies");
  await user.table("Studies").waitFor({ state: "detached" });
  await user.choose("Status", "Archived");
}

test("a person goes from an empty server to a ranked study by clicking alone", async () => {
  await using fake = await startFakeProvider(answer);
  const user = await visit(assay);
  await user.expectText("Run your first study");
  await user.expectAccessible();

  await configureScoring(user, fake);
  await connectRuntimes(user, fake);
  await judgeThroughRuntime(user, fake);
  await uploadDataset(user);
  await writePrompts(user);
  await registerModel(user);
  await draftStudy(user);
  await runStudy(user, fake);
  await inspectResults(user);
  await compare(user);
  await rank(user);
  await archive(user);

  await expect.poll(async () => (await user.cells("Studies"))[0]?.slice(1, 3)).toEqual(["Archived", "Robin"]);
  await user.expectAccessible();
});
