import { expect, test } from "vitest";
import { DEFAULT_MAX_CONCURRENCY, DEFAULT_TIMEOUT_MS } from "../../src/providers/endpoint.ts";
import { assayForFile } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { draftStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

/** Keeps the page's next request for that operation from the server, until the result is called. */
async function holdBack({ page }, operation) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName === operation) await promise;
    await route.continue();
  });
  return resolve;
}

test("a number field keeps what is typed, and uses it as meant or refuses it", async () => {
  const pricing = { inputUsdPerMillion: 1, outputUsdPerMillion: 1 };
  const { id } = await draftStudy(assay, { candidates: [{ name: "priced", pricing }] });
  const user = await visit(assay, `/studies/${id}`);
  await user.open("Start study");
  for (const [label, text, problem] of [
    ["Budget in US dollars", "1,500", "two ways"],
    ["Budget in US dollars", "50c", "not a number"],
    ["Repetitions", "1.5", "whole number"],
  ]) {
    await user.fill({ "Budget in US dollars": "", Repetitions: "" });
    await (await user.field(label)).pressSequentially(text);
    await user.click("Confirm and start");
    expect([await (await user.field(label)).inputValue(), await user.errorAt(label)]).toEqual([
      text,
      expect.stringContaining(problem),
    ]);
  }
  expect(await assay.node(id, "Study", "status")).toEqual({ status: "DRAFT" });
  await user.fill({ Repetitions: 2, "Budget in US dollars": "1e3" });
  await user.submit("Confirm and start");
  expect(await assay.node(id, "Study", "options { repetitions maxCostUsd }")).toEqual({
    options: { repetitions: 2, maxCostUsd: 1000 },
  });
});

test("a refusal stands at its field without the API's name for it, and goes with the next edit or result", async () => {
  await using fake = await startFakeProvider();
  const user = await visit(assay, "/runtimes");
  const alerts = () => user.dialog.getByRole("alert").allInnerTexts();
  await user.open("New connection");
  await user.choose("Provider", "OpenAI-compatible");
  await user.fill({ Name: "Local", URL: fake.url, "Secret reference": "sk-a-raw-key" });
  for (const button of ["Create", "Test connection"]) {
    await user.click(button);
    expect(await user.errorAt("Secret reference")).toMatch(/^Give a reference/);
    expect(await alerts()).toHaveLength(1);
  }
  await user.expectAccessible();

  const gone = await startFakeProvider();
  await gone[Symbol.asyncDispose]();
  await user.fill({ "Secret reference": "", URL: gone.url });
  expect(await alerts()).toEqual([]);
  await user.click("Create");
  await expect.poll(alerts).toEqual([expect.stringMatching(/nothing listens there\)\. Check the URL/)]);

  await user.fill({ URL: fake.url, "Timeout in seconds": 7, "Most calls at once": 2 });
  await user.click("Test connection");
  await user.expectText("The test passed");
  expect(await alerts()).toEqual([]);
  await user.submit("Create");

  await user.open("Edit");
  await user.fill({ "Timeout in seconds": "", "Most calls at once": "" });
  await user.submit("Save");
  const { runtimes } = await assay.query("{ runtimes { edges { node { timeoutMs maxConcurrency } } } }");
  expect(runtimes.edges).toEqual([
    { node: { timeoutMs: DEFAULT_TIMEOUT_MS, maxConcurrency: DEFAULT_MAX_CONCURRENCY } },
  ]);
});

test("a refusal unfolds the part of the form that hides its field", async () => {
  const { id } = await draftStudy(assay);
  const user = await visit(assay, `/studies/${id}/candidates`);
  await user.open("Duplicate");
  await user.dialog.getByText("More", { exact: true }).click();
  await user.fill({ "Extra parameters": '{"stream": true}' });
  await user.dialog.getByText("More", { exact: true }).click();
  await user.click("Add");
  await expect.poll(() => user.errorAt("Extra parameters")).toMatch(/^Mock models take no extra/);
});

test("a dialog asks before it drops typed text, and stays until its save has an outcome", async () => {
  const user = await visit(assay, "/prompts");
  const { keyboard } = user.page;
  await user.open("New prompt");
  await keyboard.press("Escape");
  await user.dialog.waitFor({ state: "detached" });

  await user.open("New prompt");
  await user.fill({ Name: "Long", Tools: '"none"', "Message 1": "An hour's work" });
  await keyboard.press("Escape");
  await user.expectText("Discard what you typed?");
  await keyboard.press("Enter");
  await keyboard.type("!");
  expect(await (await user.field("Message 1")).inputValue()).toBe("An hour's work!");

  const release = await holdBack(user, "CreatePromptVersion");
  await user.click("Create");
  await keyboard.press("Escape");
  expect(await user.dialog.getByRole("button", { name: "Close", disabled: false }).count()).toBe(0);
  release();
  expect(await user.errorAt("Tools")).toMatch(/^Give the value itself/);
  await user.click("Close");
  await user.submit("Discard");
});

test("Back asks before it drops typed text, and goes on once that is discarded", async () => {
  const user = await visit(assay, "/models");
  await user.click("Prompts");
  await user.open("New prompt");
  await user.fill({ "Message 1": "An hour's work" });
  await user.pressBack();
  await user.click("Keep editing");
  expect(await (await user.field("Message 1")).inputValue()).toBe("An hour's work");
  await user.pressBack();
  await user.submit("Discard");
  await user.page.waitForURL("/models");
});

test("a reload asks before it drops typed text, and a save that ends after Back opens nothing", async () => {
  const user = await visit(assay, "/models");
  const { page } = user;
  await user.click("Prompts");
  await user.open("New prompt");
  await user.fill({ Name: "Left behind", "Message 1": "{{question}}" });
  expect(await user.tryToReload()).toBe("beforeunload");

  const release = await holdBack(user, "CreatePromptVersion");
  await user.click("Create");
  // The first is held back, and the browser lets no page hold back the second.
  const held = page.waitForEvent("console");
  await page.evaluate("void navigation.addEventListener('navigateerror', () => console.log('held'))");
  await user.pressBack();
  await held;
  await page.goBack();
  const saved = page.waitForResponse((reply) => reply.request().postData()?.includes("CreatePromptVersion"));
  release();
  await (await saved).finished();
  await user.click("Prompts");
  await user.expectText("Left behind");
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe("/models");
});
