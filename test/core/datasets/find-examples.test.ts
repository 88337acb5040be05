import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, pageOf, readAll } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const IDS = ["q10", null, "Q9", "12", "apple", "q2", "3", "q"];
const { versionId } = await createDataset(
  assay,
  IDS.map((externalId, at) => ({ externalId, input: { at }, output: at % 2 ? "odd" : "even" })),
);
const pageWith = (args) =>
  assay.node(versionId, "DatasetVersion", `page: examples(first: 3, ${args}) { ${pageOf("externalId")} }`);
const BY_ID = [null, "3", "12", "apple", "q", "q2", "Q9", "q10"];

test.for([
  ["sort: { col: position, dir: asc }", IDS],
  ["sort: { col: position, dir: desc }", IDS.toReversed()],
  ["sort: { col: externalId, dir: asc }", BY_ID],
  ["sort: { col: externalId, dir: desc }", BY_ID.toReversed()],
  ['sort: { col: externalId, dir: asc }, search: "even"', ["3", "apple", "Q9", "q10"]],
] as const)("examples are paged with %s", async ([args, ids]) => {
  const nodes = await readAll((after) => pageWith(`${args}, after: ${JSON.stringify(after)}`));
  expect(nodes.map(({ externalId }) => externalId)).toEqual(ids);
});

test("a cursor of another sort is refused", async () => {
  const { endCursor } = (await pageWith("")).page.pageInfo;
  await expect(pageWith(`sort: { col: position, dir: desc }, after: "${endCursor}"`)).rejects.toThrow(
    "this list and sort",
  );
});
