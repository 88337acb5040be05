import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { withNewKey } from "../support/keys.ts";
import { connectSocket, openSocket, subscribeBySse } from "../support/sockets.ts";

const assay = await assayForFile({ worker: false, adminKey: "an-admin-key-for-tests" });
const REFUSED = { errors: [{ message: expect.any(String), extensions: { code: "UNAUTHENTICATED" } }] };

async function watchable(client) {
  const experiment = await createExperiment(client, await createDataset(client));
  return {
    ...experiment,
    query: `subscription { experimentProgress(experimentId: "${experiment.id}") { executedCount } }`,
  };
}

test("revoking a key ends its subscriptions on another server, and nobody else's", async () => {
  const experiment = await watchable(assay);
  const [leaver, stayer] = [await withNewKey(assay, "VIEWER"), await withNewKey(assay, "VIEWER")];
  await using other = await startAssay({ worker: false, databaseUrl: assay.databaseUrl });
  await using staying = other.as(stayer.token).subscribe(experiment.query);
  using sse = await subscribeBySse(other.as(leaver.token), experiment.query);
  using socket = await connectSocket(other.url, leaver.token);
  await socket.send(experiment.query);
  await expect.poll(() => [sse.results.length, staying.events.length]).toEqual([1, 1]);

  await assay.mutate("revokeApiKey", { id: leaver.keyId }, "apiKey { id }");
  await sse.done;
  expect(sse.results.slice(1)).toEqual([REFUSED]);
  await expect
    .poll(() => socket.messages.slice(2))
    .toEqual([
      { id: "1", type: "next", payload: REFUSED },
      { id: "1", type: "complete" },
    ]);
  expect(await socket.send("{ viewer { name } }")).toEqual(REFUSED);

  await experiment.record([{ example: 0 }]);
  await expect.poll(() => staying.events.at(-1)).toEqual({ executedCount: 1 });
});

test("a revocation whose notification was lost is found by the poll", async () => {
  const experiment = await watchable(assay);
  const viewer = await withNewKey(assay, "VIEWER", null, "unannounced");
  await using watching = viewer.subscribe(experiment.query);
  await expect.poll(() => watching.events).toHaveLength(1);
  await assay.ctx.db.pool.query("update api_key set revoked_at = now() where name = 'unannounced'");
  await expect(watching.done).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});

test("the first key ends the subscriptions that were opened without one", async () => {
  await using keyless = await startAssay({ worker: false });
  await using watching = keyless.subscribe((await watchable(keyless)).query);
  await expect.poll(() => watching.events).toHaveLength(1);
  await withNewKey(keyless, "ADMIN");
  await expect(watching.done).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});

test("signing out ends the session's subscriptions", async () => {
  const body = JSON.stringify({ key: (await withNewKey(assay, "VIEWER")).token });
  const headers = { "content-type": "application/json" };
  const signedIn = await assay.request("/auth/sign-in", { method: "POST", headers, body });
  const [cookie] = signedIn.headers.getSetCookie()[0].split(";");
  using socket = await openSocket(assay.url, { cookie });
  await socket.init();
  await socket.send((await watchable(assay)).query);
  await assay.request("/auth/sign-out", { method: "POST", headers: { cookie } });
  await expect.poll(() => socket.messages[2]?.payload).toEqual(REFUSED);
});

test("a subscription is let go however its client leaves", async () => {
  await using server = await startAssay({ worker: false });
  const { query } = await watchable(server);
  const open = async () =>
    Number((await (await server.request("/metrics")).text()).match(/^assay_subscribers (\d+)/m)[1]);
  {
    using _sse = await subscribeBySse(server, query);
    using socket = await connectSocket(server.url);
    await socket.send(query);
    socket.socket.send(JSON.stringify({ id: "hasty", type: "subscribe", payload: { query } }));
    socket.socket.send(JSON.stringify({ id: "hasty", type: "complete" }));
    await socket.send(query);
    await expect.poll(open).toBe(3);
  }
  await expect.poll(open).toBe(0);

  const headers = { "content-type": "application/json", accept: "application/json" };
  const refused = await server.request("/graphql", { method: "POST", headers, body: JSON.stringify({ query }) });
  expect([refused.status, await refused.text()]).toEqual([406, expect.stringContaining("text/event-stream")]);
  await expect.poll(open).toBe(0);
});

test("an SSE client that leaves before its subscription has started leaves nothing behind", async () => {
  await using server = await startAssay({ worker: false });
  const { query } = await watchable(server);
  const blocker = await server.ctx.db.pool.connect();
  await blocker.query("begin; lock table experiment");
  const leaving = new AbortController();
  const headers = { accept: "text/event-stream" };
  const request = server.request(`/graphql?${new URLSearchParams({ query })}`, { headers, signal: leaving.signal });
  const waiting = "select from pg_locks where not granted and relation = 'experiment'::regclass";
  await expect.poll(async () => (await blocker.query(waiting)).rowCount).toBe(1);
  leaving.abort();
  await expect(request).rejects.toThrow("aborted");
  await server.request("/healthz");
  await blocker.query("rollback");
  blocker.release();

  await using staying = server.subscribe(query);
  await expect.poll(() => staying.events).toHaveLength(1);
  await expect.poll(async () => (await server.request("/metrics")).text()).toMatch(/^assay_subscribers 1$/m);
});
