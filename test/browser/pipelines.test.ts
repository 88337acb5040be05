import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { newEvaluator } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();
const MARKUP = '<img src="x" onerror="document.title = 1"><b>bold</b>';

const dataset = await createDataset(assay, [
  { input: { question: MARKUP, account: JSON.rawJSON("9007199254740993") } },
  { input: { question: "second" } },
  { input: { question: "third" } },
]);

async function recorded(name, runs) {
  const experiment = await createExperiment(assay, dataset, { name });
  await experiment.record(runs.map((run, example) => ({ example, ...run })));
  return experiment;
}

const before = await recorded("before", [
  { output: MARKUP, scores: { accuracy: 1, length: 5, recall: 1 } },
  { scores: { accuracy: 1, length: 5, recall: 1 } },
  { scores: { accuracy: 0, length: 5, recall: 1 } },
]);
const after = await recorded("after", [
  { scores: { accuracy: 0, length: 9 } },
  { scores: { accuracy: 1, length: 9 } },
  { scores: { accuracy: 0, length: 9 } },
]);

test("the links that Phoenix's clients print open the right pages, where users' text stays text", async () => {
  const user = await visit(assay, `/datasets/${dataset.id}/examples`);
  await expect
    .poll(async () => (await user.cells("Examples"))[0])
    .toEqual([MARKUP, "9007199254740993", dataset.exampleIds[0]]);

  await user.page.goto(`/datasets/${dataset.id}/compare?experimentId=${before.id}`);
  await user.page.getByRole("heading", { name: "before" }).waitFor();
  await expect.poll(async () => (await user.cells("Item results"))[0]?.[1]).toBe(MARKUP);
  await user.expectAccessible();

  await user.page.goto(`/datasets/${dataset.id}/experiments`);
  await user.row("Experiments", "before").getByText("Outside pipeline").waitFor();
  await user.page.locator(".recharts-line").first().waitFor({ state: "attached" });
  await user.expectAccessible();
});

test("outside pipelines are picked and compared, and no verdict claims more than is known", async () => {
  const user = await visit(assay, `/datasets/${dataset.id}/experiments`);
  for (const name of ["Pick #1 before", "Pick #2 after"]) await user.page.getByRole("checkbox", { name }).check();
  await user.click("Compare 2");
  const metric = (name) => user.row("Metrics of #2 after", name).innerText();
  expect(await metric("accuracy")).toMatch(/Within noise\s+0\.667\s+0\.333\s+−0\.333/);
  expect(await metric("length")).toMatch(/Direction unknown.*\+4\.000/s);
  expect(await metric("recall")).toMatch(/Cannot tell\s+1\.000\s+unavailable/);
  await user.expectAccessible();

  await user.page.getByText("Only regressions (1)").click();
  await user.page.reload();
  await expect
    .poll(async () => (await user.cells("Examples side by side")).map((row) => row[0]))
    .toEqual([expect.stringContaining(MARKUP)]);
  expect(new URL(user.page.url()).searchParams.getAll("experimentId")).toEqual([before.id, after.id]);
});

test("a pipeline's results show as they are recorded", async () => {
  const experiment = await createExperiment(assay, await createDataset(assay, 2));
  const user = await visit(assay, `/experiments/${experiment.id}`);
  await user.expectText("No results yet");
  await experiment.record([{ example: 0, error: "The index was down." }]);
  await expect.poll(async () => (await user.cells("Item results"))[0]?.[1]).toBe("Failed: The index was down.");
});

test("a pipeline's experiment is given further scores, and deleted, from its page", async () => {
  const own = await createDataset(assay, 2);
  const experiment = await createExperiment(assay, own, { name: "trial" });
  await experiment.record([
    { example: 0, output: "a0" },
    { example: 1, output: "wrong" },
  ]);
  await assay.mutate("endExperiment", { id: experiment.id }, "experiment { id }");
  await newEvaluator(assay, { name: "Exact", metrics: [{ name: "exact_match" }] });
  const user = await visit(assay, `/experiments/${experiment.id}`);
  await user.open("Add scores");
  await (await user.field("Exact")).check();
  await user.expectAccessible();
  await user.submit("Score");
  await expect.poll(() => user.page.getByRole("main").innerText()).toMatch(/exact_match\s+0\.500/);

  const usage = { prompt_cost: 20, completion_cost: 0 };
  await using fake = await startFakeProvider(({ number }) =>
    number === 1 ? { body: { score: 1, usage } } : { fault: "hang" },
  );
  const metrics = [{ name: "tone", direction: "HIGHER_IS_BETTER" }];
  await newEvaluator(assay, { name: "Service", type: "HTTP", baseUrl: fake.evaluatorUrl, metrics });
  await user.open("Add scores");
  await (await user.field("Service")).check();
  await (await user.field("Budget in US dollars")).fill("50");
  await user.submit("Score");
  const newestJob = async () => (await user.cells("Scoring jobs"))[0].join(" ");
  await expect.poll(newestJob).toMatch(/Service\s[^]*Running \$20\.00 \$50\.00/i);
  await user.expectAccessible();
  await user.click("Cancel scoring");
  await expect.poll(newestJob).toMatch(/Cancelled on request\.[^]* Cancelled \$20\.00/i);

  await user.open("Delete");
  await user.submit("Delete");
  await user.expectText("Nothing has been run on this dataset");
});

