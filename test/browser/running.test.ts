import { expect, test } from "vitest";
import { spawnServer } from "../support/cli.ts";
import { assayForFile } from "../support/assay.ts";
import { createDatabase } from "../support/database.ts";
import { clientOf } from "../support/client.ts";
import { OUT_OF_QUOTA, rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { SIDE_BY_SIDE } from "../support/running.ts";
import { SAMPLE_SPEC } from "../support/specs.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

/** A model that echoes the examples below a number, and holds back the rest until that number is raised. */
async function startGatedProvider(limit) {
  let gate = Promise.withResolvers<void>();
  const fake = await startFakeProvider(async ({ prompt }) => {
    while (Number(prompt.slice(1)) >= limit) await gate.promise;
    return prompt;
  });
  function raiseTo(higher) {
    limit = higher;
    gate.resolve();
    gate = Promise.withResolvers();
  }
  return Object.assign(fake, { raiseTo });
}

async function startedStudy(client, options) {
  const study = await draftStudy(client, { examples: 4, runtime: SIDE_BY_SIDE, ...options });
  await client.mutate("startStudy", { id: study.id }, "study { id }");
  return study;
}

test("the list shows what is running now, until it ends", async () => {
  await using fake = await startGatedProvider(1);
  const user = await visit(assay);
  await user.page.getByRole("heading", { name: "Studies" }).waitFor();
  await startedStudy(assay, { fake, study: { name: "Watched" } });
  await expect.poll(() => user.row("Running now", "Watched").innerText()).toMatch(/1 of 4/);
  await user.expectAccessible();
  fake.raiseTo(4);
  await user.table("Running now").waitFor({ state: "detached" });
  await expect.poll(() => user.row("Studies", "Watched").innerText()).toMatch(/Completed/);
});

test("the overview follows every step, though no status changes", async () => {
  await using fake = await startGatedProvider(0);
  const { id } = await startedStudy(assay, { fake, examples: 8 });
  const user = await visit(assay, `/studies/${id}`);
  for (let count = 0; count <= 8; count++) {
    fake.raiseTo(count);
    await expect.poll(() => user.page.getByRole("tabpanel").innerText()).toContain(`${count} of 8 executed`);
  }
});

test("progress is right after a reload, and a study can be cancelled and resumed", async () => {
  await using fake = await startGatedProvider(1);
  const pricing = { inputUsdPerMillion: 100_000, outputUsdPerMillion: 0 };
  const { id } = await startedStudy(assay, { fake, candidates: [{ name: "gated", pricing }] });
  const user = await visit(assay, `/studies/${id}`);
  await user.expectText("1 of 4 executed");
  fake.raiseTo(2);
  await user.expectText("2 of 4 executed");
  await user.page.reload();
  await expect
    .poll(() => user.page.getByRole("tabpanel").innerText())
    .toMatch(/Cost so far\s+\$2\.00.*2 of 4 executed.*Active: gated/s);

  await user.open("Cancel study");
  await user.submit("Cancel study");
  await user.expectText("1 cancelled");
  await user.open("Resume");
  await user.submit("Resume");
  fake.raiseTo(3);
  await user.expectText("3 of 4 executed");
  fake.raiseTo(4);
  await user.expectText("1 completed");
});

test("an open page says when the server is away, and catches up when it is back", async () => {
  await using fake = await startGatedProvider(1);
  const database = ["--database-url", await createDatabase()];
  await using server = await spawnServer(database);
  const { id } = await startedStudy(clientOf(server.url), { fake });
  const user = await visit(server, `/studies/${id}`, {
    tolerated: /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket connection|status of 503/,
  });
  await user.expectText("1 of 4 executed");

  await server.stop("SIGTERM");
  await user.expectText("The server cannot be reached");
  await user.expectText("1 of 4 executed");
  await using _restarted = await spawnServer([...database, "--port", new URL(server.url).port]);
  fake.raiseTo(3);
  await user.expectText("3 of 4 executed");
  await expect.poll(() => user.page.getByText("The server cannot be reached").count()).toBe(0);
  fake.raiseTo(4);
  await user.expectText("1 completed");
});

test("the Runs tab keeps up as it is told to, and remembers that", async () => {
  await using fake = await startGatedProvider(1);
  const { id } = await startedStudy(assay, { fake });
  const user = await visit(assay, `/studies/${id}/runs`);
  await expect.poll(() => user.cells("Item results")).toHaveLength(1);
  fake.raiseTo(2);
  await expect.poll(() => user.cells("Item results")).toHaveLength(2);

  await user.page.getByText("Off", { exact: true }).click();
  await user.page.clock.install();
  await user.page.reload();
  await expect.poll(() => user.cells("Item results")).toHaveLength(2);
  const requests = [];
  user.page.on("request", (request) => request.url().endsWith("/graphql") && requests.push(request));
  fake.raiseTo(3);
  await expect
    .poll(async () => (await assay.node(id, "Study", "progress { executedCount }")).progress.executedCount)
    .toBe(3);
  await user.page.clock.runFor(60_000);
  expect([requests.length, (await user.cells("Item results")).length]).toEqual([0, 2]);

  await user.page.getByText("10 s", { exact: true }).click();
  await user.page.clock.runFor(10_000);
  await expect.poll(() => user.cells("Item results")).toHaveLength(3);
  fake.raiseTo(4);
});

test("a finished study is copied to a draft, without the candidates that are no longer eligible", async () => {
  const { id, candidates } = await finishedStudy(assay, {
    candidates: [{ name: "kept", parameters: { maxTokens: 7 } }, { name: "retired" }],
  });
  await assay.mutate("archiveAssetVersion", { id: candidates[1].input.promptVersionId }, "version { id }");
  const user = await visit(assay, `/studies/${id}/candidates`);
  await user.click("Copy to a new study");
  await user.expectText("retired was left out");
  await user.expectText(/^Draft$/);
  await expect.poll(() => user.cells("Candidates")).toEqual([expect.arrayContaining(["kept", "Max tokens 7"])]);
});

test("a study that its budget ended says why it has no winner, and leads to what it did find", async () => {
  await using fake = await startFakeProvider(({ prompt }) => prompt);
  const pricing = { inputUsdPerMillion: 100_000, outputUsdPerMillion: 0 };
  const candidates = ["a", "b"].map((name) => ({ name, pricing }));
  const { id } = await finishedStudy(assay, { fake, examples: 40, candidates, start: { maxCostUsd: 20 } });
  const user = await visit(assay, `/studies/${id}/leaderboard`);
  await user.expectText(/cost cap/);
  await user.expectText(/No winner is named/);
  await user.expectAccessible();
  await user.click("Compare the results so far");
  expect(await user.page.getByRole("row").filter({ hasText: "Cost per run" }).innerText()).toMatch(/\$1\.00\s+\$1\.00/);
});

test("a ranking names the candidates that it leaves out", async () => {
  await using fake = await startFakeProvider(({ prompt }) => (prompt.startsWith("broke") ? OUT_OF_QUOTA : prompt));
  const candidates = [{ name: "fine" }, { name: "halted", prompt: "broke {{question}}" }];
  const { id } = await finishedStudy(assay, { fake, candidates });
  const user = await visit(assay, `/studies/${id}/leaderboard`);
  expect(await user.page.getByRole("alert").innerText()).toBe("Not ranked, for lack of results: halted.");
});

test("a plan with a problem cannot be started", async () => {
  const { id } = await draftStudy(assay, { candidates: [{ prompt: "{{missing}}" }] });
  const user = await visit(assay, `/studies/${id}`);
  await user.open("Start study");
  expect(await user.dialog.getByRole("alert").innerText()).toContain("missing");
  expect(await user.dialog.getByRole("button", { name: "Confirm and start" }).isDisabled()).toBe(true);
  await user.expectAccessible();
});

test("the Start dialog's options reach the study, and a halt shows its reason", async () => {
  await using fake = await startFakeProvider(() => OUT_OF_QUOTA);
  const { id } = await draftStudy(assay, {
    fake,
    candidates: ["a", "b"].map((name) => ({
      name,
      pricing: { inputUsdPerMillion: 1, outputUsdPerMillion: 1 },
      parameters: { maxTokens: 10 },
    })),
  });
  const user = await visit(assay, `/studies/${id}`);
  await user.open("Start study");
  for (const label of ["Reuse earlier outputs", "Stop losers early", "End once one candidate is left"])
    await (await user.field(label)).check();
  await user.fill({ Alpha: 5 });
  await user.click("Confirm and start");
  await user.expectText("Give 0.5 or less.");
  expect(await (await user.field("Alpha")).inputValue()).toBe("5");
  // Only the server refuses zero.
  await user.fill({ Alpha: 0 });
  await user.click("Confirm and start");
  await user.dialog.getByRole("alert").waitFor();
  await user.fill({ Tolerance: " " });
  expect(await (await user.field("End once one candidate is left")).isEnabled()).toBe(true);
  await user.fill({ "Budget in US dollars": "." });
  await user.page.keyboard.press("Enter");
  await user.expectText('"." is not a number');
  await user.fill({ Repetitions: 3, "Budget in US dollars": 2.5, Alpha: 0.01, Tolerance: 0.02 });
  await expect.poll(() => user.dialog.innerText()).toMatch(/Model calls\s+24/);
  await user.submit("Confirm and start");
  await user.expectText(/^Failed$/);
  const { options } = await assay.node(
    id,
    "Study",
    "options { repetitions maxCostUsd reuseOutputs earlyStopping { alpha stopWhenDecided tolerance } }",
  );
  expect(options).toEqual({
    repetitions: 3,
    maxCostUsd: 2.5,
    reuseOutputs: true,
    earlyStopping: { alpha: 0.01, stopWhenDecided: true, tolerance: 0.02 },
  });
  await user.click("Runs");
  await expect
    .poll(async () => (await user.cells("Experiments"))[0]?.slice(0, 2))
    .toEqual([expect.stringMatching(/quota/), "Error"]);
  await user.expectAccessible();
});

test("a running study says why it waits, and what its cap holds", async () => {
  await using fake = await startFakeProvider(() => rateLimited(40));
  const pricing = { inputUsdPerMillion: 0, outputUsdPerMillion: 10_000 };
  const study = await draftStudy(assay, { fake, candidates: [{ pricing, parameters: { maxTokens: 10 } }] });
  await assay.mutate("startStudy", { id: study.id, maxCostUsd: 5 }, "study { id }");
  const user = await visit(assay, `/studies/${study.id}`);
  await user.expectText(/Rate limited.*a wait of 40 s/);
  await expect.poll(() => user.page.locator("main").innerText()).toContain("$0.40 held for calls under way");
  await user.expectAccessible();
  await assay.mutate("cancelStudy", { id: study.id }, "study { id }");
});

test("a draft that came from a spec starts with the spec's options", async () => {
  const options = { repetitions: 3, maxCostUsd: 2, reuseOutputs: true };
  const { id } = await assay.mutate("applyStudy", { spec: { ...SAMPLE_SPEC, ...options } }, "study { id }");
  const user = await visit(assay, `/studies/${id}`);
  await user.open("Start study");
  expect(await (await user.field("Budget in US dollars")).inputValue()).toBe("2");
  await user.submit("Confirm and start");
  expect(await assay.node(id, "Study", "options { repetitions maxCostUsd reuseOutputs }")).toEqual({ options });
});

test("the plan says how a reference is read, and a result shows what was scored with its reasoning folded", async () => {
  await using fake = await startFakeProvider(() => "<think>Perhaps 3.</think>The answer is 4.");
  const examples = [{ input: { question: "2 + 2?" }, output: { answer: "4" } }];
  const options = { fake, examples, evaluators: [{ metrics: [{ name: "final_answer" }] }] };
  const user = await visit(assay, `/studies/${(await draftStudy(assay, options)).id}`);
  await user.open("Start study");
  await user.expectText("final_answer reads the first reference as the number 4");

  const { experimentIds } = await finishedStudy(assay, options);
  await user.page.goto(`${assay.url}/experiments/${experimentIds[0]}`);
  await user.page.getByTitle("4", { exact: true }).waitFor();
  await user.page.getByText("The answer is 4.", { exact: true }).click();
  const drawer = user.page.getByRole("dialog");
  await expect.poll(() => drawer.innerText()).toMatch(/Reasoning\s+The answer is 4\..*Extracted\s+4/s);
  await drawer.getByText("Reasoning").click();
  await expect.poll(() => drawer.innerText()).toContain("Perhaps 3.");
});
