/** Against dist, which `npm ci` builds. */
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { rawRequest } from "../support/sockets.ts";

const assay = await assayForFile({ worker: false, adminKey: "an-admin-key-for-tests" });
const open = (path, headers = {}) => rawRequest(assay.url + path, { headers: { accept: "text/html", ...headers } });

test.each(["/", "/index.html", "/studies/any/comparison?base=1"])(
  "%s is the app, with a nonce of its own",
  async (path) => {
    const [{ status, headers, body }, again] = [await open(path), await open(path)];
    const [, nonce] = headers["content-security-policy"].match(/'nonce-(.+?)'/);
    expect([status, headers["cache-control"]]).toEqual([200, "no-store"]);
    expect(headers["content-security-policy"]).not.toContain("unsafe");
    expect(body).toContain(nonce);
    expect(body + again.body).not.toContain("CSP_NONCE");
    expect(again.body).not.toContain(nonce);
  },
);

test.each(["/", "/graphql"])("%s runs only scripts from this server, compressed and cached for good", async (path) => {
  const { headers, body } = await open(path);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none';.* script-src 'self'; connect-src 'self';/);
  const scripts = [...body.matchAll(/<script[^>]*>/g)].map(([tag]) => tag.match(/src="(.*?)"/)?.[1]);
  expect(scripts).not.toHaveLength(0);
  for (const script of scripts) {
    expect(script).toMatch(/^\/\w/);
    expect((await open(script, { "accept-encoding": "gzip" })).headers).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
      "content-type": expect.stringContaining("javascript"),
    });
  }
});

test.each([
  "/assets/..%2f..%2f..%2fpackage.json",
  "/graphiql/%2e%2e/%2e%2e/package.json",
  "/assets/..\\..\\..\\package.json",
])("%s reads nothing outside the built pages", async (path) =>
  expect((await open(path)).body).not.toContain('"dependencies"'),
);
