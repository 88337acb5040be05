import fc from "fast-check";
import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { expectTotalsMatchScan } from "../../support/comparisons.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { expectNumbersMatchRows, makePackingDue } from "../../support/numbers.ts";
import { execute } from "../../support/postgres.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 100);

const SUMMARY = `runCount errorRate averageRunLatencyMs costSummary { prompt { cost } total { tokens } }
  progress { errorCount evaluatedCount }
  annotationSummaries { annotationName meanScore minScore maxScore count errorCount scoreCount labelFractions { label fraction } }`;
const RUNS = `runs(first: 100) { edges { node {
  example { id } error latencyMs costSummary { prompt { cost } total { tokens } }
  annotations { edges { node { name score label error } } }
} } }`;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => (values.length === 0 ? null : sum(values) / values.length);
const near = (value) =>
  value === null ? null : expect.toSatisfy((got) => Math.abs(got - value) <= 1e-9 * Math.abs(value));
const perExample = (items) => [...Map.groupBy(items, (item: any) => item.example.id).values()];
const meanOfMeans = (items, pick) => mean(perExample(items).map((group) => mean(group.map(pick))));

function summarise(name, annotations) {
  const scored = annotations.filter((annotation) => annotation.score !== null);
  const labelled = annotations.filter((annotation) => annotation.label !== null);
  const scores = scored.map((annotation) => annotation.score);
  const fractions = [...new Set(labelled.map((annotation) => annotation.label))].map((label) => ({
    label,
    fraction: near(meanOfMeans(labelled, (annotation) => Number(annotation.label === label))),
  }));
  return {
    annotationName: name,
    meanScore: near(meanOfMeans(scored, (annotation) => annotation.score)),
    minScore: scores.length > 0 ? Math.min(...scores) : null,
    maxScore: scores.length > 0 ? Math.max(...scores) : null,
    count: annotations.length,
    errorCount: annotations.filter((annotation) => annotation.error).length,
    scoreCount: scores.length,
    labelFractions: fractions.toSorted((a: any, b: any) => a.label.localeCompare(b.label)),
  };
}

function recompute(runs) {
  const failed = runs.filter((run) => run.error);
  const total = (pick) => {
    const known = runs.map(pick).filter((value) => value !== null);
    return known.length === 0 || runs.some((run) => !run.error && pick(run) === null) ? null : near(sum(known));
  };
  const annotations = runs.flatMap((run) =>
    run.annotations.edges.map(({ node }) => ({ ...node, example: run.example })),
  );
  const byName = [...Map.groupBy(annotations, (annotation: any) => annotation.name)];
  return {
    runCount: runs.length,
    errorRate: near(meanOfMeans(runs, (run) => Number(run.error !== null))),
    averageRunLatencyMs: near(meanOfMeans(runs, (run) => run.latencyMs)),
    costSummary: {
      prompt: { cost: total((run) => run.costSummary.prompt.cost) },
      total: { tokens: total((run) => run.costSummary.total.tokens) },
    },
    progress: { errorCount: failed.length, evaluatedCount: runs.length - failed.length },
    annotationSummaries: byName.toSorted(([a], [b]) => a.localeCompare(b)).map(([name, all]) => summarise(name, all)),
  };
}

const annotation = fc
  .tuple(
    fc.constantFrom("a", "b"),
    fc.oneof(
      fc.record({ score: fc.constantFrom(0, 1, 0.1, 0.7, 1e18, 3e-12), label: fc.constantFrom(null, "x", "y") }),
      fc.constantFrom({ label: "z" }, { error: "The judge timed out." }),
    ),
  )
  .map(([name, rest]) => ({ name, ...rest }));
const run = fc.record({
  // The second has its repetitions in two blocks of numbers.
  example: fc.constantFrom(0, 42, 43, 99),
  repetitionNumber: fc.integer({ min: 1, max: 3 }),
  error: fc.constantFrom(null, "failed", "failed again"),
  latencyMs: fc.nat(5000),
  usage: fc.option(
    fc.record({ promptTokens: fc.nat(99), completionTokens: fc.nat(99), promptCost: fc.constantFrom(0.1, 1e-7) }),
    {
      freq: 20,
    },
  ),
  annotations: fc.uniqueArray(annotation, { selector: ({ name }) => name }),
});
const step = fc.oneof(fc.record({ run }), fc.record({ late: annotation, of: fc.nat() }));

