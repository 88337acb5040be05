import { describe, expect, test } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { withNewKey } from "../support/keys.ts";
import { openSocket, rawRequest } from "../support/sockets.ts";

const ADMIN_KEY = "an-admin-key-for-tests";
const FRIEND = "https://dashboard.example";
const keyless = await assayForFile({ worker: false, allowedOrigins: [FRIEND] });
const keyed = await assayForFile({ worker: false, adminKey: ADMIN_KEY });

const VIEWER = "/graphql?query={viewer{name}}";
const OPEN_PATHS = ["/", "/healthz", "/assets/index.js", "/auth/sign-in"];
const KEYED_PATHS = [VIEWER, "/api/v1/experiments", "/api/v1/openapi.json", "/v1/datasets", "/mcp", "/metrics"];

async function statusOf(assay, path, headers = {}) {
  return (await rawRequest(assay.url + path, { headers })).status;
}

async function expectRefusedEverywhere(assay, headers) {
  for (const path of [...OPEN_PATHS, ...KEYED_PATHS]) expect(await statusOf(assay, path, headers), path).toBe(403);
  await expect(openSocket(assay.url, headers)).rejects.toThrow("403");
}

describe("a page of another site", () => {
  test.each(["https://other.example", "null", "http://127.0.0.1:1", "http://localhost.other.example", ""])(
    "is refused on every route and the upgrade: Origin %j",
    async (origin) => {
      await expectRefusedEverywhere(keyless, { origin });
      await expectRefusedEverywhere(keyed, { origin, authorization: `Bearer ${ADMIN_KEY}` });
    },
  );

  test.each(["application/x-www-form-urlencoded", "text/plain", "multipart/form-data", "application/graphql"])(
    "cannot write by posting %s, even from a browser that sends no Origin",
    async (type) => {
      const query = 'mutation { createProject(input: {name: "forged"}) { project { id } } }';
      const body = type === "text/plain" ? JSON.stringify({ query }) : String(new URLSearchParams({ query }));
      const response = await keyless.request("/graphql", { method: "POST", headers: { "content-type": type }, body });
      expect(response.status).toBe(415);
      expect(JSON.stringify(await keyless.query("{ projects { edges { node { name } } } }"))).not.toContain("forged");
    },
  );

  test("cannot write by a link", async () => {
    const query = 'mutation { createProject(input: {name: "forged"}) { project { id } } }';
    expect((await keyless.request(`/graphql?${new URLSearchParams({ query })}`)).status).toBe(405);
  });

  test("may call once it is allowed, with a key of its own and never the visitor's cookie", async () => {
    const asked = { origin: FRIEND, "access-control-request-headers": "authorization" };
    const preflight = await rawRequest(`${keyless.url}/graphql`, { method: "OPTIONS", headers: asked });
    expect(preflight).toMatchObject({ status: 204, headers: { "access-control-allow-headers": "authorization" } });
    for (const path of [VIEWER, "/api/v1/openapi.json"]) {
      const { status, headers } = await rawRequest(keyless.url + path, { headers: { origin: FRIEND } });
      expect([status, headers["access-control-allow-origin"]]).toEqual([200, FRIEND]);
      expect(headers).not.toHaveProperty("access-control-allow-credentials");
    }
    using socket = await openSocket(keyless.url, { origin: FRIEND });
    expect(await socket.init()).toEqual({ type: "connection_ack" });
  });
});

describe("without a key", () => {
  test.each(["localhost:8000", "LOCALHOST", "127.0.0.1:8000", "[::1]:8000"])("%s is this machine", async (host) => {
    expect(await statusOf(keyless, VIEWER, { host, origin: `http://${host.toLowerCase()}` })).toBe(200);
  });

  test.each([
    { host: "rebound.example", origin: "http://rebound.example" },
    { host: "127.0.0.1.rebound.example" },
    { "x-forwarded-for": "192.0.2.1" },
    { "x-forwarded-host": "assay.example" },
    { forwarded: "for=192.0.2.1" },
    { "x-real-ip": "192.0.2.1" },
    { via: "1.1 proxy" },
  ])("%j is refused", async (headers) => {
    await expectRefusedEverywhere(keyless, headers);
    expect((await rawRequest(keyless.url + VIEWER, { headers })).body).toContain("assay keys create");
  });

  test("the server listens on no other address, until a key exists", async () => {
    await using assay = await startAssay({ worker: false });
    const core = { ...assay.ctx, settings: { ...assay.ctx.settings, host: "0.0.0.0" } };
    await expect(startServer(core, { worker: false })).rejects.toThrow("assay keys create");
    await withNewKey(assay, "ADMIN");
    const server = await startServer(core, { worker: false });
    expect(await statusOf(server, VIEWER)).toBe(401);
    await server.close();
  });
});

describe("with a key", () => {
  test.each(KEYED_PATHS)("%s needs it", async (path) => {
    for (const headers of [{}, { authorization: "Bearer wrong" }, { authorization: ADMIN_KEY }]) {
      const response = await rawRequest(keyed.url + path, { headers });
      expect(response).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
      const { errors, error } = JSON.parse(response.body);
      expect(path === VIEWER ? errors[0].extensions.code : error.code).toBe("UNAUTHENTICATED");
    }
    expect(await statusOf(keyed, path, { authorization: `bearer ${ADMIN_KEY}` })).not.toBe(401);
  });

  test("the health check does not, under any name", async () => {
    expect(await statusOf(keyed, "/healthz", { host: "assay.internal" })).toBe(200);
  });

  test.each([
    { host: "assay.example", origin: "https://assay.example" },
    { host: "assay.example:443", origin: "https://assay.example" },
    { host: "assay.example:8443", origin: "https://assay.example:8443" },
    { "x-forwarded-host": "assay.example", origin: "https://assay.example" },
    { "sec-fetch-site": "same-origin", origin: "https://assay.example" },
  ])("the pages work behind a TLS proxy that sends %j", async (forwarded) => {
    const headers = { ...forwarded, "x-forwarded-proto": "https", authorization: `Bearer ${ADMIN_KEY}` };
    expect(await statusOf(keyed, VIEWER, headers)).toBe(200);
    using socket = await openSocket(keyed.url, headers);
    expect(await socket.init()).toEqual({ type: "connection_ack" });
  });
});
