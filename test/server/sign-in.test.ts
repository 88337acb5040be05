import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../support/assay.ts";
import { withNewKey } from "../support/keys.ts";
import { openSocket } from "../support/sockets.ts";

const ADMIN_KEY = "an-admin-key-for-tests";
const assay = await assayForFile({ worker: false, adminKey: ADMIN_KEY });

function signIn(key, headers = {}) {
  const body = JSON.stringify({ key });
  return fetch(`${assay.url}/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
  });
}

async function cookieFor(key) {
  return (await signIn(key)).headers.getSetCookie()[0].split(";")[0];
}

async function viewerOf(cookie, server = assay) {
  const { data, errors } = await (
    await fetch(`${server.url}/graphql?query={viewer{name}}`, { headers: { cookie } })
  ).json();
  return data?.viewer.name ?? errors[0].extensions.code;
}

test("a key buys a cookie that scripts and other sites cannot use, and that does not hold the key", async () => {
  const [cookie] = (await signIn(ADMIN_KEY)).headers.getSetCookie();
  expect(cookie).toMatch(/^assay_session=[\w-]+; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Strict$/);
  expect(cookie).not.toContain(ADMIN_KEY);
  const overTls = await signIn(ADMIN_KEY, { "x-forwarded-proto": "https" });
  expect(overTls.headers.getSetCookie()[0]).toContain("; Secure");
});

test("the cookie signs in to GraphQL, its WebSocket and REST, among the cookies of other programs", async () => {
  const { token } = await withNewKey(assay, "VIEWER", null, "Ada");
  const cookie = `theme="{broken; ${await cookieFor(` ${token}\n`)}; other=1`;
  expect(await viewerOf(cookie)).toBe("Ada");
  expect((await fetch(`${assay.url}/api/v1/openapi.json`, { headers: { cookie } })).status).toBe(200);
  using socket = await openSocket(assay.url, { cookie, origin: assay.url });
  await socket.init();
  expect((await socket.send("{ viewer { name role } }")).data.viewer).toEqual({ name: "Ada", role: "VIEWER" });
});

test.each([
  ["wrong", 401],
  ["", 401],
  ["a\0b", 401],
  [7, 400],
  [undefined, 400],
  ["x".repeat(5000), 400],
])("a bad key gets no cookie (%#)", async (key, status) => {
  const response = await signIn(key);
  expect([response.status, response.headers.getSetCookie()]).toEqual([status, []]);
  expect((await response.json()).error.message).toMatch(/key/);
});

test("a cookie is no key, and a key is no cookie", async () => {
  const { token } = await withNewKey(assay, "VIEWER");
  const session = (await cookieFor(token)).split("=")[1];
  await expect(assay.as(session).query("{ viewer { name } }")).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await viewerOf(`assay_session=${token}`)).toBe("UNAUTHENTICATED");
});

test("signing out ends that session alone, even for whoever kept its cookie", async () => {
  const [cookie, otherBrowser] = [await cookieFor(ADMIN_KEY), await cookieFor(ADMIN_KEY)];
  const response = await fetch(`${assay.url}/auth/sign-out`, { method: "POST", headers: { cookie } });
  expect(response.headers.getSetCookie()[0]).toMatch(/^assay_session=; Max-Age=0/);
  expect([await viewerOf(cookie), await viewerOf(otherBrowser)]).toEqual(["UNAUTHENTICATED", "admin"]);
});

test("a session ends with its key", async () => {
  const { token, keyId } = await withNewKey(assay, "EDITOR");
  const cookie = await cookieFor(token);
  await assay.mutate("revokeApiKey", { id: keyId }, "apiKey { id }");
  expect(await viewerOf(cookie)).toBe("UNAUTHENTICATED");
});

test("a session of ASSAY_ADMIN_KEY works on every server that has that key, and on no other", async () => {
  const cookie = await cookieFor(ADMIN_KEY);
  await withNewKey(assay, "VIEWER");
  const viewers = [];
  for (const adminKey of [ADMIN_KEY, "a-new-admin-key", null]) {
    await using restarted = await startAssay({ worker: false, databaseUrl: assay.databaseUrl, adminKey });
    viewers.push(await viewerOf(cookie, restarted));
  }
  expect(viewers).toEqual(["admin", "UNAUTHENTICATED", "UNAUTHENTICATED"]);
});

test("a session expires", async () => {
  const cookie = await cookieFor(ADMIN_KEY);
  await assay.ctx.db.pool.query("update session set expires_at = now()");
  expect(await viewerOf(cookie)).toBe("UNAUTHENTICATED");
});
