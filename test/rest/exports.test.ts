import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { LIMITS, MIB } from "../../src/base/limits.ts";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { uploadFile } from "../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const download = async (path, format) => (await assay.request(`/api/v1/${path}/export?format=${format}`)).text();
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const linesOf = (jsonl) => jsonl.trimEnd().split("\n");

describe("a dataset version", async () => {
  const input = '{"z":"4711","7":9007199254740993,"sum":"=1+1"}';
  const examples = [
    { externalId: "a", input: parseJson(input), output: { answer: "-5" } },
    { input: "bare text", output: 4, metadata: { tags: ["x"] } },
  ];
  const { versionId } = await createDataset(assay, examples, { name: 'our "best"/größe' });
  const path = `datasets/versions/${versionId}`;

  test("as JSONL is exact, and uploads as the same version", async () => {
    const jsonl = await download(path, "jsonl");
    expect(linesOf(jsonl)[0]).toBe(`{"external_id":"a","input":${input},"output":{"answer":"-5"},"metadata":{}}`);
    const again = await uploadFile(assay, "a.jsonl", jsonl, { name: 'our "best"/größe' });
    expect(again).toMatchObject({ status: 200, body: { dataset_version_id: versionId } });
  });

  test("as CSV has a column for each field, and no formula", async () => {
    expect(linesOf(await download(path, "csv"))).toEqual([
      "external_id,input,input.z,input.7,input.sum,output,output.answer,metadata.tags,cell_types\r",
      `a,,4711,9007199254740993,"'=1+1",,-5,,"{""input.7"":""json"",""metadata.tags"":""none""}"\r`,
      expect.stringContaining(',bare text,,,,4,,"[""x""]","{'),
    ]);
  });

  test("as CSV with one cell fixed uploads as the same examples, but for that cell", async () => {
    const csv = (await download(path, "csv")).replace(",-5,", ",-6,");
    const { body } = await uploadFile(assay, "a.csv", csv, { name: "fixed" });
    const jsonl = await download(`datasets/versions/${body.dataset_version_id}`, "jsonl");
    expect(jsonl).toBe((await download(path, "jsonl")).replace('"-5"', '"-6"'));
  });

  test("as CSV uploads with the same checksum, whatever it holds", async () => {
    const text = fc.string({
      unit: fc.constantFrom("'", "=", "-", "1", " ", "\n", "\r", "\t", ",", ";", '"', "true"),
      maxLength: 4,
    });
    const value = fc.oneof(text, fc.constantFrom(null, true, -1.5, 1e-7, [], ["=1"], { a: { b: "" } }));
    const part = fc.dictionary(fc.constantFrom("q", "a.b", "7", "=x"), value, { noNullPrototype: true });
    const drawn = fc.sample(fc.record({ input: fc.oneof(part, text), output: fc.oneof(part, value), metadata: part }), {
      seed: 1,
      numRuns: 1000,
    });
    const given = [...drawn, { input: {} }, { input: { q: "" }, externalId: "=id" }];
    const made = await createDataset(assay, given, { name: "drawn" });
    const csv = await download(`datasets/versions/${made.versionId}`, "csv");
    const again = await uploadFile(assay, "a.csv", csv, { name: "drawn" });
    const contentOf = async (id) =>
      linesOf(await download(`datasets/versions/${id}`, "jsonl")).map((line) => JSON.parse(line));
    expect(await contentOf(again.body.dataset_version_id)).toEqual(await contentOf(made.versionId));
    expect(again).toMatchObject({ status: 200, body: { dataset_version_id: made.versionId, warnings: [] } });
  });

  test("is named safely", async () => {
    const response = await assay.request(`/api/v1/${path}/export`);
    expect(response.headers.get("content-disposition")).toContain('filename="our-best-gr__e-v1.jsonl"');
  });

  test("of many batches comes whole and in order", async () => {
    const sizes = Array.from({ length: 3000 }, (_, at) => (at % 700 === 0 ? 1_500_000 : 1));
    const csv = `n,text\n${sizes.map((size, at) => `${at},${"x".repeat(size)}\n`).join("")}`;
    const { body } = await uploadFile(assay, "a.csv", csv, { name: "large" });
    const lines = linesOf(await download(`datasets/versions/${body.dataset_version_id}`, "jsonl"));
    const found = lines.map((line) => JSON.parse(line).input).map(({ n, text }) => [Number(n), text.length]);
    expect(found).toEqual(sizes.map((size, at) => [at, size]));
  });
});

