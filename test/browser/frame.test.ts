import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { spawnServer } from "../support/cli.ts";
import { createDatabase } from "../support/database.ts";
import { finishedStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();
const AWAY = "The server cannot be reached, so";

test("while the server is away a dialog keeps its text, and every page comes back by itself", async () => {
  const database = ["--database-url", await createDatabase()];
  await using server = await spawnServer(database);
  const tolerated = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket connection|status of 503|dynamically imported|preload/;
  const [writer, browser] = [await visit(server, "/prompts", { tolerated }), await visit(server, "/", { tolerated })];
  await writer.open("New prompt");
  await writer.fill({ Name: "Kept", "Message 1": "An hour's work" });
  await browser.page.getByRole("heading", { name: "Studies" }).waitFor();

  await server.stop("SIGTERM");
  await writer.expectText(AWAY);
  await writer.click("Create");
  await writer.expectText("Check that it is running");
  // A second try at reading has then come and gone.
  for (const _ of [1, 2])
    await writer.page.waitForEvent("requestfailed", (request) => /Session/.test(request.postData()));
  await browser.click("Models");
  await browser.expectText("It will open once the server is back");

  await using _restarted = await spawnServer([...database, "--port", new URL(server.url).port]);
  await browser.page.getByRole("heading", { name: "Models" }).waitFor();
  await writer.page.getByText(AWAY).waitFor({ state: "detached" });
  await writer.submit("Create");
  await expect.poll(() => writer.page.getByRole("main").innerText()).toMatch(/Kept.*An hour's work/s);
});

test("a link into another project makes that the current one", async () => {
  const project = await assay.mutate("createProject", { name: "other" }, "project { id }");
  const study = await assay.mutate("createStudy", { name: "Elsewhere", projectId: project.id }, "study { id }");
  const user = await visit(assay, `/studies/${study.id}`);
  const current = async () => (await user.field("Project")).inputValue();
  await expect.poll(current).toBe("other");
  await user.choose("Project", "default");
  await expect.poll(current).toBe("default");
  await user.page.goBack();
  await expect.poll(current).toBe("other");
});

test("on a phone the menu folds away, works by keyboard, and no page is wider than the screen", async () => {
  const study = { objective: "a_long_word_".repeat(9) };
  const { id } = await finishedStudy(assay, { study, candidates: [{ name: "one" }, { name: "two" }] });
  const { dataset } = (await assay.node(id, "Study", "datasetVersion { dataset { id } }")).datasetVersion;
  await assay.mutate("renameDataset", { id: dataset.id, name: "a_long_name_".repeat(9) }, "dataset { id }");
  const user = await visit(assay, `/studies/${id}`);
  const { page } = user;
  await page.setViewportSize({ width: 390, height: 800 });
  async function expectFits() {
    await page.getByRole("heading", { level: 1 }).waitFor();
    await page.getByLabel("Loading").first().waitFor({ state: "detached" });
    expect.soft(await page.evaluate("document.documentElement.scrollWidth"), page.url()).toBe(390);
    expect((await page.getByRole("main").boundingBox()).y).toBeLessThan(64);
  }
  for (const tab of ["Candidates", "Runs", "Comparison", "Leaderboard", "Gate", "Overview"]) {
    await page.getByRole("tab", { name: tab }).click();
    await expectFits();
  }
  await user.click("one");
  await page.getByRole("heading", { name: "one", level: 1 }).waitFor();
  await expectFits();
  const lists = ["Studies", "Reviews", "Datasets", "Prompts", "Models", "Evaluation providers", "Runtime connections"];
  for (const name of [...lists, "Projects and keys"]) {
    await page.getByRole("button", { name: "Menu" }).press("Enter");
    await page.getByRole("navigation").getByRole("link", { name }).press("Enter");
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await expectFits();
    expect(await page.evaluate("document.activeElement.id")).toBe("main");
  }
  await user.expectAccessible();
});
