import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { workbookOf } from "../support/dataset-files.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { rowsWith } from "../support/postgres.ts";

const assay = await assayForFile();

const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a workbook is divided, sampled, corrected, confirmed and deleted", { timeout: 240_000 }, async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "good" ? prompt : "no idea"));
  // One reference in five is wrong.
  const rows = Array.from({ length: 100 }, (_, n) => [`private ${n}`, n % 5 === 0 ? "typo" : `private ${n}`]);
  const cwd = await folderWith({
    "tickets.xlsx": workbookOf([["question", "answer"], ...rows]),
    "study.yaml": JSON.stringify({
      dataset: { name: "tickets", split: "dev" },
      prompts: { plain: "{{question}}" },
      models: ["good", "bad"].map((model) => ({ model, baseUrl: fake.url })),
      metrics: ["exact_match"],
      reuseOutputs: true,
    }),
  });
  const attempt = (line) => runAssay(line.split(" "), { cwd, env: { ASSAY_URL: assay.url } });
  async function run(line) {
    const { code, stdout, stderr } = await attempt(line);
    expect(code, stderr).toBe(0);
    return stdout;
  }
  const callCount = () => fake.requests.filter(({ prompt }) => prompt.startsWith("private")).length;
  const scoreOf = ({ candidates }) => candidates[0].metrics[0].score;

  await run("dataset upload tickets.xlsx");
  expect(await run("dataset divide tickets dev=80 test=20")).toMatch(
    /version 2 .*100 examples\n\n.*\ndev +80 +0 +0\ntest +20/,
  );
  const first = JSON.parse(await run("run study.yaml --limit 50 --json"));
  expect(first.study.selection).toEqual({ summary: "split dev, a sample of 50", exampleCount: 50, wholeCount: 100 });
  expect(callCount()).toBe(100);

  const results = linesOf(await run(`export ${first.candidates[0].experimentId}`));
  const wrong = results.filter((row) => row.reference_output.answer === "typo").slice(0, 3);
  const change = wrong.map((row) => ({ exampleId: row.example_id, output: { answer: row.output } }));
  await writeFile(join(cwd, "fixes.json"), JSON.stringify({ change }));
  await run("dataset edit tickets fixes.json");
  const differences = linesOf(await run("dataset diff tickets"));
  expect(differences.map(({ kind, before }) => [kind, before.exampleId])).toEqual(
    change.map(({ exampleId }) => ["CHANGED", exampleId]),
  );
  expect(linesOf(await run("dataset examples tickets --search typo"))).toHaveLength(17);

  const second = JSON.parse(await run("run study.yaml --limit 50 --json"));
  expect([scoreOf(second) - scoreOf(first), callCount()]).toEqual([expect.closeTo(3 / 50), 100]);
  expect(await run("run study.yaml --split test")).toMatch(/On 20 of 100 examples: split test\.[^]*\n1 +good/);
  await run("rename tickets cases");
  expect(await run("dataset show cases")).toMatch(/dev +80 +2 +0\ntest +20 +1 +0/);

  const exampleId = differences[0].after.exampleId;
  const move = async (fields) => {
    await writeFile(join(cwd, "move.json"), JSON.stringify({ change: [{ exampleId, splits: ["test"], ...fields }] }));
    return attempt("dataset edit cases move.json");
  };
  expect(await move({})).toMatchObject({ code: 2, stderr: expect.stringContaining('is now in the splits ["dev"]') });
  expect((await move({ splitsBefore: ["dev"] })).stdout).toMatch(/dev +79 +2 +0\ntest +21 +3 +0/);

  expect(await attempt("delete cases")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/4 versions of up to 100 examples[^]*6 experiments, with 240 runs/),
  });
  await run("delete cases --yes");
  expect(await rowsWith(assay.databaseUrl, "private")).toEqual({});
});
