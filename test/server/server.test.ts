import { Client } from "pg";
import { Client as HttpClient } from "undici";
import { expect, inject, test } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { clientOf } from "../support/client.ts";
import { execute } from "../support/postgres.ts";
import { connectSocket, rawRequest, subscribeBySse } from "../support/sockets.ts";

const assay = await assayForFile({ worker: false });

test("a port that is in use is refused, with the fix", async () => {
  const settings = { ...assay.ctx.settings, port: Number(new URL(assay.url).port) };
  await expect(startServer({ ...assay.ctx, settings }, { worker: false })).rejects.toThrow(/is in use.*--port/);
});

test("a HEAD request for the API is refused, and its connection stays usable", async () => {
  const client = new HttpClient(assay.url);
  let connectionCount = 0;
  client.on("connect", () => connectionCount++);
  const statuses = [];
  for (const [method, path] of [
    ["HEAD", "/graphql"],
    ["GET", "/healthz"],
  ]) {
    const { statusCode, body } = await client.request({ method, path, reset: false });
    await body.dump();
    statuses.push(statusCode);
  }
  await client.close();
  expect([statuses, connectionCount]).toEqual([[405, 200], 1]);
});

test("closing finishes the requests under way, and tells subscribers that it was not the end", async () => {
  const server = await startServer(assay.ctx, { worker: false });
  const client = clientOf(server.url);
  using socket = await connectSocket(server.url);
  using sse = await subscribeBySse(client, "subscription { activity { status } }");

  const blocker = new Client(assay.databaseUrl);
  await blocker.connect();
  await blocker.query("begin; lock table project");
  const creating = client.mutate("createProject", { name: "late" }, "project { name }");
  await expect
    .poll(
      async () =>
        (await blocker.query("select from pg_locks where not granted and relation = 'project'::regclass")).rowCount,
    )
    .toBe(1);

  const closing = server.close();
  expect(await socket.closed).toMatchObject({ code: 1001 });
  await expect(sse.done).rejects.toThrow("terminated");
  await blocker.end();
  expect(await creating).toEqual({ name: "late" });
  await closing;
});

test("a request that offers an upgrade to HTTP/2, as Java's client does, is answered as usual", async () => {
  const headers = { connection: "Upgrade", upgrade: "h2c", "content-type": "application/json" };
  const response = await rawRequest(`${assay.url}/graphql`, {
    method: "POST",
    headers,
    body: '{"query":"{__typename}"}',
  });
  expect(response).toMatchObject({ status: 200, body: '{"data":{"__typename":"Query"}}' });
});

test("an unknown path under an API is a JSON 404, never a page", async () => {
  for (const path of ["/api/v2/runs", "/v1/nothing", "/assets/gone.js", "/.well-known/oauth-authorization-server"]) {
    const response = await assay.request(path);
    expect([response.status, response.headers.get("content-type")], path).toEqual([
      404,
      expect.stringMatching(/json|text\/plain/),
    ]);
  }
});

test("the health check says so when the database keeps its connections open and never answers", async () => {
  await using server = await startAssay({ worker: false });
  const { upkeepPool } = server.ctx;
  const paused = [];
  const deafen = (client) => paused.push(client.connection.stream.pause());
  upkeepPool.on("acquire", deafen);
  const response = await server.request("/healthz");
  upkeepPool.off("acquire", deafen);
  for (const stream of paused) stream.resume();
  expect([response.status, await response.json()]).toEqual([503, { status: "The database cannot be reached." }]);
});

test("the health check follows the database", async () => {
  await using server = await startAssay({ worker: false });
  const health = async () => (await server.request("/healthz")).status;
  const name = new URL(server.databaseUrl).pathname.slice(1);
  const administer = (text) => execute(inject("postgresUrl"), text);
  expect(await health()).toBe(200);
  await administer(`alter database ${name} allow_connections false`);
  await administer(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  await expect.poll(health).toBe(503);
  await administer(`alter database ${name} allow_connections true`);
  await expect.poll(health).toBe(200);
});
