import { randomBytes } from "node:crypto";
import protobuf from "protobufjs";
import { afterEach, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { withNewKey } from "../../support/keys.ts";
import { expectNumbersMatchRows } from "../../support/numbers.ts";

const assay = await assayForFile({ adminKey: "an-admin-key-that-is-long-enough", worker: false });
afterEach(() => expectNumbersMatchRows(assay.databaseUrl));
const dataset = await createDataset(assay, 2);

/** One length-delimited field. */
const field = (number, ...parts) =>
  protobuf.Writer.create()
    .uint32((number << 3) | 2)
    .bytes(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .finish();
const integer = (number, value) =>
  protobuf.Writer.create()
    .uint32(number << 3)
    .int64(value)
    .finish();
const attribute = (key, value) =>
  field(9, field(1, key), field(2, typeof value === "string" ? field(1, value) : integer(3, value)));

function span(
  traceId,
  { id = randomBytes(8), parent = "" as any, tokens = [100, 10], model = "gpt-4.1", hasFailed = false } = {},
) {
  return field(
    2,
    field(1, Buffer.from(traceId, "hex")),
    field(2, id),
    field(4, parent),
    attribute("openinference.span.kind", "LLM"),
    attribute("llm.provider", "openai"),
    attribute("llm.model_name", model),
    ...tokens.map((count, at) => attribute(`llm.token_count.${["prompt", "completion"][at]}`, count)),
    field(15, integer(3, hasFailed ? 2 : 1)),
  );
}

async function send(spans, client = assay.as("an-admin-key-that-is-long-enough")) {
  const headers = { "content-type": "application/x-protobuf" };
  return (await client.request("/v1/traces", { method: "POST", headers, body: field(1, field(2, ...spans)) })).status;
}

async function tracedExperiment() {
  const experiment = await createExperiment(assay, dataset);
  const traceId = randomBytes(16).toString("hex");
  return {
    traceId,
    record: (run = {}) => experiment.record([{ traceId, ...run }]),
    total: async () => (await experiment.read("costSummary { total { tokens cost } }")).costSummary.total,
  };
}

const calls = (count) => ({ tokens: count * 110, cost: expect.closeTo(count * 0.00028, 12) });
const UNKNOWN = { tokens: null, cost: null };

test("each span counts once, whether it comes before its run, after it or twice", async () => {
  const { traceId, record, total } = await tracedExperiment();
  const [early, late] = [span(traceId), span(traceId)];
  expect(await send([early])).toBe(200);
  await record();
  expect(await total()).toEqual(calls(1));
  await send([late, early, late]);
  await record();
  expect(await total()).toEqual(calls(2));
});

test("spans and their run may all arrive at once", async () => {
  const { traceId, record, total } = await tracedExperiment();
  await Promise.all(Array.from({ length: 21 }, (_, at) => (at === 3 ? record() : send([span(traceId)]))));
  expect(await total()).toEqual(calls(20));
});

const id = randomBytes(8);
test.each([
  ["a span inside another is one call", [{ id }, { parent: id }], calls(1)],
  ["either of the two may lack the counts", [{ id }, { parent: id, tokens: [] }], calls(1)],
  ["a refused call costs nothing", [{}, { tokens: [], hasFailed: true }], calls(1)],
  ["a call with no counts makes the total unknown", [{}, { tokens: [] }], UNKNOWN],
  ["an unknown model has tokens and no cost", [{}, { model: "our-own" }], { tokens: 220, cost: null }],
])("%s", async (_, spans, expected) => {
  const { traceId, record, total } = await tracedExperiment();
  await record();
  for (const options of spans) await send([span(traceId, options)]);
  expect(await total()).toEqual(expected);
});

test("a trace that two runs share is credited to neither", async () => {
  const { traceId, record, total } = await tracedExperiment();
  const [first] = await record();
  await send([span(traceId)]);
  await record({ example: 1 });
  expect(await total()).toEqual(UNKNOWN);
  expect(await assay.node(first, "ExperimentRun", "costSummary { total { tokens } }")).toEqual({
    costSummary: { total: { tokens: null } },
  });
});

test("usage that came with the run stays", async () => {
  const { traceId, record, total } = await tracedExperiment();
  await record({ usage: { promptTokens: 1, completionTokens: 2 } });
  await send([span(traceId)]);
  expect(await total()).toEqual({ tokens: 3, cost: null });
});

test("a viewer, or a key of another project, credits nothing", async () => {
  const { traceId, record, total } = await tracedExperiment();
  await record();
  const project = await assay.mutate("createProject", { name: "other" }, "project { id }");
  const keyed = async (input) => assay.as(await assay.mutate("createApiKey", { name: input.role, ...input }, "token"));
  expect(await send([span(traceId)], await keyed({ role: "VIEWER" }))).toBe(403);
  await send([span(traceId)], await keyed({ role: "EDITOR", projectId: project.id }));
  await send([span(traceId)]);
  expect(await total()).toEqual(calls(1));
});

test("another project's use of the same trace id changes nothing here, and counts there", async () => {
  const { traceId, record, total } = await tracedExperiment();
  async function inNewProject(name) {
    const project = await assay.mutate("createProject", { name }, "project { id }");
    const client = await withNewKey(assay, "EDITOR", project.id);
    const experiment = await createExperiment(client, await createDataset(client, 1));
    await experiment.record([{ traceId }]);
    await send([span(traceId)], client);
    return experiment;
  }
  await record();
  for (const experiment of [await inNewProject("left"), await inNewProject("right")]) {
    expect(await experiment.read("costSummary { total { tokens cost } }")).toEqual({
      costSummary: { total: calls(1) },
    });
  }
  expect(await total()).toEqual(UNKNOWN);
});

test("a body that is not OTLP is refused", async () => {
  expect(await send([Buffer.from([0x12, 0x7f])])).toBe(422);
});
