import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { applyWith, divide, edit, examplesOf } from "../../support/datasets.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const example = (question, answer = "a") => ({ input: { question }, output: { answer } });
const ORIGINAL = ["one", "two", "three"].map((question) => example(question));
const undoing = (number) => [expect.stringContaining(`Version ${number} has edits made in Assay`)];

const exportOf = async (id, format) =>
  (await assay.request(`/api/v1/datasets/versions/${id}/export?format=${format}`)).text();

test.for([
  ["a correction", (exampleId) => ({ change: [{ exampleId, output: { answer: "fixed" } }] })],
  ["an addition", () => ({ add: [example("added")] })],
  ["a removal", (exampleId) => ({ remove: [exampleId] })],
])("%s is still protected after round trips through an export", async ([name, change]: any) => {
  const upload = async (content) => (await uploadFile(assay, "a.jsonl", content, { name })).body;
  const { id } = await applyWith(assay, name, ORIGINAL);
  const edited = await edit(assay, id, change((await examplesOf(assay, id))[0].id));
  const grown = (await exportOf(edited.id, "jsonl")) + JSON.stringify({ external_id: null, ...example("more") });
  expect(await upload(grown)).toMatchObject({ version: 3, warnings: [] });
  expect(await upload(grown.replace("two", "second"))).toMatchObject({ version: 4, warnings: [] });

  const kept = { warnings: undoing(4), current: { number: 4 } };
  expect(await applyWith(assay, name, ORIGINAL)).toMatchObject({ dataset_version: 1, ...kept });
  expect(await applyWith(assay, name, [...ORIGINAL, example("other")])).toMatchObject(kept);

  const { warnings } = await upload(await exportOf(id, "jsonl"));
  expect(warnings).toEqual([expect.stringMatching(/^Version 4 has edits.* Version 1 is now current/)]);
  expect(await applyWith(assay, name, ORIGINAL.slice(0, 2))).toMatchObject({ warnings: [], current: { number: 6 } });
});

test("a division is still protected after a round trip through an export", async () => {
  const fields = { name: "divided", split_key: "part" };
  const upload = async (content, own: object = fields) => (await uploadFile(assay, "a.csv", content, own)).body;
  const original = "question,answer,part\none,a,\ntwo,b,\nthree,c,";
  const divided = await divide(assay, (await upload(original)).dataset_version_id, { dev: 1 });
  const fixed = (await exportOf(divided.id, "csv")).replace(",b,", ",fixed,");
  expect(await upload(fixed, { name: "divided" })).toMatchObject({ version: 3, warnings: [] });
  expect(await upload(original)).toMatchObject({
    dataset_version_id: divided.id,
    warnings: [expect.stringContaining("a blank split keeps them")],
  });
  const moved = "question,answer,part\none,x,test\ntwo,y,test\nthree,z,test";
  expect((await upload(moved)).warnings).toEqual(undoing(2));
});

test("where nothing was edited, the examples that were sent last are current", async () => {
  await applyWith(assay, "unedited", ORIGINAL);
  await applyWith(assay, "unedited", [example("one", "b")]);
  expect(await applyWith(assay, "unedited", ORIGINAL)).toMatchObject({ warnings: [], current: { number: 1 } });
});

const deleteVersion = (id) => assay.mutate("deleteAssetVersion", { id }, "deletedId");

test("a removal is still protected once the version that had the example is deleted", async () => {
  const upload = async (examples) => {
    const lines = examples.map((each) => JSON.stringify(each)).join("\n");
    return (await uploadFile(assay, "a.jsonl", lines, { name: "purged" })).body;
  };
  const { dataset_version_id: id } = await upload(ORIGINAL);
  await edit(assay, id, { remove: [(await examplesOf(assay, id))[0].id] });
  await deleteVersion(id);
  expect(await applyWith(assay, "purged", ORIGINAL)).toMatchObject({ warnings: undoing(2), current: { number: 2 } });
  await upload([...ORIGINAL.slice(1), example("four")]);
  const weekly = [...ORIGINAL.slice(1), example("five")];
  expect(await applyWith(assay, "purged", weekly)).toMatchObject({ warnings: [], current: { number: 5 } });
});