describe("an experiment", async () => {
  const dataset = await createDataset(assay, 150);
  const experiment = await createExperiment(assay, dataset, { repetitions: 3 });
  const usage = { promptTokens: 10, completionTokens: 2, promptCost: 0.25, completionCost: 0.5 };
  const rest = Array.from({ length: 447 }, (_, at) => ({
    example: 149 - Math.floor(at / 3),
    repetitionNumber: 1 + (at % 3),
  }));
  await experiment.record([
    ...rest,
    { example: 0, repetitionNumber: 2, error: "@timeout" },
    { example: 0, output: "=1+1", latencyMs: 40, usage, scores: { "+margin": -0.5 } },
  ]);

  test("as JSONL has every run, in dataset order", async () => {
    const results = linesOf(await download(`runs/${experiment.id}`, "jsonl")).map((line) => JSON.parse(line));
    expect(results.slice(2).map(({ input, repetition }) => `${input.question}/${repetition}`)).toEqual(
      rest.map((_, at) => `q${1 + Math.floor(at / 3)}/${1 + (at % 3)}`),
    );
    expect(results[0]).toMatchObject({
      example_id: dataset.exampleIds[0],
      reference_output: { answer: "a0" },
      output: "=1+1",
      latency_ms: 40,
      cost_usd: 0.75,
      scores: { "+margin": { score: -0.5, error: null } },
    });
    expect(results[1]).toMatchObject({ repetition: 2, output: null, error: "@timeout", cost_usd: null });
  });

  test("as CSV keeps text from running, and numbers as numbers", async () => {
    const [scored, failed] = rowsOf(await download(`runs/${experiment.id}`, "csv"));
    expect(scored).toMatchObject({ "input.question": "q0", output: "'=1+1", "'+margin.score": "-0.5" });
    expect(failed).toMatchObject({ error: "'@timeout", "'+margin.score": "", cost_usd: "" });
  });

  test("is refused in an unknown format, or by another kind of id", async () => {
    expect((await assay.request(`/api/v1/runs/${experiment.id}/export?format=xlsx`)).status).toBe(400);
    expect((await assay.request(`/api/v1/runs/${dataset.id}/export`)).status).toBe(404);
  });
});

describe("an experiment whose explanations are more than one read may hold", async () => {
  const explanation = "!".padStart(MIB - 2, "x");
  const annotations = ["first", "second"].map((name) => ({ name, score: 1, explanation }));
  const runCount = LIMITS.readBytes / MIB / annotations.length + 5;
  const experiment = await createExperiment(assay, await createDataset(assay, runCount));
  for (let from = 0; from < runCount; from += 5) {
    await experiment.record(Array.from({ length: 5 }, (_, at) => ({ example: from + at, annotations })));
  }

  test.each([
    ["JSONL", `/api/v1/runs/${experiment.id}/export?format=jsonl`],
    ["CSV", `/api/v1/runs/${experiment.id}/export?format=csv`],
    ["Phoenix's JSON", `/v1/experiments/${experiment.id}/json`],
  ])("comes whole as %s", async (_format, path) => {
    let endCount = 0;
    for await (const chunk of (await assay.request(path)).body) {
      endCount += Buffer.from(chunk).toString("latin1").split("!").length - 1;
    }
    expect(endCount).toBe(runCount * annotations.length);
  });
});
