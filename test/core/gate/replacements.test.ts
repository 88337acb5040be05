import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { experimentWith } from "../../support/comparisons.ts";
import { edit, examplesOf } from "../../support/datasets.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { gateOf } from "../../support/verdicts.ts";

const assay = await assayForFile({ worker: false });

const placed = (part) => ({ metadata: { part }, splits: [part] });
const made = (count, word, part) =>
  Array.from({ length: count }, (_, n) => ({ input: { question: `${word} ${n}` }, ...placed(part) }));

async function run(versionId, selection, isRight = (_example) => true) {
  const dataset = { versionId, exampleIds: [] };
  const experiment = await createExperiment(assay, dataset, { selection });
  const examples = await examplesOf(assay, experiment.id, {}, "Experiment");
  dataset.exampleIds = examples.map(({ id }) => id);
  await experiment.record(examples.map((each, example) => ({ example, scores: { accuracy: Number(isRight(each)) } })));
  return { id: experiment.id, ids: dataset.exampleIds };
}

/**
 * The baseline gets everything right. `change` is given 12 of its examples of the test split, and the others of the
 * dataset. The experiment gets only the baseline's examples right, unless it `isGood`.
 */
async function gateAcross(before, after, change, isGood = false) {
  const { versionId, exampleIds } = await createDataset(assay, [
    ...made(60, "test", "test"),
    ...made(60, "dev", "dev"),
  ]);
  const baseline = await run(versionId, before);
  const edited = await edit(assay, versionId, change(baseline.ids.slice(0, 12), exampleIds.slice(60, 72)));
  const experiment = await run(edited.id, after, ({ id }) => isGood || baseline.ids.includes(id));
  return gateOf(assay, { baselineId: baseline.id, experimentId: experiment.id });
}

const SPLIT = { splits: ["test"] };
const FILTER = { filterCondition: 'metadata["part"] == "test"' };
const SAMPLE = { limit: 50 };
const FILTER_SAMPLE = { ...FILTER, limit: 40 };

const moved = (ids, part) => ids.map((exampleId) => ({ exampleId, ...placed(part) }));
const CHANGES = {
  replaced: (ids) => ({ remove: ids, add: made(12, "new", "test") }),
  "moved out for new ones": (ids) => ({ change: moved(ids, "dev"), add: made(12, "new", "test") }),
  "swapped with others": (ids, others) => ({ change: [...moved(ids, "dev"), ...moved(others, "test")] }),
  "moved out": (ids) => ({ change: moved(ids, "dev") }),
  removed: (ids) => ({ remove: ids }),
  added: () => ({ add: made(12, "new", "test") }),
};

test.for([
  ["replaced", SPLIT, SPLIT],
  ["replaced", FILTER, FILTER],
  ["replaced", SAMPLE, SAMPLE],
  ["replaced", null, SPLIT],
  ["replaced", SPLIT, { ...SPLIT, limit: 55 }],
  ["moved out for new ones", SPLIT, SPLIT],
  ["moved out for new ones", null, SPLIT],
  ["swapped with others", SPLIT, SPLIT],
  ["swapped with others", FILTER, FILTER],
])("no pass rests on examples that were %s, from %j to %j", async ([name, before, after]: any) => {
  expect(await gateAcross(before, after, CHANGES[name])).toMatchObject({
    verdict: "CANNOT_TELL",
    text: expect.stringContaining("that they replace"),
  });
  expect((await gateAcross(before, after, CHANGES[name], true)).verdict).toBe("PASS");
});

test.for([
  [SPLIT, SPLIT],
  [SAMPLE, SAMPLE],
  [null, SAMPLE],
  [null, FILTER],
])("added examples replace none that is only left out, from %j to %j", async ([before, after]: any) => {
  expect((await gateAcross(before, after, CHANGES.added)).verdict).toBe("PASS");
});

test("an example that the baseline's split left out replaces none", async () => {
  const { versionId } = await createDataset(assay, [...made(60, "test", "test"), ...made(12, "dev", "dev")]);
  const baseline = await run(versionId, SPLIT);
  const edited = await edit(assay, versionId, { remove: baseline.ids.slice(0, 6) });
  const experiment = await run(edited.id, null, ({ id }) => baseline.ids.includes(id));
  expect((await gateOf(assay, { baselineId: baseline.id, experimentId: experiment.id })).verdict).toBe("PASS");
});

test.for(["moved out", "removed"])("up to a tenth of the baseline's examples may be %s", async (name) => {
  expect(await gateAcross(SPLIT, SPLIT, (ids) => CHANGES[name](ids.slice(0, 6)))).toMatchObject({
    verdict: "PASS",
    notes: expect.arrayContaining([expect.stringContaining("Left out: 6 unmatched examples")]),
  });
  expect(await gateAcross(SPLIT, SPLIT, CHANGES[name])).toMatchObject({
    verdict: "CANNOT_TELL",
    text: expect.stringContaining("fell from 60 to 48"),
  });
});

