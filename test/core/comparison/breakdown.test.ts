import fc from "fast-check";
import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { experimentWith } from "../../support/comparisons.ts";
import { createDataset } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

async function breakdown(experiment, by) {
  const fields =
    "value exampleCount scoredExampleCount meanScore confidenceInterval { low high } labelFractions { label fraction }";
  return (await experiment.read(`breakdown(by: ${JSON.stringify(by)}, annotationName: "accuracy") { ${fields} }`))
    .breakdown;
}

const guess = (label, score) => ({ output: { label }, annotations: [{ name: "accuracy", label, score }] });

test("by reference label it is a confusion matrix, in which a rare class shows", async () => {
  const labels = [...Array(10).fill("ham"), "spam", "spam"];
  const dataset = await createDataset(
    assay,
    labels.map((label, at) => ({ input: { at }, output: { label } })),
  );
  const runs = labels.map((label, at) => (at < 7 || at > 9 ? guess("ham", Number(label === "ham")) : guess("spam", 0)));
  const experiment = await experimentWith(assay, dataset, runs);

  expect(await breakdown(experiment, 'reference_output["label"]')).toMatchObject([
    {
      value: "ham",
      exampleCount: 10,
      meanScore: 0.7,
      confidenceInterval: { low: expect.closeTo(0.3968, 4), high: expect.closeTo(0.8922, 4) },
      labelFractions: [
        { label: "ham", fraction: 0.7 },
        { label: "spam", fraction: 0.3 },
      ],
    },
    { value: "spam", exampleCount: 2, meanScore: 0, labelFractions: [{ label: "ham", fraction: 1 }] },
  ]);
  expect(await breakdown(experiment, 'output["label"]')).toMatchObject([
    { value: "ham", exampleCount: 9, meanScore: 7 / 9 },
    { value: "spam", exampleCount: 3, meanScore: 0 },
  ]);
  expect(await breakdown(experiment, "error")).toMatchObject([{ value: null, exampleCount: 12 }]);
});

test("values keep their type, repetitions are averaged first, and unscored examples are counted", async () => {
  const metadata = [{ tier: 1 }, { tier: 1 }, { tier: 1 }, {}, { tier: null }, { tier: "1" }];
  const dataset = await createDataset(
    assay,
    metadata.map((each, at) => ({ input: { at }, metadata: each })),
  );
  const runs = [
    ...[1, 2, 3].map((repetitionNumber) => ({ ...guess("a", 1), example: 0, repetitionNumber })),
    { ...guess("b", 0), example: 1 },
    { error: "timed out", example: 2 },
  ];
  const experiment = await experimentWith(assay, dataset, runs, { repetitions: 3 });
  const halves = ["a", "b"].map((label) => ({ label, fraction: 0.5 }));
  expect(await breakdown(experiment, 'metadata["tier"]')).toMatchObject([
    { value: 1, exampleCount: 3, scoredExampleCount: 2, meanScore: 0.5, labelFractions: halves },
    { value: null, exampleCount: 2, scoredExampleCount: 0, meanScore: null, confidenceInterval: null },
    { value: "1", exampleCount: 1, labelFractions: [] },
  ]);
});

test("a path that is wrong, or has too many values, is refused", async () => {
  const experiment = await experimentWith(assay, await createDataset(assay, 1001), []);
  await expect(breakdown(experiment, "segment")).rejects.toMatchObject({ code: "BAD_INPUT", field: "by" });
  await expect(breakdown(experiment, 'input["question"]')).rejects.toThrow("The limit is 1,000 groups");
});

test("groups equal a recomputation, by a value of the example or of the run, on a version in another order", async () => {
  const examples = Array.from({ length: 8 }, (_, at) => ({ externalId: `e${at}`, input: { at, part: at % 3 } }));
  await createDataset(assay, examples, { name: "reordered" });
  const order = [4, 5, 6, 0, 1, 7, 3];
  const reordered = order.map((at) => examples[at]);
  const dataset = await createDataset(assay, reordered, { name: "reordered" });
  const run = fc.record({
    example: fc.nat(order.length - 1),
    repetitionNumber: fc.integer({ min: 1, max: 3 }),
    label: fc.constantFrom("a", "b"),
    score: fc.constantFrom(0, 0.25, 1, null),
  });
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

  /** `valueOf` is given null for an example with no run. */
  function recompute(runs, valueOf) {
    const members = [...order.keys()].flatMap((example) => {
      const own = runs.filter((each) => each.example === example);
      if (own.length === 0) return [{ value: valueOf(example, null), own }];
      return [...Map.groupBy(own, (each) => valueOf(example, each))].map(([value, same]) => ({ value, own: same }));
    });
    return [...Map.groupBy(members, ({ value }) => value)].map(([value, group]) => {
      const scores = group.map(({ own }) => own.flatMap(({ score }) => score ?? [])).filter((own) => own.length > 0);
      const meanScore = scores.length > 0 ? expect.closeTo(mean(scores.map(mean)), 9) : null;
      return { value, exampleCount: group.length, scoredExampleCount: scores.length, meanScore };
    });
  }

  const byValue = (groups) => groups.toSorted((a, b) => String(a.value).localeCompare(String(b.value)));
  const places = { selector: (each) => `${each.example} ${each.repetitionNumber}`, maxLength: 15 };
  const property = fc.asyncProperty(fc.uniqueArray(run, places), async (runs) => {
    const sent = runs.map(({ label, score, ...place }) => ({ ...place, ...guess(label, score) }));
    const experiment = await experimentWith(assay, dataset, sent, { repetitions: 3 });
    expect(byValue(await breakdown(experiment, 'input["part"]'))).toMatchObject(
      byValue(recompute(runs, (example) => order[example] % 3)),
    );
    expect(byValue(await breakdown(experiment, 'output["label"]'))).toMatchObject(
      byValue(recompute(runs, (_, each) => each?.label ?? null)),
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});
