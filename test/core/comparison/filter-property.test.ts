import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/stats/random.ts";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { filtersFor, NUMBERS, TEXTS } from "./random-filters.ts";

const assay = await assayForFile({ worker: false });

/** Three experiments with uneven repetitions. The last is on a version that reorders, changes and drops examples. */
async function randomWorld(seed) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const scalar = () => pick(pick([TEXTS, NUMBERS, [true, false, null]]));
  const object = (inner) => pick([{ a: inner() }, { a: inner(), b: inner() }, { b: inner(), a: inner() }]);
  const json = () => pick([scalar(), scalar(), object(scalar), [scalar(), scalar()], JSON.stringify(object(scalar))]);
  const content = () => ({ input: object(json), output: object(json), metadata: object(json) });
  const annotation = (name) => ({
    name,
    score: pick([...NUMBERS, null]),
    label: pick(TEXTS.slice(1)),
    explanation: pick(TEXTS.slice(1)),
  });

  const first = Array.from({ length: 20 }, (_, at) => ({ externalId: `e${at}`, ...content() }));
  const kept = first.slice(3).map((example) => (random() < 0.3 ? { ...example, ...content() } : example));
  const second = [{ externalId: "new", ...content() }, ...kept.toReversed()];
  const old = await createDataset(assay, first, { name: `world ${seed}` });
  const revised = await createDataset(assay, second, { name: `world ${seed}` });

  // A filter may name only metrics that some experiment on the dataset has.
  await (await createExperiment(assay, old)).record([{ scores: { absent: 1 } }]);

  const sides = [];
  for (const [dataset, examples, repetitions] of [
    [old, first, 2],
    [old, first, 1],
    [revised, second, 3],
  ] as any) {
    const slots = examples.flatMap((_, example) =>
      [1, 2, 3].slice(0, repetitions).map((repetitionNumber) => ({ example, repetitionNumber })),
    );
    const runs = slots
      .filter(() => random() < 0.8)
      .map((slot) => ({
        ...slot,
        latencyMs: pick([0, 1, 2]),
        ...(random() < 0.2 ? { error: pick(["a", "ab"]) } : { output: pick([json(), object(json)]) ?? "a" }),
        annotations: ["x", "y"].filter(() => random() < 0.75).map(annotation),
      }));
    const experiment = await createExperiment(assay, dataset, { repetitions });
    sides.push({ id: experiment.id, examples, runs, runIds: await experiment.record(runs) });
  }
  return sides;
}

/** What one experiment may be read as for one of the base's examples: each of its runs, or else no run. */
function choicesOf(side, baseExample) {
  const position = side.examples.findIndex(({ externalId }) => externalId === baseExample.externalId);
  const runs = side.runs.filter((run) => run.example === position);
  return (runs.length > 0 ? runs : [null]).map((run) => ({
    example: side.examples[position] ?? baseExample,
    run,
    runs,
  }));
}

function matches(filter, sides, example) {
  const combinations = sides.reduce(
    (earlier, side) => earlier.flatMap((chosen) => choicesOf(side, example).map((choice) => [...chosen, choice])),
    [[]],
  );
  return combinations.some((chosen) => chosen.some((bare) => filter.holds((index) => chosen[index] ?? bare)));
}

describe.each([1, 2, 3])("on random data %i, the SQL agrees with a plain evaluator", async (seed) => {
  const world = await randomWorld(seed);
  // Each experiment takes a turn as the base.
  const sides = [...world.slice(seed - 1), ...world.slice(0, seed - 1)];
  const [base, ...others] = sides;

  test("in compareExperiments", async () => {
    const sizes = new Set();
    const agrees = fc.asyncProperty(filtersFor(3), async (filter) => {
      const { page } = await assay.query(
        `query ($id: ID!, $others: [ID!]!, $filter: String) {
          page: compareExperiments(baseExperimentId: $id, compareExperimentIds: $others, filterCondition: $filter) {
            edges { node { example { externalId } } }
          }
        }`,
        { id: base.id, others: others.map(({ id }) => id), filter: filter.text },
      );
      const expected = base.examples.filter((example) => matches(filter, sides, example));
      expect(page.edges.map(({ node }) => node.example.externalId)).toEqual(
        expected.map(({ externalId }) => externalId),
      );
      sizes.add(expected.length);
    });
    await fc.assert(agrees, { seed, numRuns: 150 });
    expect(sizes.size, "the filters were selective").toBeGreaterThan(12);
  });

  test("in Experiment.runs", async () => {
    const agrees = fc.asyncProperty(filtersFor(1), async (filter) => {
      const selection = `runs(first: 100, filterCondition: ${JSON.stringify(filter.text)}) { edges { node { id } } }`;
      const { runs } = await assay.node(base.id, "Experiment", selection);
      const expected = base.runIds.filter((_, at) => {
        const run = base.runs[at];
        const choice = choicesOf(base, base.examples[run.example]).find((each) => each.run === run);
        return filter.holds(() => choice);
      });
      expect(runs.edges.map(({ node }) => node.id)).toEqual(expected);
    });
    await fc.assert(agrees, { seed, numRuns: 100 });
  });
});
