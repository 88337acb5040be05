import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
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
    text: expect.stringContaining("examples changed or replaced"),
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
  const edited = await edit(assay, versionId, { remove: baseline.ids.slice(0, 12) });
  const experiment = await run(edited.id, null, ({ id }) => baseline.ids.includes(id));
  expect((await gateOf(assay, { baselineId: baseline.id, experimentId: experiment.id })).verdict).toBe("PASS");
});

test.for(["moved out", "removed"])("a pass says how many of the baseline's examples were %s", async (name) => {
  expect(await gateAcross(SPLIT, SPLIT, CHANGES[name])).toMatchObject({
    verdict: "PASS",
    notes: expect.arrayContaining([expect.stringContaining("Left out: 12 unmatched examples")]),
  });
});
