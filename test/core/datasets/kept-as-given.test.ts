import { describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { divide, edit, examplesOf } from "../../support/datasets.ts";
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
    expect(cleared.warnings).toEqual([KEPT, expect.stringContaining("Version 2 was edited in Assay")]);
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

describe("a number keeps its spelling, which a prompt shows", () => {
  const INPUT = '{"question":"q","python":3.10,"sizes":[4,4.0,{"cm":1.50}]}';

  test.for([
    ["a.jsonl", `${INPUT}\n`],
    ["shaped.jsonl", `{"input":${INPUT}}\n`],
    ["list.json", `[${INPUT}]`],
    ["wrapped.json", `{"rows":[${INPUT}]}`],
    ["pandas.json", '{"columns":["question","python","sizes"],"data":[["q",3.10,[4,4.0,{"cm":1.50}]]]}'],
  ])("in an upload of %s, and of its export", async ([name, content]) => {
    const { body } = await uploadFile(assay, name, content, { name });
    const exported = await exportOf(body.dataset_version_id, "jsonl");
    expect(exported).toContain(`"input":${INPUT}`);
    expect((await uploadFile(assay, "a.jsonl", exported, { name })).body.version).toBe(1);
  });

  test("but an id or a split goes by its value", async () => {
    const fields = { name: "ids", id_key: "id", split_key: "fold" };
    const { body } = await uploadFile(assay, "a.jsonl", '{"id":7.0,"fold":1.0,"question":"q"}', fields);
    expect(await examplesOf(assay, body.dataset_version_id)).toMatchObject([{ externalId: "7", splits: ["1"] }]);
  });

  test.for([
    [{}, INPUT],
    [{ question: "r" }, INPUT.replace('"q"', '"r"')],
    [{ python: 3.12 }, INPUT.replace("3.10", "3.12")],
    [{ sizes: [4, 4, { cm: 1.5, kg: 2 }] }, INPUT.replace("1.50", '1.50,"kg":2')],
    [{ sizes: [{ cm: 1.5 }, 9] }, INPUT.replace('4,4.0,{"cm":1.50}', '{"cm":1.50},9')],
  ])("through an edit of %j", async ([fields, expected]: any) => {
    const row = `{"external_id":null,"input":${INPUT},"output":{},"metadata":{}}`;
    const { dataset_version_id: id } = (await uploadFile(assay, "a.jsonl", row, { name: expected })).body;
    const [{ id: exampleId, input }] = await examplesOf(assay, id);
    const edited = await edit(assay, id, { change: [{ exampleId, input: { ...input, ...fields } }] });
    expect(await exportOf(edited.id, "jsonl")).toContain(`"input":${expected}`);
    expect(edited.id === id).toBe(expected === INPUT);
  });
});