test("totals and packed numbers equal a recomputation, through replaced runs, late annotations, concurrent writes and deletes", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(step, { maxLength: 8 }), { minLength: 3, maxLength: 6 }),
    async (waves) => {
      const experiment = await createExperiment(assay, dataset, { repetitions: 3 });
      const runIds = [];
      async function take(next) {
        if (next.run) runIds.push(...(await experiment.record([next.run])));
        else if (runIds.length > 0) await experiment.annotate(runIds[next.of % runIds.length], next.late);
      }
      for (const [at, wave] of waves.entries()) {
        if (at % 2 === 0) await makePackingDue(assay.databaseUrl);
        const outcomes = await Promise.allSettled(wave.map(take));
        for (const outcome of outcomes) if (outcome.status === "rejected") expect(outcome.reason.code).toBe("CONFLICT");
      }
      const { runs, ...stored } = await experiment.read(`${SUMMARY} ${RUNS}`);
      for (const summary of stored.annotationSummaries)
        summary.labelFractions.sort((a, b) => a.label.localeCompare(b.label));
      expect(stored).toEqual(recompute(runs.edges.map((edge) => edge.node)));
      await expectNumbersMatchRows(assay.databaseUrl);
      await assay.mutate("deleteExperiment", { id: experiment.id }, "deletedId");
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test("the score counts failed calls as the worst, through replaced runs and a change of direction", async () => {
  const direction = fc.constantFrom("HIGHER_IS_BETTER", "LOWER_IS_BETTER");
  const scored = fc.record({ name: fc.constant("a"), score: fc.constantFrom(0, 0.1, 0.7, 1), direction });
  const runs = fc.tuple(run, scored, fc.boolean()).map(([each, given, isKept]) => ({
    ...each,
    annotations: each.error === null || isKept ? [given] : [],
  }));
  let scoreCount = 0;
  const property = fc.asyncProperty(fc.array(runs, { minLength: 5, maxLength: 12 }), async (sent) => {
    const experiment = await createExperiment(assay, dataset, { repetitions: 3 });
    await Promise.allSettled(sent.slice(0, 4).map((each) => experiment.record([each])));
    await makePackingDue(assay.databaseUrl);
    await Promise.allSettled(sent.slice(4).map((each) => experiment.record([each])));
    scoreCount += await expectTotalsMatchScan(assay, experiment);
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
  expect(scoreCount).toBeGreaterThan(20);
});

test("repetitions are averaged first, and a judge's error is no score", async () => {
  const experiment = await createExperiment(assay, dataset, { repetitions: 3 });
  const failure = [{ name: "correctness", error: "The judge timed out." }];
  await experiment.record([
    ...[1, 2, 3].map((repetitionNumber) => ({ example: 0, repetitionNumber, scores: { correctness: 1 } })),
    { example: 1, repetitionNumber: 1, scores: { correctness: 0 } },
    ...[2, 3].map((repetitionNumber) => ({ example: 1, repetitionNumber, annotations: failure })),
  ]);
  expect(await experiment.read("annotationSummaries { meanScore count errorCount scoreCount direction }")).toEqual({
    annotationSummaries: [{ meanScore: 0.5, count: 6, errorCount: 2, scoreCount: 4, direction: "HIGHER_IS_BETTER" }],
  });
});

test("a total is null while a successful run's usage is unknown, but a failed run's does not count", async () => {
  const experiment = await createExperiment(assay, dataset);
  const total = async () => (await experiment.read("costSummary { total { tokens cost } }")).costSummary.total;
  const usage = { promptTokens: 10, completionTokens: 5, promptCost: 0.25, completionCost: 0.5 };
  await experiment.record([{ usage }, { example: 1, error: "failed" }]);
  expect(await total()).toEqual({ tokens: 15, cost: 0.75 });
  await experiment.record([{ example: 1, usage: { promptTokens: 1, completionTokens: 1 } }]);
  expect(await total()).toEqual({ tokens: 17, cost: null });
});

test("numbers are packed whole where the patches change more blocks than a statement takes", async () => {
  const experiment = await createExperiment(assay, dataset, { repetitions: 100 });
  const scores = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`m${at}`, at / 30]));
  await experiment.record(dataset.exampleIds.map((_, example) => ({ example, scores })));
  await makePackingDue(assay.databaseUrl);
  await experiment.record([{ repetitionNumber: 2 }]);
  const [{ count }] = await execute(assay.databaseUrl, "select count(*)::int from number_block");
  expect(count).toBeGreaterThan(2000);
  expect(await expectNumbersMatchRows(assay.databaseUrl)).toBeGreaterThan(3000);
});
