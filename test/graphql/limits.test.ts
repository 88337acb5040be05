/** Against a real process with a small heap, which a refusal that came too late would exhaust. */
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { getIntrospectionQuery } from "graphql";
import { afterAll, describe, expect, test } from "vitest";
import { spawnServer } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";
import { createDatabase } from "../support/database.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { connectSocket } from "../support/sockets.ts";
import { draftStudy } from "../support/studies.ts";

const MIB = 1024 * 1024;
const server = await spawnServer(["--no-worker", "--database-url", await createDatabase()], {
  env: { NODE_OPTIONS: "--max-old-space-size=512" },
});
afterAll(() => server.stop());
const client = clientOf(server.url);

const dataset = await createDataset(client, 1000);
const experiments = [];
for (const score of [1, 0.5, 0]) {
  const experiment = await createExperiment(client, dataset);
  await experiment.record(dataset.exampleIds.map((_, example) => ({ example, scores: { correct: score, f1: score } })));
  experiments.push(experiment.id);
}
const study = await draftStudy(client, { candidates: Array.from({ length: 20 }, () => ({})) });

const post = (body, path = "/graphql") =>
  client.request(path, { method: "POST", headers: { "content-type": "application/json" }, body, duplex: "half" });

const TRANSPORTS = {
  HTTP: async (query, variables?, operationName?) =>
    (await post(JSON.stringify({ query, variables, operationName }))).json(),
  async WebSocket(query, variables?, operationName?) {
    using socket = await connectSocket(server.url);
    return await socket.send(query, variables, operationName);
  },
};

const wrap = (open, inner, close, times) => open.repeat(times) + inner + close.repeat(times);
const cycle = (times, inner = "id") => wrap("candidates { study { ", inner, " } }", times);
const MANY_IDS = Array.from({ length: 2000 }, (_, n) => `id${n}: id`).join(" ");
const RUNS_OF_ALL = "experiments(first: $first) { edges { node { runs(first: $first) { edges { node { id } } } } } }";

function expectRefusal({ errors }, limit) {
  expect(errors[0]).toMatchObject({ message: expect.stringContaining(limit), extensions: { code: "LIMIT_EXCEEDED" } });
}

describe.each(Object.entries(TRANSPORTS))("over %s", (_, send) => {
  test.each([
    ["1,000,000 characters", `${"#\n".repeat(4 * MIB)}{ viewer { name } }`],
    ["10,000 tokens", `{ viewer { ${"name ".repeat(10_000)} } }`],
    ["64 of JSON", `{ experiments(metadata: ${wrap("[", "", "]", 4000)}) { edges { cursor } } }`],
    ["20 levels of fields", `{ node(id: "") { ... on Study { ${cycle(10)} } } }`],
    ["500,000 for a query's cost", `query ($first: Int = 1000) { ${RUNS_OF_ALL} }`],
    ["100,000 rows in an answer", `{ node(id: "${study.id}") { ... on Study { ${cycle(4)} } } }`],
    ["1,000,000 fields in an answer", `{ node(id: "${study.id}") { ... on Study { ${cycle(3, MANY_IDS)} } } }`],
    ["1,000 rows in a page", "{ projects(first: 1001) { edges { cursor } } }"],
    ["1,000 ids", `{ nodes(ids: [${'"a" '.repeat(1001)}]) { id } }`],
  ])("a query is refused past %s", async (limit, query) => {
    expectRefusal(await send(query), limit);
  });

  test("cost follows the variables and the chosen operation, though the document is cached", async () => {
    const document = `query Small { viewer { name } } query Large($first: Int) { ${RUNS_OF_ALL} }`;
    expect(await send(document, { first: 2 }, "Large")).not.toHaveProperty("errors");
    expectRefusal(await send(document, { first: 1000 }, "Large"), "cost");
    expect(await send(document, { first: 1000 }, "Small")).not.toHaveProperty("errors");
  });

  test("fragments that double at each step are refused without being expanded", async () => {
    const steps = Array.from({ length: 60 }, (_, n) => `fragment F${n} on Viewer { ...F${n + 1} ...F${n + 1} }`);
    const { errors } = await send(`{ viewer { ...F0 } } ${steps.join(" ")} fragment F60 on Viewer { name }`);
    expect(errors[0].message).toMatch(/fragment reuse/);
  });

  test("a mutation that costs too much changes nothing", async () => {
    const selection = `study { ${cycle(10)} }`;
    expectRefusal(await send(`mutation { createStudy(input: {name: "costly"}) { ${selection} } }`), "20 levels");
    expect(JSON.stringify(await client.query("{ studies { edges { node { name } } } }"))).not.toContain("costly");
  });

  test("a JSON value may nest 64 levels, and no more", async () => {
    const create = 'mutation ($value: JSON) { createStudy(input: {name: "deep", metadata: $value}) { study { id } } }';
    const nested = (depth) => JSON.parse(wrap('{"a":', "1", "}", depth));
    expect(await send(create, { value: nested(64) })).not.toHaveProperty("errors");
    expectRefusal(await send(create, { value: nested(65) }), "64 levels");
  });

  test("introspection works, but cannot be multiplied by aliases", async () => {
    expect(await send(getIntrospectionQuery({ descriptions: true }))).not.toHaveProperty("errors");
    const { errors } = await send("{ __schema { types { a: fields { name } b: fields { name } } } }");
    expect(errors[0].message).toBe("Select fields without an alias.");
  });

  test("every operation of the benchmark passes with pages of 1,000", async () => {
    const document = readFileSync(new URL("../bench/operations.graphql", import.meta.url), "utf8");
    const variables = { id: experiments[0], others: experiments.slice(1), datasetId: dataset.id };
    const names = [...document.matchAll(/^query (\w+)/gm)].map((match) => match[1]);
    expect(names).toContain("Compare");
    for (const name of names) {
      const { errors } = await send(document.replaceAll("first: 50", "first: 1000"), variables, name);
      expect(errors, name).toBeUndefined();
    }
  });
});

