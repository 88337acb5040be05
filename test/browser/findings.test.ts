import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { draftStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

const examples = Array.from({ length: 34 }, (_, n) => ({
  externalId: `e${n}`,
  input: { question: `q${n}` },
  output: { answer: `a${n}` },
  metadata: { kind: `class ${n % 17}` },
}));
const dataset = await createDataset(assay, examples, { name: "tickets" });

async function pipeline(on, name, scoreOf) {
  const experiment = await createExperiment(assay, on, { name });
  const toneOf = (n) => [{ name: "tone", label: n < 17 || n % 2 ? "polite" : "curt" }];
  await experiment.record(
    examples.map((_, n) => ({ example: n, scores: { accuracy: scoreOf(n) }, annotations: toneOf(n) })),
  );
  return experiment;
}
const base = await pipeline(dataset, "a-provider/with-a-very-long-model-name-70b-instruct-2026-01-01", () => 1);
const other = await pipeline(dataset, "another-provider/with-an-even-longer-model-name-405b-instruct", (n) => n % 2);
const comparing = (...experiments) =>
  `/datasets/${dataset.id}/compare?${experiments.map(({ id }) => `experimentId=${id}`).join("&")}`;

async function exported(user) {
  await user.click("Export matches");
  const href = await user.page.getByRole("menuitem", { name: /JSONL/ }).getAttribute("href");
  return (await (await assay.request(href)).text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).external_id);
}

test("labels without scores are shown, and so is every class of a breakdown", async () => {
  const user = await visit(assay, `/experiments/${base.id}`);
  await expect
    .poll(() => user.page.getByRole("main").innerText())
    .toMatch(/tone\s+polite 76.*curt 23.*34 of 34 labelled/s);
  await user.choose("Break down by", "kind");
  await expect.poll(() => user.cells("Breakdown")).toHaveLength(17);
  const hiddenHeight = user.page
    .getByRole("group", { name: "Breakdown" })
    .evaluate((box) => box.scrollHeight - box.clientHeight);
  expect(await hiddenHeight).toBe(0);
});

test("an export holds what the filter shows", async () => {
  const filter = 'metadata["kind"] == "class 3"';
  const user = await visit(
    assay,
    `/experiments/${other.id}?${new URLSearchParams({ filter: `${filter} and evals["accuracy"].score < 1` })}`,
  );
  expect(await exported(user)).toEqual(["e20"]);
  await user.page.goto(`/datasets/${dataset.id}/examples?${new URLSearchParams({ filter, search: "q3" })}`);
  expect(await exported(user)).toEqual(["e3"]);
  expect((await assay.request(`/api/v1/runs/${other.id}/export?filter=oops(`)).status).toBe(400);
});

test("a comparison's metrics follow its filter, keep the verdict in sight, and mark a changed example", async () => {
  const edited = await createDataset(assay, examples.with(0, { ...examples[0], output: { answer: "corrected" } }), {
    name: "tickets",
  });
  const third = await pipeline(edited, "third", (n) => Number(n >= 4));
  const user = await visit(assay, comparing(base, other, third));
  await user.page.setViewportSize({ width: 1280, height: 800 });
  const accuracy = user.page
    .getByRole("table", { name: /^Metrics of .*405b/ })
    .getByRole("row")
    .filter({ hasText: "accuracy" });
  await expect.poll(() => accuracy.innerText()).toMatch(/0\.500.*34$/s);
  const verdict = await accuracy.getByRole("cell").nth(1).boundingBox();
  expect(verdict.x + verdict.width).toBeLessThan(1280);
  await expect
    .poll(() => user.row("Examples side by side", "Example changed").allInnerTexts())
    .toEqual([expect.stringMatching(/q0.*tone polite.*corrected/s)]);

  await user.fill({ Filter: 'experiments[2].evals["accuracy"].score == 0' });
  await expect.poll(() => accuracy.innerText()).toMatch(/\s4$/);
});

test("a pipeline's error shows on its page and in its dataset's list", async () => {
  const { id } = await createExperiment(assay, dataset);
  await assay.mutate("endExperiment", { id, error: "The index is missing." }, "experiment { id }");
  const user = await visit(assay, `/experiments/${id}`);
  await user.expectText("The index is missing.");
  await user.click("Compare with…");
  await expect.poll(() => user.row("Experiments", "The index is missing.").count()).toBe(1);
});

test("a prompt's lineage starts with the studies that use it", async () => {
  const { candidates } = await draftStudy(assay, { study: { name: "First" } });
  const { promptVersionId } = candidates[0].input;
  await draftStudy(assay, {
    study: { name: "Second" },
    candidates: [{ name: "same", promptVersionId }, { name: "own" }],
  });
  const user = await visit(assay, `/lineage/${promptVersionId}`);
  await expect
    .poll(async () => (await user.cells("Studies that use it")).map((row) => row.slice(0, 3)))
    .toEqual([
      ["Second", "Draft", "same"],
      ["First", "Draft", "c1"],
    ]);
});
