/** What HTTP and WebSocket must do alike. */
import { describe, expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { connectSocket, subscribeBySse } from "../support/sockets.ts";

const assay = await assayForFile({ worker: false });

const TRANSPORTS = {
  HTTP: (query, variables?, server = assay) => server.send(query, variables),
  async WebSocket(query, variables?, server = assay) {
    using socket = await connectSocket(server.url);
    const result = await socket.send(query, variables);
    expect(await socket.send("{ __typename }"), "the socket stays open").toEqual({ data: { __typename: "Query" } });
    return result;
  },
};

const EXACT = '{"z":9007199254740993,"2024":{"b":1,"10":2,"9":3},"a":[-12345678901234567890]}';
const FAULT = {
  message: "The server failed to answer. Its log says where.",
  extensions: { code: "INTERNAL_SERVER_ERROR" },
};

describe.each(Object.entries(TRANSPORTS))("over %s", (name, send) => {
  test("variables keep their key order and large integers", async () => {
    const create =
      'mutation ($value: JSON) { createStudy(input: {name: "a", metadata: $value}) { study { metadata } } }';
    const { data } = await send(create, { value: parseJson(EXACT) });
    expect(JSON.stringify(data.createStudy.study.metadata)).toBe(EXACT);
  });

  test("so do literals, with variables inside them", async () => {
    const input = '{name: "a", metadata: {z: 9007199254740993, a: $inner}}';
    const create = `mutation ($inner: JSON) { createStudy(input: ${input}) { study { metadata } } }`;
    const { data } = await send(create, { inner: parseJson(EXACT) });
    expect(JSON.stringify(data.createStudy.study.metadata)).toBe(`{"z":9007199254740993,"a":${EXACT}}`);
  });

  test("a refusal has its code, its field and its place", async () => {
    const { errors } = await send('mutation { createProject(input: {name: "default"}) { project { id } } }');
    expect(errors).toEqual([
      {
        message: 'A project is already named "default". Choose another name.',
        locations: [{ line: 1, column: 12 }],
        path: ["createProject"],
        extensions: { code: "CONFLICT", field: "name", problem: expect.stringContaining("already") },
      },
    ]);
  });

  test.each([
    ["{ viewer {", {}, "Syntax Error"],
    ['{ node(id: "a) }', {}, "Unterminated string"],
    ["{ viewer { nmae } }", {}, 'Did you mean "name"'],
    ["query ($n: Int) { projects(first: $n) { __typename } }", { n: "ten" }, '"$n"'],
    ["query ($n: Int) { projects(first: $n) { __typename } }", { n: JSON.rawJSON("9007199254740993") }, '"$n"'],
    ['query ($id: ID = "a") { node(id: $id) { id } }', { id: null }, '"$id"'],
    ["query A { __typename } query B { __typename }", {}, "operation"],
    ["subscription ($id: ID!) { studyProgress(studyId: $id) { status } }", {}, '"$id"'],
    ["subscription A { activity { status } } subscription B { activity { status } }", {}, "operation"],
  ])("a mistake in the request is BAD_INPUT: %s", async (query, variables, words) => {
    const { errors } = await send(query, variables);
    expect(errors[0].message).toContain(words);
    expect(errors[0].extensions).toEqual({ code: "BAD_INPUT" });
  });

  test("a huge wrong value is not quoted back whole", async () => {
    const { errors } = await send("query ($n: Int) { projects(first: $n) { __typename } }", { n: "x".repeat(1e6) });
    expect(errors[0].message.length).toBeLessThan(1000);
  });

  test("a fault shows nothing of the SQL, its values or the stack", async () => {
    await using broken = await startAssay({ worker: false });
    const { id } = await createExperiment(broken, await createDataset(broken));
    await broken.ctx.db.pool.query(
      "alter table project rename to gone; alter table experiment_progress rename to lost",
    );
    for (const query of [
      "{ projects { edges { cursor } } }",
      `mutation { createProject(input: {name: "${name}"}) { project { id } } }`,
      `subscription { experimentProgress(experimentId: "${id}") { status } }`,
    ]) {
      const { errors } = await send(query, {}, broken);
      expect(errors).toEqual([{ ...FAULT, locations: expect.anything(), path: expect.anything() }]);
    }
  });
});

test("variables in a URL keep their key order and large integers too", async () => {
  const metadata = parseJson(EXACT);
  const { id } = await createExperiment(assay, await createDataset(assay), { metadata });
  const find = async (text) => {
    const query = "query ($value: JSON) { experiments(metadata: $value) { edges { node { id } } } }";
    const response = await assay.request(`/graphql?${new URLSearchParams({ query, variables: `{"value":${text}}` })}`);
    return (await response.json()).data.experiments.edges;
  };
  expect(await find(EXACT)).toEqual([{ node: { id } }]);
  expect(await find('{"z":9007199254740992}')).toEqual([]);
});

test("a fault inside a subscription's event is hidden, over WebSocket and SSE", async () => {
  await using broken = await startAssay({ worker: false });
  const { id } = await createExperiment(broken, await createDataset(broken));
  await broken.ctx.db.pool.query("alter table project rename to gone");
  const query = `subscription { experimentProgress(experimentId: "${id}") { experiment { project { name } } } }`;
  using sse = await subscribeBySse(broken, query);
  await expect.poll(() => sse.results).toHaveLength(1);
  for (const { errors } of [sse.results[0], await TRANSPORTS.WebSocket(query, {}, broken)]) {
    expect(errors).toEqual([{ ...FAULT, locations: expect.anything(), path: expect.anything() }]);
  }
});

test("a fault before the caller is known is hidden too, and lets nobody in", async () => {
  await using broken = await startAssay({ worker: false });
  await broken.ctx.db.pool.query("alter table api_key rename to gone");
  expect(await broken.send("{ viewer { name } }")).toEqual({ errors: [FAULT] });
  const rest = await broken.request("/api/v1/experiments");
  expect([rest.status, (await rest.json()).error.message]).toEqual([500, FAULT.message]);
  using socket = await connectSocket(broken.url);
  expect(await socket.closed).toEqual({ code: 1013, reason: FAULT.message });
});