test.for([
  ["its split", null, SPLIT, (ids) => ids.slice(0, 7), "CANNOT_TELL"],
  ["another split", null, SPLIT, (_, others) => others, "PASS"],
  ["a sample of its split", null, { ...SPLIT, limit: 30 }, (ids) => ids, "CANNOT_TELL"],
  ["a sample that old ones fill", FILTER_SAMPLE, FILTER_SAMPLE, (ids) => ids, "CANNOT_TELL"],
  ["a sample of all", null, SAMPLE, (ids) => ids, "PASS"],
])("removals are counted among the examples that were wanted: %s", async ([, before, after, pick, verdict]: any) => {
  const gate = await gateAcross(before, after, (ids, others) => ({ remove: pick(ids, others) }), true);
  expect(gate.verdict).toBe(verdict);
});

const FAILED = { error: "No reply." };

/** `kept` and `left` are the baseline's scores. The experiment scores the same on those kept, and has `entered` first. */
async function gateOnTurnover(kept, left, entered, criteria = {}) {
  const name = randomUUID();
  async function ran(word, own) {
    const examples = [...made(own.length, word, "test"), ...made(kept.length, "kept", "test")];
    const runs = [...own, ...kept].map((accuracy) => (accuracy === FAILED ? FAILED : { scores: { accuracy } }));
    return (await experimentWith(assay, await createDataset(assay, examples, { name }), runs)).id;
  }
  return gateOf(assay, { baselineId: await ran("old", left), experimentId: await ran("new", entered), ...criteria });
}

const scores = (right, wrong) => [...Array(right).fill(1), ...Array(wrong).fill(0)];

test.for([
  ["more", scores(20, 0), scores(20, 20), "CANNOT_TELL"],
  ["fewer", scores(20, 20), scores(0, 20), "CANNOT_TELL"],
  ["far more", scores(25, 0), scores(100, 25), "CANNOT_TELL"],
  ["far fewer", scores(25, 0), scores(0, 5), "CANNOT_TELL"],
  ["no more", scores(5, 0), scores(0, 5), "CANNOT_TELL"],
  ["more, and as good,", scores(10, 10), scores(20, 20), "PASS"],
])("the order of the rows decides nothing where %s entered than left", async ([, left, entered, verdict]: any) => {
  const gate = await gateOnTurnover(scores(80, 0), left, entered);
  const reversed = await gateOnTurnover(scores(80, 0), left.toReversed(), entered.toReversed());
  expect([gate.verdict, reversed.verdict, reversed.text]).toEqual([verdict, verdict, gate.text]);
});

const drop = (metric, value) => ({ maxDrop: [{ metric, value }] });

test.for([
  ["is too small to be sure of", scores(15, 30), 2, {}, "PASS"],
  ["is significant", scores(150, 300), 8, {}, "CANNOT_TELL"],
  ["is significant, whatever else has a limit", scores(80, 0), 4, drop("latency_ms", 5000), "CANNOT_TELL"],
  ["is large for the whole", scores(17, 0), 3, {}, "CANNOT_TELL"],
  ["is large for the whole, but allowed", scores(17, 0), 3, drop("accuracy", 0.2), "PASS"],
  ["breaks the limit for the whole", scores(15, 30), 2, drop("accuracy", 0.02), "CANNOT_TELL"],
])("a fall among replacements is told of, where it %s", async ([, kept, count, criteria, verdict]: any) => {
  const gate = await gateOnTurnover(kept, scores(count, 0), scores(0, count), criteria);
  expect(gate.verdict).toBe(verdict);
  expect([gate.text, ...gate.notes].join()).toContain(`accuracy is 0.000 on the ${count} new examples`);
});

test.for([
  ["fail as often", [...scores(90, 0), ...Array(10).fill(FAILED)], "PASS"],
  ["are wrong where those failed", scores(90, 10), "CANNOT_TELL"],
])("replacements for examples with failed calls %s", async ([, entered, verdict]: any) => {
  const left = [...scores(90, 0), ...Array(10).fill(FAILED)];
  expect((await gateOnTurnover(scores(300, 0), left, entered, drop("error_rate", 0.01))).verdict).toBe(verdict);
});

test("harm that is spread over changed and replaced examples is added up", async () => {
  const { versionId } = await createDataset(assay, made(60, "test", "test"));
  const baseline = await run(versionId, null);
  const change = baseline.ids.slice(0, 4).map((exampleId, n) => ({ exampleId, input: { question: `reworded ${n}` } }));
  const edited = await edit(assay, versionId, {
    change,
    remove: baseline.ids.slice(4, 7),
    add: made(3, "new", "test"),
  });
  const experiment = await run(edited.id, null, ({ id }) => baseline.ids.includes(id));
  expect((await gateOf(assay, { baselineId: baseline.id, experimentId: experiment.id })).verdict).toBe("CANNOT_TELL");
});

test("a value just past its threshold has the digits that show it", async () => {
  const dataset = await createDataset(assay, made(49, "test", "test"));
  const ran = async (own) =>
    (
      await experimentWith(
        assay,
        dataset,
        own.map((accuracy) => ({ scores: { accuracy } })),
      )
    ).id;
  const { text } = await gateOf(assay, {
    baselineId: await ran(scores(49, 0)),
    experimentId: await ran(scores(48, 1)),
    maxDrop: [{ metric: "accuracy", value: 0.02 }],
    min: [{ metric: "accuracy", value: 0.98 }],
  });
  expect(text).toContain("worse by 0.0204, more than the 0.02 allowed");
  expect(text).toContain("is 0.9796, below the minimum of 0.98");
});
