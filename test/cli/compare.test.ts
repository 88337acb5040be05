import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 40);

/** `resultOf(n)` is a score, or the fields of example n's run. */
async function experiment(resultOf, { count = 40, on = dataset, ...input }: any = {}) {
  const created = await createExperiment(assay, on, input);
  const results = Array.from({ length: count }, (_, n) => resultOf(n));
  await created.record(
    results.map((result, example) => ({
      example,
      ...(typeof result === "number" ? { scores: { accuracy: result } } : result),
    })),
  );
  return created.id;
}

const compare = (...args) => runAssay(["compare", ...args], { env: { ASSAY_URL: assay.url } });
const wrongOnFirst = (count) => (n) => Number(n >= count);
const perfect = await experiment(wrongOnFirst(0));

test.concurrent.for([
  ["a loss within noise", wrongOnFirst(2), [], 0, "within noise"],
  ["a significant loss", wrongOnFirst(12), [], 1, "accuracy is significantly worse, by 0.300"],
  ["failed calls", (n) => (n < 12 ? { error: "timed out" } : 1), [], 1, "error_rate is significantly worse"],
  ["only slower", () => ({ scores: { accuracy: 1 }, latencyMs: 900 }), [], 0, "Passed"],
  [
    "slower than allowed",
    () => ({ scores: { accuracy: 1 }, latencyMs: 900 }),
    ["--max-drop", "latency_ms=500"],
    1,
    "worse by 800",
  ],
  ["a drop of just what is allowed", wrongOnFirst(2), ["--max-drop", "accuracy=0.05"], 0, "Passed"],
  ["a drop of more", wrongOnFirst(3), ["--max-drop", "accuracy=0.05"], 1, "more than the 0.05 allowed"],
  ["a mean at the minimum", wrongOnFirst(2), ["--min", "accuracy=0.95"], 0, "Passed"],
  ["a failed call under a minimum", (n) => (n < 1 ? { error: "no" } : 1), ["--min", "accuracy=1"], 1, "0.975, below"],
  ["a mean above the maximum", wrongOnFirst(0), ["--max", "latency_ms=99"], 1, "above the maximum"],
  ["a minimum where lower is better", wrongOnFirst(0), ["--min", "latency_ms=1"], 2, "give it a maximum"],
  ["a threshold on no metric", wrongOnFirst(0), ["--min", "acuracy=1"], 2, 'no metric "acuracy"'],
  ["5% of scores missing", (n) => (n < 2 ? {} : 1), [], 0, "Passed"],
  ["more scores missing", (n) => (n < 3 ? {} : 1), [], 2, "lacks 7.5% of its accuracy scores"],
  ["no scores at all", () => ({}), [], 2, "has no value for accuracy"],
])("%s", async ([, resultOf, flags, code, message]: any) => {
  const result = await compare(perfect, await experiment(resultOf), ...flags);
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(message) });
});

test("where lower is better, a rise is the loss; with no direction, the gate cannot tell", async () => {
  const scored = (name, score) => experiment(() => ({ scores: { [name]: score } }));
  expect((await compare(await scored("toxicity", 0), await scored("toxicity", 1))).code).toBe(1);
  expect((await compare(await scored("toxicity", 1), await scored("toxicity", 0))).code).toBe(0);
  expect((await compare(await scored("zest", 1), await scored("zest", 0))).code).toBe(2);
});

test("it cannot tell on unfinished work, without shared examples, or without a baseline", async () => {
  const unfinished = await experiment(() => 1, { count: 39 });
  const endedShort = await experiment(() => 1, { count: 39 });
  await assay.mutate("endExperiment", { id: endedShort }, "experiment { id }");
  const { name } = await assay.node(dataset.id, "Dataset", "name");
  const rewritten = await createDataset(assay, [{ input: { question: "another" } }], { name });
  const cases = [
    [perfect, unfinished, "unfinished"],
    [unfinished, perfect, "The baseline is unfinished"],
    [perfect, endedShort, "only 39 of 40 runs"],
    [perfect, await experiment(() => 1, { on: rewritten, count: 1 }), "no unchanged example in common"],
    [perfect, await experiment(() => 1, { on: await createDataset(assay, 40) }), "another dataset"],
    ["branch=none", perfect, "There is no baseline"],
    [perfect, perfect, "this very experiment"],
  ];
  for (const [base, next, message] of cases) {
    expect(await compare(base, next)).toMatchObject({ code: 2, stdout: expect.stringContaining(message) });
  }
  expect(await compare(perfect, "nothing")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No experiment"),
  });
});

test("it cannot tell once most examples have changed, or many have gone, but a dataset may grow", async () => {
  const name = "revised";
  async function perfectOn(from, to) {
    const examples = Array.from({ length: to - from }, (_, n) => ({ input: { question: `q${from + n}` } }));
    return experiment(() => 1, { on: await createDataset(assay, examples, { name }), count: examples.length });
  }
  const base = await perfectOn(0, 10);
  expect(await compare(base, await perfectOn(6, 16))).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("only 4 of 10 examples in common"),
  });
  expect(await compare(base, await perfectOn(0, 3))).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("fell from 10 to 3"),
  });
  for (const next of [await perfectOn(5, 15), await perfectOn(0, 30), await perfectOn(0, 9)]) {
    expect((await compare(base, next)).code).toBe(0);
  }
});

test("branch=main is the newest completed experiment of the same name and dataset", async () => {
  const onMain = { name: "nightly", metadata: { branch: "main" } };
  await experiment(() => 1, onMain);
  const wanted = await experiment(() => 1, onMain);
  await experiment(() => 1, { ...onMain, count: 5 });
  await experiment(() => 1, { ...onMain, name: "other" });
  await experiment(() => 1, { ...onMain, on: await createDataset(assay, 40) });
  await experiment(() => 1, { ...onMain, metadata: { branch: "old" } });
  const next = await experiment(() => 1, onMain);
  const { verdict, gates } = JSON.parse((await compare("branch=main", "nightly", "--json")).stdout);
  expect({ verdict, gates }).toMatchObject({
    verdict: "PASS",
    gates: [{ baseline: { id: wanted }, experiment: { id: next } }],
  });
});

test("the Markdown summary lists the worst regressions, and keeps their text as text", async () => {
  const output = "a | b\n# `c` <img src=x> @everyone";
  const next = await experiment((n) => ({ scores: { accuracy: n === 7 ? 0 : 0.5 }, output }), { name: "*new*" });
  const path = join(await folderWith(), "reports/summary.md");
  expect((await compare(perfect, next, "--markdown", path)).code).toBe(1);
  const summary = await readFile(path, "utf8");
  expect(summary).toContain("### Failed: `*new*` against `pipeline`");
  expect(summary).toContain("| --- |\n| `q7` | `a7` | `output 7` | `` a \\| b # `c` <img src=x> @everyone `` |\n");
  expect(summary.match(/^\| `q\d+`/gm)).toHaveLength(5);
  expect((await compare(perfect, next, "--markdown")).stdout).toBe(summary);
});