describe("a body", () => {
  const brackets = `{"query": "{ viewer { name } }", "variables": {"a": ${wrap("[", "", "]", 15 * MIB)}}}`;

  test.each(["/graphql", "/api/v1/experiments", "/mcp"])("is refused at %s for its size or nesting", async (path) => {
    const streamed = Readable.from(Array.from({ length: 40 }, () => Buffer.alloc(MIB, " ")));
    for (const [body, limit] of [
      [" ".repeat(33 * MIB), "32 MiB"],
      [streamed, "32 MiB"],
      [brackets, "64 levels"],
    ]) {
      const response = await post(body, path);
      expect([response.status, await response.text()]).toEqual([413, expect.stringContaining(limit as string)]);
    }
  });

  test("that is refused leaves its connection fit for the next request", async () => {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    const head = (lines) => `${lines.join("\r\n")}\r\nhost: localhost\r\n\r\n`;
    const chunk = `${MIB.toString(16)}\r\n${" ".repeat(MIB)}\r\n`;
    socket.write(head(["POST /api/v1/experiments HTTP/1.1", "transfer-encoding: chunked"]));
    socket.write(`${chunk.repeat(40)}0\r\n\r\n`);
    socket.write(head(["GET /healthz HTTP/1.1", "connection: close"]));
    expect((await text(socket)).match(/HTTP\/1\.1 \d+/g)).toEqual(["HTTP/1.1 413", "HTTP/1.1 200"]);
  });

  test("just under the limit is taken", async () => {
    const response = await post('{"query": "{ viewer { name } }"}'.padEnd(32 * MIB));
    expect(await response.json()).toEqual({ data: { viewer: { name: "local" } } });
  });

  test("closes a socket, with the same reasons", async () => {
    using large = await connectSocket(server.url);
    expect(await large.exchange("1", " ".repeat(33 * MIB))).toEqual({
      code: 1009,
      reason: expect.stringContaining("32 MiB"),
    });
    using deep = await connectSocket(server.url);
    const message = `{"id": "1", "type": "subscribe", "payload": ${brackets}}`;
    expect(await deep.exchange("1", message)).toEqual({ code: 4400, reason: expect.stringContaining("64 levels") });
  });
});

test("a subscription that costs too much is refused at once, not at its first event", async () => {
  const query = `subscription { activity { experiment { candidate { study { ${cycle(10)} } } } } }`;
  expectRefusal(await TRANSPORTS.WebSocket(query), "20 levels");
});

test("a socket holds 100 operations, and has room again when one ends", async () => {
  using socket = await connectSocket(server.url);
  const watch = `subscription { experimentProgress(experimentId: "${experiments[0]}") { status } }`;
  const results = await Promise.all(Array.from({ length: 100 }, () => socket.send(watch)));
  expect(results.filter((result) => result.data)).toHaveLength(100);
  expectRefusal(await socket.send(watch), "100 operations");
  socket.socket.send(JSON.stringify({ id: "1", type: "complete" }));
  await expect.poll(() => socket.send("{ viewer { name } }")).toHaveProperty("data");
});

test("a client that sends and does not read is made to wait, and then loses nothing", async () => {
  using socket = await connectSocket(server.url);
  const ping = JSON.stringify({ type: "ping", payload: { filler: "x".repeat(MIB) } });
  socket.socket.pause();
  for (let count = 0; count < 100; count++) socket.socket.send(ping);
  // While the server answers others, it has had every chance to read more.
  for (let count = 0; count < 200; count++) await client.query("{ viewer { name } }");
  expect(socket.socket.bufferedAmount).toBeGreaterThan(50 * MIB);
  socket.socket.resume();
  await expect.poll(() => socket.messages.filter((message) => message.type === "pong").length).toBe(100);
});
