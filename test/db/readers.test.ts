/** Reads that are slow, many or abandoned. A lock on a table stands in for a slow filter. */
import { sql } from "kysely";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { Memory } from "../../src/db/readers/memory.ts";
import { CONNECTIONS_FOR_ONE } from "../../src/db/readers/readers.ts";
import { Turns } from "../../src/db/readers/turns.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { withNewKey } from "../support/keys.ts";
import { execute, lockTable } from "../support/postgres.ts";
import { expectWhole, gate, start } from "../support/running.ts";
import { connectSocket } from "../support/sockets.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const ADMIN_KEY = "an admin key";
const assay = await assayForFile({ adminKey: ADMIN_KEY });
const other = await withNewKey(assay, "VIEWER");
const done = await finishedStudy(assay, { candidates: [{}, {}] });

const LEADERBOARD = `{ node(id: "${done.id}") { ... on Study { leaderboard { id } } } }`;
const JSON_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const post = (client, path, body, signal?) =>
  client.request(path, { method: "POST", headers: JSON_HEADERS, body: JSON.stringify(body), signal });

async function readBySocket(signal, leave) {
  const { socket, send } = await connectSocket(assay.url, ADMIN_KEY);
  signal.addEventListener("abort", () => leave(socket));
  return send(LEADERBOARD);
}

const READS = {
  GraphQL: (signal) => post(assay, "/graphql", { query: LEADERBOARD }, signal),
  REST: (signal) => assay.request(`/api/v1/experiments/${done.id}/leaderboard`, { signal }),
  MCP(signal) {
    const params = { name: "experiment_leaderboard", arguments: { experiment_id: done.id } };
    return post(assay, "/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params }, signal);
  },
  "a WebSocket that closes": (signal) => readBySocket(signal, (socket) => socket.terminate()),
  "a WebSocket that calls it off": (signal) =>
    readBySocket(signal, (socket) => socket.send(JSON.stringify({ id: "1", type: "complete" }))),
};

test.for(Object.entries(READS))(
  "a read over %s is cancelled in the database when its client goes",
  async ([, read]) => {
    await using lock = await lockTable(assay.databaseUrl, "leaderboard");
    const leaving = new AbortController();
    read(leaving.signal).catch(() => {});
    await expect.poll(lock.waiters).toBe(1);
    leaving.abort();
    await expect.poll(lock.waiters, { timeout: 20_000 }).toBe(0);
  },
);

test("a mutation is finished though its client goes", async () => {
  await using lock = await lockTable(assay.databaseUrl, "project");
  const leaving = new AbortController();
  const query = 'mutation { createProject(input: { name: "left" }) { project { id } } }';
  const creating = post(assay, "/graphql", { query }, leaving.signal).catch(() => {});
  const reading = post(assay, "/graphql", { query: "{ projects { edges { cursor } } }" }, leaving.signal).catch(
    () => {},
  );
  await expect.poll(lock.waiters).toBe(2);
  leaving.abort();
  await Promise.all([creating, reading]);
  await expect.poll(lock.waiters).toBe(1);
  await lock.release();
  await expect.poll(() => execute(assay.databaseUrl, "select from project where name = 'left'")).toHaveLength(1);
});

test("a read has a time limit, in a mutation's answer too", async () => {
  await using hasty = await startAssay({ databaseUrl: assay.databaseUrl, adminKey: ADMIN_KEY, readTimeout: 0.5 });
  await using lock = await lockTable(assay.databaseUrl, "leaderboard");
  await expect(hasty.query(LEADERBOARD)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringMatching(/0\.5 s.*ASSAY_READ_TIMEOUT/),
  });
  const creating = hasty.mutate("createStudy", { name: "hasty" }, "study { leaderboard { id } }");
  await expect(creating).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect(await lock.waiters()).toBe(0);
});