test.for([0, 1, 2])("edits are still protected after an export's round trip and a delete of version %i", async (at) => {
  const name = `erased ${at}`;
  await applyWith(assay, name, ORIGINAL.slice(1));
  const { body } = await uploadFile(assay, "a.json", JSON.stringify(ORIGINAL), { name });
  const versions = [{ id: body.dataset_version_id }];
  const [first, second] = await examplesOf(assay, versions[0].id);
  versions.push(await edit(assay, versions[0].id, { remove: [first.id] }));
  versions.push(await edit(assay, versions[1].id, { change: [{ exampleId: second.id, output: { answer: "b" } }] }));
  const grown = (await exportOf(versions[2].id, "jsonl")) + JSON.stringify({ external_id: null, ...example("more") });
  await uploadFile(assay, "a.jsonl", grown, { name });
  await deleteVersion(versions[at].id);
  const kept = { warnings: undoing(5), current: { number: 5 } };
  expect(await applyWith(assay, name, ORIGINAL.slice(1))).toMatchObject(kept);
  expect(await applyWith(assay, name, [example("one"), example("two", "b"), example("three")])).toMatchObject(kept);
});

test("an edit is protected again once the version that undid it is deleted", async () => {
  const { id } = await applyWith(assay, "undone", ORIGINAL);
  const second = await edit(assay, id, { add: [example("added")] });
  await deleteVersion((await edit(assay, second.id, { remove: [(await examplesOf(assay, second.id))[3].id] })).id);
  expect(await applyWith(assay, "undone", ORIGINAL)).toMatchObject({ warnings: undoing(2), current: { number: 2 } });
});

test("a removed example does not come back with another answer or an id, though one that stayed may get one", async () => {
  const { id } = await applyWith(assay, "reworded", ORIGINAL);
  await edit(assay, id, { remove: [(await examplesOf(assay, id))[0].id] });
  const reworded = ["one", "two", "three"].map((question) => example(question, "b"));
  expect(await applyWith(assay, "reworded", reworded)).toMatchObject({ warnings: undoing(2), current: { number: 2 } });
  const named = ORIGINAL.map((each, at) => ({ ...each, externalId: `t${at}` }));
  expect(await applyWith(assay, "reworded", named)).toMatchObject({ warnings: undoing(2), current: { number: 2 } });
  expect(await applyWith(assay, "reworded", reworded.slice(1))).toMatchObject({ warnings: [], current: { number: 5 } });
});

test("the record of a dataset's edits goes with it", async () => {
  const recordCount = async () => (await assay.ctx.db.kysely.selectFrom("editedExample").selectAll().execute()).length;
  const before = await recordCount();
  const { body } = await uploadFile(assay, "a.json", JSON.stringify(ORIGINAL), { name: "gone" });
  await edit(assay, body.dataset_version_id, { add: [example("added")] });
  expect(await recordCount()).toBeGreaterThan(before);
  await assay.mutate("deleteDataset", { id: body.dataset_id }, "deletedId");
  expect(await recordCount()).toBe(before);
});

const archiveVersion = (id) => assay.mutate("archiveAssetVersion", { id }, "version { id }");

test.for([
  ["deleting", deleteVersion],
  ["archiving", archiveVersion],
])("%s edits returns to the one before them, not to a version that was set aside", async ([name, undo]: any) => {
  const { id } = await applyWith(assay, name, ORIGINAL);
  const second = await edit(assay, id, { add: [example("added")] });
  const third = await edit(assay, second.id, { add: [example("more")] });
  const fourth = await edit(assay, third.id, { add: [example("yet more")] });
  await applyWith(assay, name, [...ORIGINAL, example("other")]);
  await applyWith(assay, name, ORIGINAL);
  await undo(third.id);
  await undo(fourth.id);
  const { dataset } = await assay.node(id, "DatasetVersion", "dataset { latestVersion { id } }");
  expect(dataset.latestVersion.id).toBe(second.id);
});