test("a very long output is fetched only when it is opened, and does not bury its scores", async () => {
  const experiment = await createExperiment(assay, await createDataset(assay, 1));
  await experiment.record([{ output: `${"word ".repeat(20_000)}THE END`, scores: { accuracy: 1 } }]);
  const user = await visit(assay, `/experiments/${experiment.id}`);
  const reply = user.page.waitForResponse((response) => response.request().postData()?.includes('"dir":"asc"'));
  await user.click("Latency");
  expect((await (await reply).text()).length).toBeLessThan(5000);
  await user.open("q0");
  await user.dialog.getByText("accuracy").waitFor();
  expect(await user.dialog.innerText()).not.toContain("THE END");
  await user.click("Show all 100,007 characters");
  await user.dialog.getByText("THE END").waitFor();
});

test("a score on another scale does not flatten the plot, and can be plotted alone", async () => {
  const user = await visit(assay, `/datasets/${dataset.id}/experiments`);
  const legend = () => user.page.locator(".recharts-legend-item").allInnerTexts();
  await expect.poll(legend).toEqual(["accuracy", "recall"]);
  await user.choose("Metric to plot", "length");
  await expect.poll(legend).toEqual(["length"]);
});

test("a filter follows the browser's history", async () => {
  const user = await visit(assay, `/experiments/${before.id}`);
  await user.fill({ Filter: 'evals["accuracy"].score == 0' });
  await expect.poll(() => user.cells("Item results")).toHaveLength(1);
  await user.page.goBack();
  await expect.poll(() => user.cells("Item results")).toHaveLength(3);
  expect(await (await user.field("Filter")).inputValue()).toBe("");
  await user.page.goForward();
  await expect.poll(() => user.cells("Item results")).toHaveLength(1);
});

test("a filter's own percent signs survive the URL", async () => {
  const user = await visit(assay, `/experiments/${before.id}`);
  await user.fill({ Filter: '"%6Futput" in output' });
  await user.expectText("No result matches this filter");
  await user.page.reload();
  expect(await (await user.field("Filter")).inputValue()).toBe('"%6Futput" in output');
});

test("a read that the server refuses shows its reason", async () => {
  const user = await visit(assay, `/experiments/${before.id}?by=nonsense`);
  expect(await user.page.getByRole("alert").innerText()).toContain("nonsense");
});

test("a result is opened and left by keyboard", async () => {
  const user = await visit(assay, `/experiments/${before.id}`);
  const opener = user.page.getByRole("button", { name: "second" });
  await opener.press("Enter");
  await user.dialog.getByText("output 1").waitFor();
  await user.page.keyboard.press("Escape");
  await expect.poll(() => opener.evaluate((button) => button.matches(":focus"))).toBe(true);
});

test.for(["/nowhere", "/studies/unknown", `/studies/${dataset.id}`, `/datasets/${dataset.id}/unknown`])(
  "%s says that there is nothing there",
  async (path) => {
    const user = await visit(assay, path);
    await expect.poll(() => user.page.getByRole("main").innerText()).toContain("There is nothing at this address");
  },
);

test("a file that cannot be read is refused before it is uploaded", async () => {
  const user = await visit(assay, "/datasets", { tolerated: /status of 400/ });
  await user.open("Upload dataset");
  await user.page
    .locator("input[type=file]")
    .setInputFiles({ name: "broken.csv", mimeType: "text/csv", buffer: Buffer.from("q,a\n3,4,5\n") });
  expect(await user.dialog.getByRole("alert").innerText()).toMatch(/line 2/i);
  expect(await user.dialog.getByRole("button", { name: "Upload" }).isDisabled()).toBe(true);
});