test("a shared read goes on for the others when the client that began it goes", async () => {
  const [baseline, comparison] = done.candidates;
  const path = `/api/v1/experiments/${done.id}/comparison?baseline_candidate_id=${baseline.id}&comparison_candidate_id=${comparison.id}`;
  await using lock = await lockTable(assay.databaseUrl, "number_block");
  await using sentinel = await lockTable(assay.databaseUrl, "leaderboard");
  const leaving = new AbortController();
  assay.request(path, { signal: leaving.signal }).catch(() => {});
  READS.GraphQL(leaving.signal).catch(() => {});
  await expect.poll(async () => Math.min(await lock.waiters(), await sentinel.waiters())).toBeGreaterThan(0);
  const staying = other.request(path);
  leaving.abort();
  await expect.poll(sentinel.waiters).toBe(0);
  expect(await lock.waiters()).toBeGreaterThan(0);
  await lock.release();
  expect((await staying).status).toBe(200);
});

test("one key's reads leave room for other keys and for writes, and past the limit get a 429", async () => {
  await using lock = await lockTable(assay.databaseUrl, "leaderboard");
  const reads = Array.from({ length: LIMITS.openReadsPerKey + 1 }, () => READS.GraphQL(undefined));
  const refused = await Promise.race(reads);
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
  expect((await refused.json()).errors).toMatchObject([{ extensions: { code: "TOO_MANY_REQUESTS" } }]);
  expect([(await READS.REST(undefined)).status, (await READS.MCP(undefined)).status]).toEqual([429, 429]);
  await expect.poll(lock.waiters).toBe(CONNECTIONS_FOR_ONE);

  expect(await other.node(done.id, "Study", "status")).toEqual({ status: "COMPLETED" });
  expect(await assay.mutate("createProject", { name: "busy" }, "project { name }")).toEqual({ name: "busy" });
  await lock.release();
  const statuses = (await Promise.all(reads)).map((response) => response.status);
  expect(statuses.filter((status) => status === 200)).toHaveLength(LIMITS.openReadsPerKey);
  expect((await READS.REST(undefined)).status).toBe(200);
});

test("a request's next statement goes before those that wait, and one that is called off takes no turn", async () => {
  const turns = new Turns(1, 1);
  const order = [];
  const take = (label, asker = {}) => turns.take({ name: "key", ...asker }, async () => order.push(label));
  const page = (label) => take(`${label}1`).then(() => take(`${label}2`, { goesFirst: true }));
  const leaving = new AbortController();
  const all = [page("a"), take("left", { signal: leaving.signal }).catch(() => {}), page("b"), page("c")];
  leaving.abort();
  await Promise.all(all);
  expect(order).toEqual(["a1", "a2", "b1", "b2", "c1", "c2"]);
});

test("a study runs, and the health check answers, while requests hold every connection of theirs", async () => {
  await using server = await startAssay();
  const held = gate();
  await using fake = await startFakeProvider(({ prompt }) => held.opened.then(() => prompt));
  const study = await draftStudy(server, { fake, examples: 100 });
  await start(server, study);
  const { pool } = server.ctx.db;
  const taken = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
  held.open();
  await expect.poll(() => execute(server.databaseUrl, "select status from study")).toEqual([{ status: "COMPLETED" }]);
  expect((await server.request("/healthz")).status).toBe(200);
  for (const client of taken) client.release();
  await expectWhole(server, study);
});

