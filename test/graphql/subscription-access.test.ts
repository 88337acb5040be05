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
