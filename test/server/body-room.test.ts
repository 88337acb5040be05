/** Large request bodies, many at once. */
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LIMITS, MIB } from "../../src/base/limits.ts";
import { assayForFile } from "../support/assay.ts";
import { withNewKey } from "../support/keys.ts";
import { connectSocket, openSocket } from "../support/sockets.ts";

const KEY = "an admin key";
const assay = await assayForFile({ worker: false, adminKey: KEY, readTimeout: 6 });
const other = await withNewKey(assay, "VIEWER");

const JSON_TYPE = { "content-type": "application/json" };
const queryOf = (bytes) => '{"query":"{ __typename }"}'.padEnd(bytes);

async function statusOf(client, body, headers = {}, path = "/graphql") {
  const init = { method: "POST", headers: { ...JSON_TYPE, ...headers }, body, duplex: "half" };
  return (await client.request(path, init)).status;
}

/** Two of the largest bodies, which are all that one key may hold. They are half sent, which shows that they are read. */
async function halfSentBodies() {
  const headers = { ...JSON_TYPE, authorization: `Bearer ${KEY}`, "content-length": LIMITS.requestBytes };
  const requests = [1, 2].map(() => httpRequest(`${assay.url}/graphql`, { method: "POST", headers, agent: false }));
  for (const request of requests) request.on("error", () => {}).write(queryOf(LIMITS.requestBytes / 2));
  await Promise.all(requests.map((request) => once(request, "drain")));
  return { requests, [Symbol.dispose]: () => requests.forEach((request) => request.destroy()) };
}

test("a key's large bodies wait for each other, and hold up no small one and no other key's", async () => {
  using slow = await halfSentBodies();
  const trickle = setInterval(() => slow.requests.forEach((request) => request.write(" ")), 20);
  const statuses = await Promise.all([
    statusOf(assay, queryOf(MIB)),
    statusOf(assay, new Blob([queryOf(MIB)]).stream()),
    statusOf(assay, gzipSync(queryOf(MIB)), { "content-encoding": "gzip" }, "/v1/datasets/upload"),
    statusOf(assay, queryOf(1000)),
    statusOf(assay, new Blob([queryOf(1000)]).stream()),
    statusOf(other, queryOf(MIB)),
  ]).finally(() => clearInterval(trickle));
  expect(statuses).toEqual([429, 429, 429, 200, 200, 200]);
});

test("a client that stops sending is cut off when another body needs its room", async () => {
  using stalled = await halfSentBodies();
  expect(await statusOf(assay, queryOf(MIB))).toBe(200);
  await expect.poll(() => stalled.requests.some((request) => request.destroyed)).toBe(true);
});

test("more bodies than fit at once are all answered", async () => {
  const statuses = await Promise.all([1, 2, 3, 4].map(() => statusOf(assay, new Blob([queryOf(MIB)]).stream())));
  expect(statuses).toEqual([200, 200, 200, 200]);
});

test("a large WebSocket message waits for room, and gives it back", async () => {
  const filler = " ".repeat(MIB);
  const ask = (socket) => socket.send("{ __typename }", { filler });
  const answer = { data: { __typename: "Query" } };
  using socket = await connectSocket(assay.url, KEY);
  for (let n = 0; n < 3; n++) expect(await ask(socket)).toEqual(answer);
  using stalled = await halfSentBodies();
  const justOver = { filler: " ".repeat(LIMITS.smallBodyBytes) };
  expect(await socket.send("{ __typename }", justOver)).toEqual(answer);
  expect(await ask(socket)).toEqual(answer);
  await expect.poll(() => stalled.requests.some((request) => request.destroyed)).toBe(true);
});

test("a socket with no key is cut off before its large message is whole", async () => {
  using stranger = await openSocket(assay.url);
  stranger.socket.on("error", () => {}).send(" ".repeat(MIB), { fin: false });
  expect(await stranger.closed).toMatchObject({ code: 1006 });
});
