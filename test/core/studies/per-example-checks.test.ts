import { expect, test } from "vitest";
import { compareMetrics } from "../../../src/core/comparison/compare-metrics.ts";
import { keyOf } from "../../../src/base/ids.ts";
import { readExperiments } from "../../../src/core/experiments/read-experiments.ts";
import { assayForFile } from "../../support/assay.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../../support/fake-provider.ts";
import { agreeable, callsTo, ended, scoreLater, start } from "../../support/running.ts";
import { SAMPLE_SPEC } from "../../support/specs.ts";
import { gateOf } from "../../support/verdicts.ts";

const assay = await assayForFile();

const example = (question, metadata) => ({ input: { question }, output: { answer: question }, metadata });
const EXAMPLES = [
  example("money back", { kind: "refund", must_say: "money" }),
  example("no", { kind: "refund", must_say: "money" }),
  example("fails, and counts", { kind: "refund", must_say: "money" }),
  example("fails, and is skipped", { kind: "other" }),
  example("hello", { kind: "other" }),
];
const when = 'metadata["kind"] == "refund"';
const mentions = { name: "mentions", scorer: "contains", options: { value: "{{metadata.must_say}}" }, when };
const script = (request) => (request.prompt.startsWith("fails") ? CONTEXT_OVERFLOW : agreeable(request));

function apply(fake, metrics, { examples = EXAMPLES, ...rest }: any = {}) {
  const [model, judge] = ["m", "judge"].map((name) => ({ model: name, baseUrl: fake.url }));
  const spec = { ...SAMPLE_SPEC, dataset: { name: "Checks", examples }, models: [model], judge, metrics, ...rest };
  return assay.mutate("applyStudy", { spec }, "study { id runPlan { problems evaluatorCallCount } }");
}

async function run(...args: Parameters<typeof apply>) {
  const study = await apply(...args);
  await start(assay, study);
  return { ...study, ...(await ended(assay, study)) };
}

test("a skipped example costs no call, is not missing, and its failed call is no worst score", async () => {
  await using fake = await startFakeProvider(script);
  const judged = {
    name: "judged",
    scorer: "rubric",
    options: { criteria: "Says {{metadata.must_say}}." },
    when,
    weight: 0,
  };
  const { runPlan, experiments, leaderboard } = await run(fake, ["exact_match", mentions, judged]);
  const [{ id, progress }] = experiments;
  const fields = "annotationSummaries { annotationName score caveat count skippedExampleCount }";

  expect(runPlan).toEqual({ problems: [], evaluatorCallCount: 3 });
  expect(callsTo(fake, "judge").map(({ messages }) => messages[0].content)).toEqual(
    Array(2).fill(expect.stringContaining("Says money.")),
  );
  expect(progress).toEqual({ executedCount: 5, evaluatedCount: 3, errorCount: 2 });
  expect((await assay.node(id, "Experiment", fields)).annotationSummaries).toEqual([
    { annotationName: "exact_match", score: expect.closeTo(3 / 5), caveat: null, count: 3, skippedExampleCount: 0 },
    { annotationName: "judged", score: expect.closeTo(2 / 3), caveat: null, count: 2, skippedExampleCount: 2 },
    { annotationName: "mentions", score: expect.closeTo(1 / 3), caveat: null, count: 2, skippedExampleCount: 2 },
  ]);
  expect(leaderboard.entries[0].overallScore).toBeCloseTo((1 + 0.5 + 0 + 0 + 1) / 5);

  const groups = `breakdown(by: ${JSON.stringify('metadata["kind"]')}, annotationName: "mentions") { score }`;
  expect((await assay.node(id, "Experiment", groups)).breakdown).toEqual([
    { score: expect.closeTo(1 / 3) },
    { score: null },
  ]);
});

