/** The built pages and GraphiQL. They hold no data, so they need no key. */
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type Context, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { PACKAGE_ROOT } from "../base/package.ts";

const BUILT = join(PACKAGE_ROOT, "dist");
const API_PATH = /^\/(?:api|v1|auth|graphql|mcp|metrics|arize_phoenix_version|assets|\.well-known)(?:\/|$)/;

function policy(...sources: string[]): string {
  const shared = ["script-src 'self'", "connect-src 'self'", "img-src 'self' data:", "form-action 'self'"];
  return ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'", ...shared, ...sources].join("; ");
}

async function page(c: Context, folder: string, policyWith: (nonce: string) => string) {
  const html = await readFile(join(BUILT, folder, "index.html"), "utf8").catch(() => null);
  if (html === null) return c.text("The pages have not been built. Run: npm run build", 404);
  const nonce = randomBytes(16).toString("base64");
  return c.html(html.replaceAll("CSP_NONCE", nonce), 200, { "content-security-policy": policyWith(nonce) });
}

/** Each file's name holds a hash of its content. */
function hashedFiles(folder: string): MiddlewareHandler {
  return serveStatic({
    rewriteRequestPath: (path) => join(folder, path),
    root: PACKAGE_ROOT,
    onFound: (_, c) => c.header("cache-control", "public, max-age=31536000, immutable"),
  });
}

export function pageRoutes() {
  return new Hono()
    .get("/assets/*", compress(), hashedFiles("dist/web"))
    .get("/graphiql/*", compress(), hashedFiles("dist"))
    .get("/graphql", (c, next) => {
      if (!c.req.header("accept")?.includes("text/html")) return next();
      // GraphiQL's editor writes its own styles, and starts workers from blobs.
      return page(c, "graphiql", () =>
        policy("style-src 'self' 'unsafe-inline'", "font-src data:", "worker-src blob:"),
      );
    })
    .get("*", (c, next) => {
      if (API_PATH.test(c.req.path)) return next();
      return page(c, "web", (nonce) => policy(`style-src 'self' 'nonce-${nonce}'`, "font-src 'self'"));
    });
}
