import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { assayForFile } from "../support/assay.ts";
import { postFile, uploadFile } from "../support/uploads.ts";

const assay = await assayForFile({ worker: false });

async function examplesOf(datasetId) {
  const selection = "examples { edges { node { externalId revision { input output metadata } } } }";
  const { examples } = await assay.node(datasetId, "Dataset", selection);
  return examples.edges.map(({ node }) => ({ id: node.externalId, ...node.revision }));
}

const datasetsNamed = async (name) =>
  (await assay.query(`{ datasets(name: "${name}") { edges { cursor } } }`)).datasets.edges;

describe("an upload", () => {
  test("makes a draft version, with the fields after the file", async () => {
    const fields = { name: "größe", id_key: "id", input_keys: ["q", "hint"], output_keys: "a", metadata_keys: "topic" };
    const { status, body } = await uploadFile(assay, "a.csv", "id,q,hint,a,topic\nx,007,1e3,1.10,sums\n", fields);
    expect(status).toBe(201);
    expect(body).toEqual({
      dataset_id: expect.any(String),
      dataset_version_id: expect.any(String),
      version: 1,
      status: "DRAFT",
      record_count: 1,
      checksum: expect.stringMatching(/^[\da-f]{64}$/),
      columns: { input: ["q", "hint"], output: ["a"], metadata: ["topic"] },
      warnings: [],
    });
    expect(await examplesOf(body.dataset_id)).toEqual([
      { id: "x", input: { q: "007", hint: "1e3" }, output: { a: "1.10" }, metadata: { topic: "sums" } },
    ]);
    expect(await datasetsNamed("größe")).toHaveLength(1);
  });

  test("of the same examples, in any format, gives the existing version", async () => {
    const first = await uploadFile(assay, "a.csv", "q,answer\n1,2\n", { name: "same" });
    const again = await uploadFile(assay, "a.jsonl", '{"q":"1","answer":"2"}', { name: "same" });
    expect(again).toEqual({ status: 200, body: first.body });
  });

  test("of earlier examples makes their version the current one, until it is archived", async () => {
    const upload = async (cell) =>
      (await uploadFile(assay, "a.csv", `q\n${cell}\n`, { name: "back", header: "true" })).body;
    const current = async () => (await examplesOf(first.dataset_id))[0].input.q;
    const first = await upload("A");
    await upload("B");
    expect(await upload("A")).toEqual(first);
    expect(await current()).toBe("A");
    expect(await assay.node(first.dataset_id, "Dataset", "latestVersion { number }")).toEqual({
      latestVersion: { number: 1 },
    });
    const third = await upload("C");
    expect(await current()).toBe("C");
    await assay.mutate("archiveAssetVersion", { id: third.dataset_version_id }, "version { id }");
    expect(await current()).toBe("A");
  });

  test("keeps the dataset's choice of columns, and guesses only a new one", async () => {
    const keys = { id_key: "key", input_keys: "q", output_keys: "gold", metadata_keys: "label" };
    await uploadFile(assay, "a.csv", "key,q,gold,label,email\n1,a,b,c,d\n", { name: "kept", ...keys });
    await uploadFile(assay, "a.csv", "key,q,gold,label,email\n1,a,x,c,d\n", { name: "kept" });
    const csv = "key,q,gold,label,email,hint\n1,a,y,c,d,e\n";
    const preview = await postFile(assay, "/api/v1/datasets/preview", "a.csv", csv, { name: "kept" });
    const { body } = await uploadFile(assay, "a.csv", csv, { name: "kept" });
    expect(await examplesOf(body.dataset_id)).toEqual([
      { id: "1", input: { q: "a", hint: "e" }, output: { gold: "y" }, metadata: { label: "c" } },
    ]);
    expect(body.warnings[0]).toContain('last version: "key", "gold", "label", "email"');
    expect(preview.body).toMatchObject({ id_key: "key", columns: body.columns, warnings: body.warnings });
  });

  test.each([
    ["a.txt", "Why is it?\t4\n", { columns: ["q", "answer"] }, ["q"]],
    ["a.tsv", "Why is it?\t4\n", { columns: ["q", "answer"] }, ["q"]],
    ["a.csv", "2023,2024\n1,2\n", { header: true }, ["2023", "2024"]],
    ["a.json", '{"a":[{"x":1}],"b":[{"y":1}]}', { rows: "b" }, ["y"]],
    [
      "a.xlsx",
      readFileSync("test/formats/files/questions.xlsx"),
      { sheet: "No header", columns: ["q", "answer"] },
      ["q"],
    ],
    ["a.csv", '"First\nline",a\r\n1,2\r\n', { input_keys: "First\nline" }, ["First\nline"]],
  ])("of %s takes option %#", async (name, content, fields, input) => {
    const { body } = await uploadFile(assay, name, content, { name: JSON.stringify(fields), ...fields });
    expect(body.columns.input).toEqual(input);
  });

  test("says when it had to replace a character", async () => {
    const { body } = await uploadFile(assay, "a.jsonl", '{"q":"ok"}\n{"q":"a\\u0000b\\ud800"}', { name: "nul" });
    expect(body.warnings).toEqual([expect.stringMatching(/U\+FFFD, first in line 2/)]);
    expect((await examplesOf(body.dataset_id))[1].input).toEqual({ q: "a\uFFFDb\uFFFD" });
  });

  const manyRows = `q,a\n${"some text to fill a batch,1\n".repeat(50_000)}`;
  test.each([
    ["a fault after many good rows", `${manyRows}3,4,5\n`, {}, 400, /^Line 50002 has 3 cells/],
    ["a repeated id", "id,q\n7,a\n8,b\n7,c\n", { id_key: "id" }, 400, /^Line 4 has the id "7", as line 2 has/],
    ["an example over the limit", `q\n${"x".repeat(LIMITS.valueBytes)}\n`, {}, 413, /^Line 2: .* 8 MiB/],
    ["a mistyped field", "q\n1\n", { input_key: "q" }, 400, /no field "input_key"/],
    ["a blank name", "q\n1\n", { name: " " }, 400, /^name: /],
    ["an unknown project", "q\n1\n", { project_id: "nope" }, 404, /No project/],
  ])("with %s stores nothing", async (_, content, fields, status, message) => {
    const reply = await uploadFile(assay, "a.csv", content, { name: "refused", ...fields });
    expect(reply).toMatchObject({ status, body: { error: { message: expect.stringMatching(message) } } });
    expect(await datasetsNamed("refused")).toEqual([]);
  });

  const part = (name) => `--b\r\ncontent-disposition: form-data; name="${name}"; filename="a.csv"\r\n\r\nq\n1\n`;
  test.each([
    ["is not a form", "application/json", "{}", /Send a multipart form/],
    [
      "has no file",
      "multipart/form-data; boundary=b",
      '--b\r\ncontent-disposition: form-data; name="name"\r\n\r\nx\r\n--b--',
      /has no file/,
    ],
    [
      "has two files",
      "multipart/form-data; boundary=b",
      `${part("file")}\r\n${part("file")}\r\n--b--`,
      /Send one file/,
    ],
    ["is cut short", "multipart/form-data; boundary=b", part("file"), /cut short/],
    ["has no boundary", "multipart/form-data; charset=utf-8", part("file"), /Send a multipart form/],
  ])("that %s is refused", async (_, type, body, message) => {
    const response = await assay.request("/api/v1/datasets/upload", {
      method: "POST",
      headers: { "content-type": type },
      body,
    });
    expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test("that declares more than the limit is refused before it is sent", async () => {
    const headers = { "content-type": "multipart/form-data; boundary=b", "content-length": 2 * LIMITS.uploadBytes };
    const sending = request(`${assay.url}/api/v1/datasets/upload`, { method: "POST", headers });
    sending.write(part("file"));
    const [response] = await once(sending, "response");
    sending.destroy();
    expect(response.statusCode).toBe(413);
  });
});

test("a preview shows the first rows of a file that is cut off, and stores nothing", async () => {
  const content = `Question,Expected Answer\n${"a,b\n".repeat(20)}"cut of`;
  const { status, body } = await postFile(assay, "/api/v1/datasets/preview", "a.csv", content, { name: "previewed" });
  expect(status).toBe(200);
  expect(body).toEqual({
    columns: { input: ["Question"], output: ["Expected Answer"], metadata: [] },
    file_columns: ["Question", "Expected Answer"],
    id_key: null,
    split_key: null,
    rows: Array.from({ length: 10 }, () => ({ Question: "a", "Expected Answer": "b" })),
    is_shaped: false,
    warnings: [],
  });
  expect(await datasetsNamed("previewed")).toEqual([]);
});

test("a preview offers a field that first appears far down", async () => {
  const content = `${'{"q":"some text to fill a batch"}\n'.repeat(20_000)}{"q":"last","hint":"h"}\n{"cut of`;
  const { body } = await postFile(assay, "/api/v1/datasets/preview", "a.jsonl", content);
  expect(body.file_columns).toEqual(["q", "hint"]);
});
