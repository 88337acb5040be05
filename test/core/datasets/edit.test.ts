import { hash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { applyWith, divide, edit, examplesOf, questionsOf, VERSION } from "../../support/datasets.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { draftStudy } from "../../support/studies.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const DIFFERENCE = `difference { addedCount changedCount removedCount splitsChangedCount
  examples { edges { node { kind before { id } after { id } splitsBefore splitsAfter } } } }`;

test("an edit adds, changes and removes, and leaves the rest and the old version alone", async () => {
  const { versionId, exampleIds: ids } = await createDataset(assay, 4);
  const next = await edit(assay, versionId, {
    add: [{ input: { question: "new" }, metadata: { lang: "de" } }],
    change: [
      { exampleId: ids[2], output: { answer: "right" } },
      { exampleId: ids[3], splits: ["hard", " dev", "hard"] },
    ],
    remove: [ids[0]],
  });
  expect(next).toMatchObject({ number: 2, status: "ACTIVE", splits: ["dev", "hard"], columns: { metadata: ["lang"] } });
  const examples = await examplesOf(assay, next.id);
  expect(examples).toMatchObject([
    { id: ids[1] },
    { input: { question: "q2" }, output: { answer: "right" } },
    { id: ids[3], splits: ["dev", "hard"] },
    { input: { question: "new" } },
  ]);
  expect((await examplesOf(assay, versionId)).map(({ id, splits }) => [id, splits])).toEqual(ids.map((id) => [id, []]));

  const { examples: listed, ...counts } = (await assay.node(next.id, "DatasetVersion", DIFFERENCE)).difference;
  expect(counts).toEqual({ addedCount: 1, changedCount: 1, removedCount: 1, splitsChangedCount: 1 });
  expect(listed.edges.map(({ node }) => node)).toMatchObject([
    { kind: "CHANGED", before: { id: ids[2] }, after: { id: examples[1].id } },
    { kind: "SPLITS_CHANGED", splitsBefore: [], splitsAfter: ["dev", "hard"] },
    { kind: "ADDED", before: null },
    { kind: "REMOVED", before: { id: ids[0] }, after: null },
  ]);
  expect((await edit(assay, next.id, { remove: [examples[3].id] })).columns.metadata).toEqual([]);
});

test("an example with no id stays known through changes, and is itself again when they are undone", async () => {
  const dataset = await createDataset(assay, 3);
  let [versionId, exampleId] = [dataset.versionId, dataset.exampleIds[1]];
  async function change(fields) {
    versionId = (await edit(assay, versionId, { change: [{ exampleId, ...fields }] })).id;
    exampleId = (await examplesOf(assay, versionId))[1].id;
  }
  const inputIn = async (id, version) =>
    (await assay.node(id, "DatasetExample", `revision(datasetVersionId: "${version}") { input }`)).revision.input;
  await change({ input: { question: "second" } });
  await change({ input: { question: "third" } });
  expect(await inputIn(dataset.exampleIds[1], versionId)).toEqual({ question: "third" });
  expect(await inputIn(exampleId, dataset.versionId)).toEqual({ question: "q1" });

  const later = { versionId, exampleIds: dataset.exampleIds.with(1, exampleId) };
  const ids = [];
  for (const each of [dataset, later]) {
    const experiment = await createExperiment(assay, each);
    await experiment.record([0, 1, 2].map((example) => ({ example, scores: { f1: 1 } })));
    ids.push(experiment.id);
  }
  const { gate } = await assay.query(
    `{ gate(input: { experimentId: "${ids[1]}", baselineId: "${ids[0]}" }) { metrics { name paired { count } warnings } } }`,
  );
  expect(gate.metrics[0]).toMatchObject({
    paired: { count: 2 },
    warnings: [expect.stringMatching(/1 example.*changed/)],
  });

  await change({ input: { question: "q1" } });
  expect(exampleId).toBe(dataset.exampleIds[1]);
});

test("of two edits at once, one is saved and the other gets a conflict", async () => {
  const { id, versionId, exampleIds } = await createDataset(assay, 3);
  const outcomes = await Promise.allSettled(exampleIds.map((each) => edit(assay, versionId, { remove: [each] })));
  expect(outcomes.map((each: any) => each.reason?.code ?? "saved").toSorted()).toEqual([
    "CONFLICT",
    "CONFLICT",
    "saved",
  ]);
  expect(await assay.node(id, "Dataset", "latestVersion { number }")).toEqual({ latestVersion: { number: 2 } });
});

test("a refused edit, or one that changes nothing, makes no version", async () => {
  const { id, versionId, exampleIds } = await createDataset(assay, [
    { externalId: "a", input: { n: 1 } },
    { input: { n: 2 } },
  ]);
  const other = await createDataset(assay, 1);
  for (const [fields, message] of [
    [{ remove: other.exampleIds }, /remove.0 is not an example of this dataset/],
    [{ change: [{ exampleId: exampleIds[0] }], remove: [exampleIds[0]] }, /a second time/],
    [{ change: [{ exampleId: exampleIds[0], input: null }] }, /has no input/],
    [{ add: [{ externalId: "a", input: {} }] }, /which another example has/],
    [{ add: [{ input: {}, splits: [" "] }] }, /bad name/],
    [{ add: Array.from({ length: 101 }, (_, n) => ({ input: n, splits: [`s${n}`] })) }, /100 splits/],
  ]) {
    await expect(edit(assay, versionId, fields)).rejects.toThrow(message);
  }
  expect((await edit(assay, versionId, { change: [{ exampleId: exampleIds[0], input: { n: 1 } }] })).id).toBe(
    versionId,
  );
  expect((await assay.node(id, "Dataset", "versions { edges { cursor } }")).versions.edges).toHaveLength(1);
});

test("a dataset can be emptied and filled again, and is not run meanwhile", async () => {
  const { id, exampleIds } = await createDataset(assay, 2);
  const fields = "dataset { exampleCount latestVersion { id } }";
  const { exampleCount, latestVersion } = await assay.mutate("deleteDatasetExamples", { exampleIds }, fields);
  const datasetVersionId = latestVersion.id;
  expect([exampleCount, await examplesOf(assay, datasetVersionId)]).toEqual([0, []]);
  expect((await (await assay.request(`/v1/datasets/${id}/examples`)).json()).data.examples).toEqual([]);
  expect(await (await assay.request(`/api/v1/datasets/versions/${datasetVersionId}/export`)).text()).toBe("");

  const { candidates } = await draftStudy(assay);
  const study = await assay.mutate("createStudy", { name: "on nothing" }, "study { id }");
  const candidate = { ...candidates[0].input, studyId: study.id, datasetVersionId };
  await expect(assay.mutate("addCandidate", candidate, "candidate { id }")).rejects.toThrow("has no examples");
  const experiment = assay.mutate("createExperiment", { name: "none", datasetVersionId }, "experiment { id }");
  await expect(experiment).rejects.toThrow("has no examples");

  const filled = await edit(assay, datasetVersionId, { add: [{ input: { n: 1 } }] });
  expect(await examplesOf(assay, filled.id)).toMatchObject([{ input: { n: 1 } }]);
});

test("any edits give the version that an upload of the result would", async () => {
  const example = fc.record({ input: fc.record({ n: fc.nat(2) }), splits: fc.subarray(["a", "b c"]) });
  const step = fc.record({
    fates: fc.array(fc.oneof(fc.constantFrom("keep", "remove"), example)),
    add: fc.array(example, { minLength: 1, maxLength: 2 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 3 }), async (steps) => {
    let expected: any[] = [0, 0, 1].map((n) => ({ input: { n }, splits: [] }));
    const dataset = await createDataset(assay, expected);
    let { versionId } = dataset;
    for (const { fates, add } of steps) {
      const planned = (await examplesOf(assay, versionId)).map((each, at): any => [each.id, fates[at] ?? "keep"]);
      const change = planned.filter(([, fate]) => fate.input).map(([exampleId, fate]) => ({ exampleId, ...fate }));
      const remove = planned.filter(([, fate]) => fate === "remove").map(([exampleId]) => exampleId);
      versionId = (await edit(assay, versionId, { add, change, remove })).id;
      expected = [
        ...planned.flatMap(([, fate], at) => (fate === "remove" ? [] : fate.input ? fate : expected[at])),
        ...add,
      ];
      expect(await examplesOf(assay, versionId)).toMatchObject(expected);
    }
    const { name } = await assay.node(dataset.id, "Dataset", "name");
    expect((await assay.mutate("createDatasetVersion", { name, examples: expected }, VERSION)).id).toBe(versionId);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test("examples are found by split, filter and search", async () => {
  const csv = 'question,lang,part\nWie GEHT es,de,dev\nHow are you,en,"[""dev"",""hard""]"\n"Say ""hi""",en,\n';
  const { body } = await uploadFile(assay, "a.csv", csv, { name: "found", split_key: "part", metadata_keys: "lang" });
  const found = async (args) => questionsOf(await examplesOf(assay, body.dataset_version_id, { first: 1, ...args }));
  expect(body.columns).toEqual({ input: ["question"], output: [], metadata: ["lang"] });
  expect(await found({ split: "dev" })).toEqual(["Wie GEHT es", "How are you"]);
  expect(await found({ split: "dev", filterCondition: 'metadata["lang"] == "en"' })).toEqual(["How are you"]);
  expect([await found({ search: "geht" }), await found({ search: 'say "h' })]).toEqual([["Wie GEHT es"], ['Say "hi"']]);
  expect(await assay.node(body.dataset_version_id, "DatasetVersion", 'matchCount(split: "hard")')).toEqual({
    matchCount: 1,
  });
  await expect(found({ split: "test" })).rejects.toThrow('no split "test". It has "dev", "hard"');
  await expect(found({ filterCondition: "latency_ms > 1" })).rejects.toThrow("the example alone");

  for (const format of ["csv", "jsonl"]) {
    const exported = await assay.request(
      `/api/v1/datasets/versions/${body.dataset_version_id}/export?format=${format}`,
    );
    const again = await uploadFile(assay, `a.${format}`, await exported.text(), { name: `found ${format}` });
    expect(again.body.checksum).toBe(body.checksum);
  }
});

test("an upload that names no splits keeps those that its examples have", async () => {
  const upload = async (rows) =>
    (await uploadFile(assay, "a.csv", `id,question\n${rows}`, { name: "weekly", id_key: "id" })).body;
  const divided = await divide(assay, (await upload("a,one\nb,two")).dataset_version_id, { dev: 1, test: 1 });
  expect((await upload("a,one\nb,two")).dataset_version_id).toBe(divided.id);
  const [a, b] = (await examplesOf(assay, divided.id)).map(({ splits }) => splits);
  const next = await upload("c,three\nb,two changed\na,one");
  expect((await examplesOf(assay, next.dataset_version_id)).map(({ splits }) => splits)).toEqual([[], b, a]);
});

test.for([
  ["a row is deleted, and one added", "1,two\n2,three\n3,four", ["test", "dev", undefined]],
  [
    "many are put on top",
    "1,a\n2,b\n3,c\n4,one\n5,two\n6,three",
    [undefined, undefined, undefined, "dev", "test", "dev"],
  ],
  ["two swap, and another is reworded", "1,two\n2,one\n3,three again", ["test", "dev", "dev"]],
] as const)("a question keeps its split under another id: %s", async ([name, rows, splits]) => {
  const upload = async (content, own = {}) =>
    (await uploadFile(assay, "a.csv", content, { name, id_key: "id", ...own })).body;
  await upload("id,question,part\n1,one,dev\n2,two,test\n3,three,dev", { split_key: "part" });
  const next = await upload(`id,question\n${rows}`);
  expect((await examplesOf(assay, next.dataset_version_id)).map((example) => example.splits[0])).toEqual(splits);
  expect(next.warnings.some((warning) => warning.includes("lacks the input"))).toBe(splits.some((split) => !split));
});

test("with no ids, a corrected reference stays held out, and an unknown input is warned of", async () => {
  const upload = async (rows) => (await uploadFile(assay, "a.csv", `question,answer\n${rows}`, { name: "held" })).body;
  const splitsOf = async (id) => (await examplesOf(assay, id)).map(({ splits }) => splits);
  const divided = await divide(assay, (await upload("one,a\ntwo,b")).dataset_version_id, { dev: 1, test: 1 });
  const [one, two] = await examplesOf(assay, divided.id);
  const edited = await edit(assay, divided.id, { change: [{ exampleId: one.id, splits: null }] });
  expect(edited.id).toBe(divided.id);

  const next = await upload("three,c\ntwo,corrected\none,corrected");
  expect(await splitsOf(next.dataset_version_id)).toEqual([[], two.splits, one.splits]);
  expect(next.warnings).toEqual([expect.stringContaining("lacks the input of 1 example here")]);
  expect(await upload("three,c\ntwo,corrected\none,corrected")).toMatchObject({ version: next.version, warnings: [] });
});

test("an upload that sets edits aside says so", async () => {
  const upload = async () => (await uploadFile(assay, "a.csv", "question\none\ntwo", { name: "stale" })).body;
  const divided = await divide(assay, (await upload()).dataset_version_id, { dev: 1 });
  expect((await upload()).warnings).toEqual([]);
  const edited = await edit(assay, divided.id, { add: [{ input: { question: "three" } }] });
  await divide(assay, edited.id, { all: 1 });
  expect((await upload()).warnings).toEqual([expect.stringContaining("Version 4 has edits made in Assay")]);
});

const inSplit = (splits) =>
  ["one", "two"].map((question) => ({ input: { question }, output: { answer: "a" }, ...(splits && { splits }) }));

function append(name) {
  const body = JSON.stringify({ name, action: "append", inputs: [{ question: "added" }] });
  return assay.request("/v1/datasets/upload", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
}

test.for([
  ["an edit", (id) => edit(assay, id, { add: [{ input: { question: "added" } }] })],
  ["a removal", async (id) => edit(assay, id, { remove: [(await examplesOf(assay, id))[1].id] })],
  ["a division", (id) => divide(assay, id, { dev: 1, test: 1 })],
  ["an append", () => append("an append")],
])(
  "a study whose own examples would undo %s leaves that version current, and says so each time",
  async ([name, change]: any) => {
    const apply = () => applyWith(assay, name, inSplit(["test"]));
    await change((await apply()).id);
    const warnings = [expect.stringContaining("Version 2 has edits made in Assay")];
    const expected = { dataset_version: 1, warnings, current: { number: 2 } };
    expect([await apply(), await apply()]).toMatchObject([expected, expected]);
  },
);

test("a study whose examples hold every edit, and more, makes them current", async () => {
  const [added, more] = ["added", "more"].map((question) => ({ input: { question }, output: { answer: "a" } }));
  await edit(assay, (await applyWith(assay, "superset", inSplit())).id, { add: [added] });
  expect(await applyWith(assay, "superset", [...inSplit(), added, more])).toMatchObject({
    warnings: [],
    current: { number: 3 },
  });
});

test("a version differs from the one that it followed, though another was made in between", async () => {
  const edited = await edit(assay, (await applyWith(assay, "between", inSplit())).id, { add: [{ input: "added" }] });
  await applyWith(assay, "between", inSplit().slice(1));
  const next = await edit(assay, edited.id, { add: [{ input: "more" }] });
  const { difference } = await assay.node(next.id, "DatasetVersion", DIFFERENCE);
  expect(difference).toMatchObject({ addedCount: 1, changedCount: 0, removedCount: 0 });
});

test.for([{ id_key: "id" }, {}])("splits outlast an older file that lacks some examples: %j", async (keys) => {
  const rows = Array.from({ length: 10 }, (_, n) => `e${n},q${n},a`);
  const fields = { name: `older ${keys.id_key}`, ...keys };
  const upload = async (own) =>
    (await uploadFile(assay, "a.csv", `id,question,answer\n${own.join("\n")}`, fields)).body;
  const divided = await divide(assay, (await upload(rows)).dataset_version_id, { dev: 1, test: 1 });
  await upload(rows.slice(0, 6));
  expect(await upload(rows)).toMatchObject({ dataset_version_id: divided.id, warnings: [] });
});

test("a version with no splits has the checksum that the first release gave it", async () => {
  const hashes = [1, 2].map((n) => `${hash("sha256", `[null,${n},{},{}]`).slice(0, 32)}\n`);
  const { versionId } = await createDataset(assay, [{ input: 1 }, { input: 2, splits: [] }]);
  expect(await assay.node(versionId, "DatasetVersion", "checksum")).toEqual({
    checksum: hash("sha256", hashes.join("")),
  });
});

test("a dataset takes a free name, and frees its old one", async () => {
  const { id } = await createDataset(assay, 1, { name: "old" });
  await createDataset(assay, 1, { name: "taken" });
  await expect(assay.mutate("renameDataset", { id, name: "taken" }, "dataset { id }")).rejects.toThrow("already has");
  expect(await assay.mutate("renameDataset", { id, name: " new " }, "dataset { name }")).toEqual({ name: "new" });
  expect((await createDataset(assay, 2, { name: "new" })).id).toBe(id);
  expect((await createDataset(assay, 2, { name: "old" })).id).not.toBe(id);
});
