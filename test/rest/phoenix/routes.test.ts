/** The requests that only the Python client makes, and the edges of the wire format. */
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/base/limits.ts";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

const instant = { start_time: "2026-01-01T00:00:00Z", end_time: "2026-01-01T00:00:00Z" };

async function call(path, body?, headers = {}) {
  const init = body && { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
  const response = await assay.request(path, init);
  return { status: response.status, body: await response.json() };
}
const upload = (body) => call("/v1/datasets/upload?sync=true", JSON.stringify(body));

function uploadTable(fields, compressed) {
  const part = (disposition) => `--b\r\nContent-Disposition: form-data; ${disposition}\r\n`;
  const body = Buffer.concat([
    ...fields.map(([name, value]) => Buffer.from(`${part(`name="${name}"`)}\r\n${value}\r\n`)),
    Buffer.from(`${part('name="file"; filename="pandas"')}Content-Encoding: gzip\r\nContent-Type: text/csv\r\n\r\n`),
    compressed,
    Buffer.from("\r\n--b--\r\n"),
  ]);
  return call("/v1/datasets/upload?sync=true", body, { "content-type": "multipart/form-data; boundary=b" });
}

test("the version is in a route and in every reply's header", async () => {
  const version = await (await assay.request("/arize_phoenix_version")).text();
  const unserved = await assay.request("/v1/prompts");
  expect([unserved.status, unserved.headers.get("x-phoenix-server-version")]).toEqual([404, version]);
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
});

describe("an upload", () => {
  const keys = [
    ["input_keys[]", "q"],
    ["input_keys[]", "hint"],
    ["output_keys[]", "a"],
    ["example_id_key", "id"],
  ];
  const table = gzipSync("id,q,hint,a\nx,007,none,1.10\n");

  test("of a compressed table creates once, then appends", async () => {
    const { body } = await uploadTable([["name", "table"], ["action", "create"], ...keys], table);
    expect((await uploadTable([["name", "table"], ["action", "create"], ...keys], table)).status).toBe(409);
    const more = gzipSync("id,q,hint,a\nx,007,none,2\ny,8,some,3\n");
    const appended = await uploadTable([["name", "table"], ["action", "append"], ...keys], more);
    expect(appended.body.data).toMatchObject({
      num_created_examples: 1,
      num_updated_examples: 1,
      num_deleted_examples: 0,
    });

    const path = `/v1/datasets/${body.data.dataset_id}`;
    expect((await call(`${path}/examples?version_id=${body.data.version_id}`)).body.data.examples).toMatchObject([
      { id: "x", input: { q: "007", hint: "none" }, output: { a: "1.10" } },
    ]);
    const newest = (await call(`${path}/versions?limit=1`)).body;
    expect(newest.data).toMatchObject([{ version_id: appended.body.data.version_id }]);
    expect((await call(`${path}/versions?cursor=${newest.next_cursor}`)).body).toMatchObject({
      data: [{ version_id: body.data.version_id }],
      next_cursor: null,
    });
  });

  test("names its columns as Python read them, with a byte-order mark or spaces", async () => {
    const named = { name: "marked", example_id_key: "\uFEFFid", "input_keys[]": " q" };
    const { body } = await uploadTable(Object.entries(named), gzipSync("\uFEFFid, q\r\nx,1\r\n"));
    expect((await call(`/v1/datasets/${body.data.dataset_id}/examples`)).body.data.examples).toMatchObject([
      { id: "x", input: { q: "1" } },
    ]);
  });

  const examplesOf = async ({ body }) =>
    (await call(`/v1/datasets/${body.data.dataset_id}/examples`)).body.data.examples;

  test("of a one-column table takes each cell as written", async () => {
    const cells = ["a;b", "", "c\td", " ", "e|f"];
    const made = await uploadTable(
      [
        ["name", "literal"],
        ["input_keys[]", "1;2"],
      ],
      gzipSync('1;2\na;b\n""\nc\td\n \n\ne|f\n'),
    );
    expect((await examplesOf(made)).map(({ input }) => input["1;2"])).toEqual(cells);
  });

  test("gives no id to a row whose id is blank", async () => {
    const made = await uploadTable(
      [
        ["name", "blanks"],
        ["input_keys[]", "q"],
        ["example_id_key", "id"],
      ],
      gzipSync("id,q\nx,1\n,2\n"),
    );
    const [named, unnamed] = await examplesOf(made);
    expect([named.id, unnamed.id]).toEqual(["x", unnamed.node_id]);
  });

  test("that appends under the server's id replaces that example", async () => {
    const [first, second] = await examplesOf(await upload({ name: "edited", inputs: [{ n: 1 }, { n: 2 }] }));
    const append = (id, n) => upload({ name: "edited", action: "append", inputs: [{ n }], example_ids: [id] });
    expect((await append(second.id, 2)).body.data).toMatchObject({ num_created_examples: 0, num_updated_examples: 0 });
    for (const n of [3, 4]) {
      const appended = await append(first.id, n);
      expect(appended.body.data).toMatchObject({
        num_created_examples: 0,
        num_updated_examples: 1,
        num_deleted_examples: 0,
      });
      expect(await examplesOf(appended)).toMatchObject(
        [second, { id: first.id, input: { n } }].map(({ id, input }) => ({ id, input })),
      );
    }
  });

  test("that updates under the server's ids keeps each example, and only the splits that it names", async () => {
    const created = await upload({ name: "sent back", inputs: [{ n: 1 }, { n: 2 }], splits: ["test", "dev"] });
    const { dataset_id, version_id } = created.body.data;
    const ids = (await examplesOf(created)).map(({ id }) => id);
    const update = (n, splits: string[] | null = ["test", "dev"]) =>
      upload({ name: "sent back", action: "update", inputs: [{ n }, { n: 2 }], example_ids: ids, splits });
    expect((await update(1)).body.data.version_id).toBe(version_id);
    for (const n of [3, 4]) {
      expect((await update(n)).body.data).toMatchObject({ num_created_examples: 0, num_updated_examples: 1 });
    }
    const inSplit = async (query) => (await call(`/v1/datasets/${dataset_id}/examples?${query}`)).body.data.examples;
    expect(await inSplit("split=test")).toMatchObject([{ id: ids[0], input: { n: 4 } }]);
    expect(await inSplit("splits=dev")).toMatchObject([{ node_id: ids[1] }]);

    expect((await update(4, null)).body.data.warnings).toEqual([expect.stringContaining("Version 3 keeps its own")]);
    expect(await inSplit("split=dev")).toEqual([]);
    expect(await inSplit(`split=dev&version_id=${version_id}`)).toMatchObject([{ node_id: ids[1] }]);
  });

  test("that appends an example with no id adds only what is missing", async () => {
    const sizeAfter = async (ns) =>
      (await examplesOf(await upload({ name: "again", action: "append", inputs: ns.map((n) => ({ n })) }))).length;
    const sizes = [];
    for (const ns of [[1], [2], [2], [2], [2, 2]]) sizes.push(await sizeAfter(ns));
    expect(sizes).toEqual([1, 2, 2, 2, 3]);
  });

  test("that appends an equal example leaves the id of one whose twin was removed", async () => {
    const created = await upload({ name: "twins", inputs: [{ n: 1 }, { n: 1 }] });
    const [first, second] = await examplesOf(created);
    const edit = { datasetVersionId: created.body.data.version_id, remove: [first.node_id] };
    await assay.mutate("editDataset", edit, "version { id }");
    const appended = await upload({ name: "twins", action: "append", inputs: [{ n: 1 }, { n: 1 }, { m: 2 }] });
    const examples = await examplesOf(appended);
    expect(examples).toMatchObject([{ node_id: second.node_id }, { input: { n: 1 } }, { input: { m: 2 } }]);
    expect(appended.body.data).toMatchObject({ num_created_examples: 2, num_deleted_examples: 0 });
  });

  test.each([0, 1])("that appends twin %i under the server's id keeps its id and its split", async (at) => {
    const [name, inputs] = [`twin ${at}`, [{ n: 1 }, { n: 1 }]];
    const twins = await examplesOf(await upload({ name, inputs, splits: ["0", "1"] }));
    const appended = await upload({ name, action: "append", inputs, example_ids: [twins[at].id, null] });
    expect(appended.body.data).toMatchObject({ num_created_examples: 0, num_deleted_examples: 0 });
    for (const split of [0, 1]) {
      const { body } = await call(`/v1/datasets/${appended.body.data.dataset_id}/examples?split=${split}`);
      expect(body.data.examples).toMatchObject([{ node_id: twins[split].node_id }]);
    }
  });

  test("that appends an example again, and another under its id, counts one of each", async () => {
    const [{ id }] = await examplesOf(await upload({ name: "taken", inputs: [{ n: 1 }] }));
    const { body } = await upload({
      name: "taken",
      action: "append",
      inputs: [{ n: 1 }, { n: 2 }],
      example_ids: [null, id],
    });
    expect(body.data).toMatchObject({ num_created_examples: 1, num_updated_examples: 1, num_deleted_examples: 0 });
  });

  test("keeps the spelling of numbers, through an append, a run and an export", async () => {
    const input = '{"x":4.0,"y":[1.50,1e+16,-0.0,7]}';
    await call("/v1/datasets/upload", `{"name":"floats","inputs":[${input}]}`);
    const appended = await upload({ name: "floats", action: "append", inputs: [{ x: 1 }] });
    const { dataset_id, version_id } = appended.body.data;
    const { id } = (await call(`/v1/datasets/${dataset_id}/experiments`, "{}")).body.data;
    const run = { dataset_example_id: (await examplesOf(appended))[0].id, ...instant };
    await call(`/v1/experiments/${id}/runs`, JSON.stringify(run).replace("{", '{"output":4.0,'));
    const textOf = async (path) => (await assay.request(path)).text();
    expect(await textOf(`/v1/datasets/${dataset_id}/examples`)).toContain(input);
    expect(await textOf(`/v1/experiments/${id}/runs`)).toContain('"output":4.0,');
    for (const format of ["jsonl", "csv"]) {
      const exported = await textOf(`/api/v1/datasets/versions/${version_id}/export?format=${format}`);
      expect((await uploadFile(assay, `a.${format}`, exported, { name: "floats" })).status).toBe(200);
    }
  });

  test("that updates counts what changed, and makes no version where nothing did", async () => {
    const update = (ns) => upload({ name: "updated", action: "update", inputs: ns.map((n) => ({ n })) });
    await update([1, 2, 3]);
    const { data } = (await update([3, 4])).body;
    expect(data).toMatchObject({ num_created_examples: 1, num_updated_examples: 0, num_deleted_examples: 2 });
    expect((await update([3, 4])).body.data).toMatchObject({ version_id: data.version_id, num_created_examples: 0 });
  });

  test("as compressed JSON is held to the limit once decompressed", async () => {
    const send = (text) => call("/v1/datasets/upload", gzipSync(text), { "content-encoding": "gzip" });
    expect((await send('{"name":"zipped","inputs":[{"q":1}]}')).status).toBe(200);
    expect((await send(" ".repeat(LIMITS.requestBytes + 1))).status).toBe(413);
  });

  test.each([
    [
      "too few outputs",
      () => upload({ name: "no", inputs: [{}, {}], outputs: [{}] }),
      /outputs has 1 entries and inputs has 2/,
    ],
    ["span ids", () => upload({ name: "no", inputs: [{}], span_ids: ["ab"] }), /keeps no spans/],
    [
      "a split column that is not there",
      () =>
        uploadTable(
          [
            ["name", "no"],
            ["split_key", "part"],
          ],
          table,
        ),
      /no column "part" for the splits/,
    ],
    ["damaged gzip", () => uploadTable([["name", "no"]], table.subarray(0, -9)), /damaged/],
  ])("with %s is refused", async (_, send, message) => {
    expect(await send()).toMatchObject({ status: 422, body: { detail: expect.stringMatching(message) } });
    expect((await call("/v1/datasets?name=no")).body.data).toEqual([]);
  });
});

describe("an experiment", async () => {
  const dataset = await createDataset(assay, 60);
  const experiment = await createExperiment(assay, dataset);
  await experiment.record(Array.from({ length: 59 }, (_, example) => ({ example, scores: { f1: 0.5 } })));
  const path = `/v1/experiments/${experiment.id}`;

  test("gives all its runs where no limit is asked for, and its JSON lines up with them", async () => {
    const runs = (await call(`${path}/runs`)).body.data;
    const records = (await call(`${path}/json`)).body;
    expect(runs.map((run) => run.dataset_example_id)).toEqual(dataset.exampleIds.slice(0, 59));
    expect(records.map((record) => record.example_id)).toEqual(dataset.exampleIds.slice(0, 59));
    expect(records[1]).toMatchObject({
      repetition_number: 1,
      input: { question: "q1" },
      reference_output: { answer: "a1" },
      output: "output 1",
      annotations: [{ name: "f1", score: 0.5, annotator_kind: "CODE", end_time: "2026-01-01T00:00:00.100+00:00" }],
    });
  });

  async function evaluate(fields) {
    const [run] = (await call(`${path}/runs?limit=1`)).body.data;
    const evaluation = { experiment_run_id: run.id, name: "tone", annotator_kind: "LLM", ...instant, ...fields };
    return call("/v1/experiment_evaluations", JSON.stringify(evaluation));
  }

  test("keeps the metadata of an evaluator's result", async () => {
    const { body } = await evaluate({ metadata: {}, result: { score: 1, metadata: { model: "judge" } } });
    expect(await assay.node(body.data.id, "ExperimentRunAnnotation", "metadata")).toEqual({
      metadata: { model: "judge" },
    });
  });

  const annotationNamed = async (name) =>
    (await call(`${path}/json`)).body[0].annotations.find((each) => each.name === name);

  test("keeps an evaluation named as one of our own measures", async () => {
    const { body } = await evaluate({ name: "latency_ms", result: { score: 12 } });
    expect(await assay.node(body.data.id, "ExperimentRunAnnotation", "name")).toEqual({
      name: "latency_ms (evaluation)",
    });
    expect(await annotationNamed("latency_ms")).toMatchObject({ score: 12 });
    const { data } = (await call(`${path}/incomplete-evaluations?evaluation_name=latency_ms&limit=100`)).body;
    expect([data.length, data[0].evaluation_names]).toEqual([58, ["latency_ms"]]);
  });

  test("keeps both the score and the error of an evaluation", async () => {
    await evaluate({ name: "both", result: { score: 0.5, explanation: "Half" }, error: "Timed out" });
    expect(await annotationNamed("both")).toMatchObject({ score: 0.5, explanation: "Half", error: "Timed out" });
  });

  test("takes a time with no zone as UTC", async () => {
    const time = "2026-01-01T09:30:00.123456";
    await evaluate({ name: "zoneless", result: { score: 1 }, start_time: time, end_time: time });
    expect(await annotationNamed("zoneless")).toMatchObject({ end_time: "2026-01-01T09:30:00.123+00:00" });
  });

  test("names a wrong field as the client sent it", async () => {
    const run = { dataset_example_id: dataset.exampleIds[0], output: "a", ...instant };
    const refusalOf = async (fields) => (await call(`${path}/runs`, JSON.stringify({ ...run, ...fields }))).body.detail;
    expect(await refusalOf({ dataset_example_id: "x" })).toContain("given as dataset_example_id.");
    expect(await refusalOf({ repetition_number: 9 })).toMatch(/^repetition_number is 9/);
    expect(await refusalOf({ start_time: "yesterday" })).toMatch(/^start_time: Give an ISO time/);
    expect((await evaluate({ result: { score: "high" } })).body.detail).toMatch(/^result.score: /);
  });

  test("lets a failed run be replaced, and no other", async () => {
    const times = { start_time: "2026-01-01T00:00:00.123456+00:00", end_time: "2026-01-01T01:00:01+01:00" };
    const post = (fields) =>
      call(
        `${path}/runs`,
        JSON.stringify({ dataset_example_id: dataset.exampleIds[59], repetition_number: 1, ...times, ...fields }),
      );
    await post({ output: null, error: "" });
    expect((await call(path)).body.data).toMatchObject({ failed_run_count: 1, missing_run_count: 0 });
    const { body } = await post({ output: "right" });
    expect(await assay.node(body.data.id, "ExperimentRun", "latencyMs")).toEqual({ latencyMs: 877 });
    expect(await post({ output: "other" })).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining("already exists with a successful result") },
    });
  });
});