test("reads wait for memory, small ones never do, and those that would wait for each other do not", async () => {
  const memory = new Memory(100, 5);
  const [first, second, small] = [{ size: 0 }, { size: 0 }, { size: 0 }];
  expect([memory.tryTake(first, 60), memory.tryTake(second, 40), memory.tryTake(small, 5)]).toEqual([true, true, true]);
  expect(memory.tryTake(small, 1)).toBe(false);
  memory.giveBack(small);

  const waiting = memory.take(first, 30, 60_000);
  await expect(memory.take(second, 30, 60_000)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
  await expect(memory.take(second, 61, 60_000)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect(first.size).toBe(60);
  memory.giveBack(second);
  await waiting;
  expect(first.size).toBe(90);
  await expect(memory.take(second, 20, 1)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
});

const MIB = 1024 * 1024;

/** An open read that holds all but `sparedMib` of the process's memory for reads. */
async function takeMemory({ ctx }, sparedMib) {
  const ended = new AbortController();
  const { kysely } = ctx.readers.forRequest("another key", ended.signal);
  for (let mib = sparedMib; mib < LIMITS.readBytes / MIB; mib++) await sql`select repeat('x', ${MIB})`.execute(kysely);
  return { ended: ended.signal, [Symbol.dispose]: () => ended.abort() };
}

/** The query for the outputs of some runs of 4 MiB each. */
async function largeOutputs(server, count) {
  const experiment = await createExperiment(server, await createDataset(server, count));
  const output = "x".repeat(4 * MIB);
  await experiment.record(Array.from({ length: count }, (_, example) => ({ example, output })));
  return `{ node(id: "${experiment.id}") { ... on Experiment { runs { edges { node { output } } } } } }`;
}

const lengthsIn = ({ node }) => node.runs.edges.map((edge) => edge.node.output.length / MIB);

test("a read that finds the memory taken is answered whole once there is room, and small ones meanwhile", async () => {
  const query = await largeOutputs(assay, 2);
  using taken = await takeMemory(assay, 6);
  const waiting = assay.query(query);
  await expect.poll(() => assay.ctx.readers.holdsUpOthers(taken.ended)).toBe(true);
  expect(await assay.node(done.id, "Study", "status")).toEqual({ status: "COMPLETED" });
  taken[Symbol.dispose]();
  expect(lengthsIn(await waiting)).toEqual([4, 4]);
});

test("long examples, errors and annotations are read only where they are asked for, and then whole", async () => {
  await using server = await startAssay({ worker: false, readTimeout: 2 });
  const long = { text: "x".repeat(2 * MIB) };
  const examples = [long, { text: "short" }].map((part) => ({ input: part, output: { answer: "a" }, metadata: part }));
  const dataset = await createDataset(server, examples);
  const experiment = await createExperiment(server, dataset);
  const [runId] = await experiment.record([{ example: 0 }]);
  await experiment.annotate(runId, { name: "judged", score: 1, explanation: long.text, metadata: long });
  const [failedId] = await experiment.record([{ example: 1, output: null, error: long.text }]);
  await experiment.annotate(failedId, { name: "judged", error: long.text });
  const readFailed = (fields) =>
    server.node(failedId, "ExperimentRun", `${fields} annotations { edges { node { ${fields} } } }`);
  const error = long.text;
  expect(await readFailed("error")).toEqual({ error, annotations: { edges: [{ node: { error } }] } });
  const read = (example, annotation) =>
    Promise.all([
      server.node(dataset.id, "Dataset", `examples { edges { node { revision { ${example} } } } }`),
      server.node(runId, "ExperimentRun", `example { id } annotations { edges { node { ${annotation} } } }`),
    ]).then(([listed, run]) => [listed.examples.edges.map(({ node }) => node.revision), run.annotations.edges[0].node]);

  const whole = await read("input output metadata", "explanation metadata");
  expect(whole).toEqual([examples, { explanation: long.text, metadata: long }]);
  using _taken = await takeMemory(server, 0);
  expect(await read("output", "score")).toEqual([examples.map(({ output }) => ({ output })), { score: 1 }]);
  expect(await readFailed("id")).toMatchObject({ id: failedId });
});

test("a large answer, which is sent in pieces, is the JSON that a small one would be", async () => {
  const query = (await largeOutputs(assay, 5)).replace(
    "output",
    "output error latencyMs example { revision { input } }",
  );
  const response = await assay.request(`/graphql?${new URLSearchParams({ query })}`);
  expect(response.headers.get("content-type")).toBe("application/json; charset=utf-8");
  expect(response.headers.has("content-length")).toBe(false);
  const small = await assay.send(query.replace("output", "output(maxCharacters: 2)"));
  expect((await response.text()).replaceAll("x".repeat(4 * MIB), "x…")).toBe(JSON.stringify(small));
});

test("a client that takes none of its large answer is cut off when another read needs the memory", async () => {
  await using server = await startAssay({ worker: false, readTimeout: 8 });
  const query = await largeOutputs(server, 6);
  using _taken = await takeMemory(server, 30);
  const stalled = await post(server, "/graphql", { query });
  expect(lengthsIn(await server.query(query))).toEqual([4, 4, 4, 4, 4, 4]);
  await expect(stalled.text()).rejects.toThrow("terminated");
});
