import { describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { divide, edit, examplesOf } from "../../support/datasets.ts";
import { createExperiment } from "../../support/experiments.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const exportOf = async (id, format) =>
  (await assay.request(`/api/v1/datasets/versions/${id}/export?format=${format}`)).text();

describe("a blank cell in the split column", () => {
  const ROWS = "one,test\ntwo,\nthree,";
  const upload = async (name, rows) =>
    (await uploadFile(assay, "a.csv", `question,part\n${rows}`, { name, split_key: "part" })).body;
  const splitsOf = async (reply) => (await examplesOf(assay, reply.dataset_version_id)).map(({ splits }) => splits);
  const divided = async (name) =>
    divide(assay, (await upload(name, ROWS)).dataset_version_id, { dev: 1000, test: 1 }, { keepAssigned: true });
  const KEPT = expect.stringContaining("a blank split keeps them, first in line 3");

  test("keeps what a division assigned, through later uploads too", async () => {
    const { id } = await divided("kept");
    expect(await upload("kept", ROWS)).toMatchObject({ dataset_version_id: id, warnings: [KEPT] });
    const changed = await upload("kept", ROWS.replace("one", "first"));
    expect([await splitsOf(changed), changed.warnings]).toEqual([[["test"], ["dev"], ["dev"]], [KEPT]]);
    expect(await splitsOf(await upload("kept", ROWS))).toEqual([["test"], ["dev"], ["dev"]]);
  });

  test("is not [], which undoes the division and says so", async () => {
    await divided("cleared");
    const cleared = await upload("cleared", "one,test\ntwo,\nthree,[]");
    expect(await splitsOf(cleared)).toEqual([["test"], ["dev"], []]);
    expect(cleared.warnings).toEqual([KEPT, expect.stringContaining("Version 2 has edits made in Assay")]);
  });

  test("means no split where only files gave splits", async () => {
    await upload("files", ROWS);
    const next = await upload("files", "one,\ntwo,test\nthree,");
    expect([await splitsOf(next), next.warnings]).toEqual([[[], ["test"], []], []]);
  });

  test("means no split in an export", async () => {
    await divided("exported");
    const { dataset_version_id: id } = await upload("source", ROWS);
    const { body } = await uploadFile(assay, "a.csv", await exportOf(id, "csv"), { name: "exported" });
    expect(await splitsOf(body)).toEqual([["test"], [], []]);
  });
});

describe("a number's spelling", () => {
  const INPUT = '{"question":"q","python":3.10,"sizes":[4,4.0,{"cm":1.50}]}';
  const PLAIN = JSON.stringify(JSON.parse(INPUT));

  test.for([
    ["a.jsonl", `${INPUT}\n`],
    ["shaped.jsonl", `{"input":${INPUT}}\n`],
    ["list.json", `[${INPUT}]`],
    ["wrapped.json", `{"rows":[${INPUT}]}`],
    ["pandas.json", '{"columns":["question","python","sizes"],"data":[["q",3.10,[4,4.0,{"cm":1.50}]]]}'],
  ])("is not kept from %s, which is the same file as one without it", async ([name, content]) => {
    const { body } = await uploadFile(assay, name, content, { name });
    expect(await exportOf(body.dataset_version_id, "jsonl")).toContain(`"input":${PLAIN}`);
    expect((await uploadFile(assay, "a.jsonl", PLAIN, { name })).body.version).toBe(1);
  });

  const uploadExport = async (name, ...inputs) => {
    const rows = inputs.map((input) => `{"external_id":null,"input":${input},"output":{},"metadata":{}}`);
    return (await uploadFile(assay, "a.jsonl", rows.join("\n"), { name })).body;
  };

  test("makes no other example of an input, which keeps its split", async () => {
    const first = await uploadExport("respelled", INPUT, '{"question":"[3.10]"}');
    await divide(assay, first.dataset_version_id, { test: 1 });
    const next = await uploadExport("respelled", PLAIN, '{"question":"[3.1]"}');
    expect(await examplesOf(assay, next.dataset_version_id)).toMatchObject([{ splits: ["test"] }, { splits: [] }]);
    const counts = "difference { addedCount changedCount }";
    const { difference } = await assay.node(next.dataset_version_id, "DatasetVersion", counts);
    expect(difference).toEqual({ addedCount: 1, changedCount: 1 });
  });

  test("makes no group of its own in a breakdown", async () => {
    const inputs = ["4", "4.0", "4.00", "40", '"4.0"'].map((size) => `{"size":${size}}`);
    const { dataset_version_id: versionId } = await uploadExport("grouped", ...inputs);
    const experiment = await createExperiment(assay, { versionId, exampleIds: [] });
    const { breakdown } = await experiment.read(
      `breakdown(by: "input['size']", annotationName: "accuracy") { value exampleCount }`,
    );
    expect(breakdown).toEqual([
      { value: 4, exampleCount: 3 },
      { value: "4.0", exampleCount: 1 },
      { value: 40, exampleCount: 1 },
    ]);
  });

  test.for([
    [{}, INPUT],
    [{ question: "r" }, INPUT.replace('"q"', '"r"')],
    [{ python: 3.12 }, INPUT.replace("3.10", "3.12")],
    [{ sizes: [4, 4, { cm: 1.5, kg: 2 }] }, INPUT.replace("1.50", '1.50,"kg":2')],
    [{ sizes: [{ cm: 1.5 }, 9] }, INPUT.replace('4,4.0,{"cm":1.50}', '{"cm":1.50},9')],
  ])("is kept from an export, and through an edit of %j", async ([fields, expected]: any) => {
    const { dataset_version_id: id } = await uploadExport(expected, INPUT);
    const [{ id: exampleId, input }] = await examplesOf(assay, id);
    const edited = await edit(assay, id, { change: [{ exampleId, input: { ...input, ...fields } }] });
    expect(await exportOf(edited.id, "jsonl")).toContain(`"input":${expected}`);
    expect(edited.id === id).toBe(expected === INPUT);
  });
});
