import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { edit, examplesOf } from "../../support/datasets.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const upload = async (name, content) => (await uploadFile(assay, "a.csv", content, { name })).body.dataset_version_id;

/** Such as "CHANGED a=1 a=2": the kind, and then the example before and after. */
async function differences(versionId, baseId) {
  const side = "{ revision { input output } }";
  const fields = `difference(baseDatasetVersionId: "${baseId}") { examples { edges { node { kind before ${side} after ${side} } } } }`;
  const { difference } = await assay.node(versionId, "DatasetVersion", fields);
  const textOf = ({ revision }) => `${revision.input.q}=${revision.output.answer}`;
  return difference.examples.edges.map(({ node }) =>
    [node.kind, ...[node.before, node.after].filter(Boolean).map(textOf)].join(" "),
  );
}

test("an export with no ids, once a reference is corrected in it, has the same example changed", async () => {
  const first = await upload("export", "q,answer\na,1\nb,2\n");
  const exported = await (await assay.request(`/api/v1/datasets/versions/${first}/export?format=csv`)).text();
  const second = await upload("export", exported.replace("b,2", "b,3"));
  expect(await differences(second, first)).toEqual(["CHANGED b=2 b=3"]);
  const third = await upload("export", exported.replace("b,2", "b,4"));
  expect(await differences(third, first)).toEqual(["CHANGED b=2 b=4"]);
});

test.each([
  ["follows it where it moves", "a,1\nb,2", "c,5\nb,3\na,1", ["ADDED c=5", "CHANGED b=2 b=3"]],
  ["pairs several in their order", "a,1\na,2\na,3", "a,4\na,2\na,5", ["CHANGED a=1 a=4", "CHANGED a=3 a=5"]],
  ["leaves alone one that is still there", "a,1", "a,2\na,1", ["ADDED a=2"]],
  ["links no other input", "a,1\nb,2", "a,1\nc,2", ["ADDED c=2", "REMOVED b=2"]],
])("matching by input %s", async (name, before, after, expected) => {
  const first = await upload(name, `q,answer\n${before}\n`);
  expect(await differences(await upload(name, `q,answer\n${after}\n`), first)).toEqual(expected);
});

test("an example whose input was edited in Assay is still known when a file corrects its reference", async () => {
  const first = await upload("edited", "q,answer\na,1\n");
  const [{ id }] = await examplesOf(assay, first);
  await edit(assay, first, { change: [{ exampleId: id, input: { q: "b" } }] });
  expect(await differences(await upload("edited", "q,answer\nb,2\n"), first)).toEqual(["CHANGED a=1 b=2"]);
});

test("examples with other ids stay apart, though their inputs are equal", async () => {
  const send = async (row) =>
    (await uploadFile(assay, "a.csv", `id,q,answer\n${row}\n`, { name: "ids", id_key: "id" })).body.dataset_version_id;
  const first = await send("x,a,1");
  expect(await differences(await send("y,a,2"), first)).toEqual(["ADDED a=2", "REMOVED a=1"]);
});