test("a comparison pairs only the examples that apply, and another when is another metric", async () => {
  await using fake = await startFakeProvider(script);
  const experiments = [];
  for (const metric of [mentions, mentions, { ...mentions, when: `${when} and input["question"] != "no"` }]) {
    const [{ id }] = (await run(fake, [metric])).experiments;
    experiments.push(...(await readExperiments(assay.ctx, [keyOf("Experiment", id)])));
  }
  const compare = async (other) =>
    (await compareMetrics(assay.ctx, experiments[0], other, null)).find(({ name }) => name === "mentions");
  expect(await compare(experiments[1])).toMatchObject({
    doubt: null,
    baselineValue: expect.closeTo(1 / 3),
    paired: { count: 3 },
  });
  expect((await compare(experiments[2])).doubt).toMatch(/not the same metric/);
});

test("a later scoring job skips them too, and ends", async () => {
  await using fake = await startFakeProvider(script);
  const [{ id }] = (await run(fake, ["exact_match"])).experiments;
  const input = { name: "Later", type: "BUILTIN", metrics: [mentions] };
  const provider = await assay.mutate("createEvaluationProvider", input, "evaluationProvider { id }");
  expect((await scoreLater(assay, id, [provider.id])).status).toBe("COMPLETED");
  const { annotationSummaries } = await assay.node(id, "Experiment", "annotationSummaries { score }");
  expect(annotationSummaries[1].score).toBeCloseTo(1 / 3);
});

test("early stopping drops the candidate that is worse where the check applies", async () => {
  await using fake = await startFakeProvider();
  const examples = Array.from({ length: 300 }, (_, at) =>
    example(`q${at}`, at % 2 ? { kind: "other" } : { kind: "refund", must_say: "money" }),
  );
  const prompts = { good: "{{question}} money", bad: "{{question}}" };
  const { experiments } = await run(fake, ["contains", { ...mentions, weight: 9 }], {
    examples,
    prompts,
    earlyStopping: true,
  });
  expect(Object.fromEntries(experiments.map(({ name, job }) => [name, job.status]))).toEqual({
    good: "COMPLETED",
    bad: "STOPPED",
  });
});

test.each([
  [{ when: undefined }, {}, /2 of 5 examples, first example 4.*no value for \{\{metadata.must_say\}\}/],
  [{ when: 'metadata["kind"] == "refnud"' }, {}, /matches no example/],
  [{ scorer: "numeric_match", options: { tolerance: "{{metadata.kind}}" } }, {}, /does not suit options.tolerance/],
  [{}, { earlyStopping: true }, /Early stopping needs a score for every example/],
])("%j with %j is a plan problem", async (changes, rest, problem) => {
  await using fake = await startFakeProvider();
  const { runPlan } = await apply(fake, [{ ...mentions, ...changes }], rest);
  expect(runPlan.problems).toEqual([expect.stringMatching(problem)]);
});

test("a when that looks at the reply is refused", async () => {
  await using fake = await startFakeProvider();
  await expect(apply(fake, [{ ...mentions, when: '"a" in output' }])).rejects.toThrow(/sees the example alone/);
});

test("the gate judges a metric on the examples that it applies to, and on no others", async () => {
  const examples = Array.from({ length: 60 }, (_, n) =>
    n < 20 ? example(`money ${n}`, { kind: "refund", must_say: "money" }) : example(`other ${n}`, { kind: "other" }),
  );
  async function runWith(reply, metric = mentions) {
    await using fake = await startFakeProvider(({ prompt }) => reply(prompt));
    return (await run(fake, [metric], { examples })).experiments[0].id;
  }
  const baselineId = await runWith((prompt) => prompt);
  const gateWith = async (...args: Parameters<typeof runWith>) =>
    gateOf(assay, { baselineId, experimentId: await runWith(...args) });
  const spoiling = (start) => (prompt) => (prompt.startsWith(start) ? "no" : prompt);

  expect(await gateWith(spoiling("other"))).toMatchObject({ verdict: "PASS", findings: [] });
  expect(await gateWith(spoiling("money"))).toMatchObject({
    verdict: "FAIL",
    metrics: expect.arrayContaining([
      expect.objectContaining({ name: "mentions", baselineValue: 1, comparisonValue: 0 }),
    ]),
  });
  // A narrower condition must not hide the examples that got worse.
  const narrower = { ...mentions, when: `${when} and "money 1" not in input["question"]` };
  expect((await gateWith(spoiling("money 1"), narrower)).verdict).toBe("CANNOT_TELL");
});
