import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";

const assay = await assayForFile();

async function runWith(output) {
  const experiment = await createExperiment(assay, await createDataset(assay, 1));
  const [id] = await experiment.record([{ output }]);
  return (selection) => assay.node(id, "ExperimentRun", selection);
}

test.for([
  ["abcde", "abcde"],
  ["abcdef", "abcd…"],
  ["abc😀def", "abc…"],
  [[1, 2, 3], "[1,2…"],
  [
    { answer: "abcdef", score: 1, sources: ["one"] },
    { answer: "abcd…", score: 1, sources: '["on…' },
  ],
])("the output %j in five characters is %j", async ([output, short]) => {
  const read = await runWith(output);
  expect(await read("output short: output(maxCharacters: 5)")).toEqual({ output, short });
});

test("an output cannot be cut to nothing", async () => {
  const read = await runWith("abc");
  await expect(read("output(maxCharacters: 0)")).rejects.toThrow("Give 1 or more");
});
