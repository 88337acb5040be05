import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { uploadFile } from "../support/uploads.ts";

const assay = await assayForFile({ worker: false });
const env = { ASSAY_URL: assay.url };

test.each([
  ["a.txt", "one\t1\ntwo\t2\n", "columns: [q, answer]", "2 examples"],
  ["a.xlsx", readFileSync("test/formats/files/questions.xlsx"), "sheet: No header, columns: [q, answer]", "2 examples"],
  ["a.json.gz", gzipSync('{"dev":[{"x":1}],"test":[{"q":"a","answer":"a"}]}'), "rows: test", "1 example"],
])("a study file says how to read %s", async (file, content, options, size) => {
  const study = `dataset: { file: ${file}, ${options} }\nprompts: { plain: "{{q}}" }\nmodels: [mock/echo]\nmetrics: [exact_match]`;
  const cwd = await folderWith({ "study.yaml": study, [file]: content });
  const { code, stdout, stderr } = await runAssay(["run", "study.yaml", "--plan"], { cwd, env });
  expect([code, stdout + stderr]).toEqual([0, expect.stringContaining(size)]);
});

test("an export by name is of the examples that were uploaded last", async () => {
  for (const cell of ["A", "B", "A"]) await uploadFile(assay, "a.csv", `q\n${cell}\n`, { name: "back" });
  const { stdout } = await runAssay(["export", "back"], { cwd: await folderWith({}), env });
  expect(JSON.parse(stdout).input).toEqual({ q: "A" });
});
