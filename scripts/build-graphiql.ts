/** Writes dist/graphiql, which loads nothing from the internet. Its script is a file, as the page's policy demands. */
import { hash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { renderGraphiQL } from "@graphql-yoga/render-graphiql";
import { PACKAGE_ROOT } from "../src/base/package.ts";
import { GRAPHIQL_TABS } from "./graphiql-tabs.ts";

const html = renderGraphiQL({
  title: "Assay GraphiQL",
  defaultTabs: GRAPHIQL_TABS,
  // Without it, a reload opens a blank tab.
  query: GRAPHIQL_TABS[0]?.query,
  subscriptionsProtocol: "WS",
  // A key typed under Headers would stay in the browser's storage.
  shouldPersistHeaders: false,
});
const [inline, script] = /<script>(.*)<\/script>/s.exec(html) ?? [];
if (!inline || !script) throw new Error("GraphiQL's page no longer has an inline script.");

// A tab that takes the focus gets a stale drag offset, and jumps from under the pointer before the click ends.
const STILL_TABS = "<style>.graphiql-tab { transform: none !important }</style>";

const folder = join(PACKAGE_ROOT, "dist/graphiql");
const name = `graphiql-${hash("sha256", script).slice(0, 12)}.js`;
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
await writeFile(join(folder, name), script);
await writeFile(
  join(folder, "index.html"),
  html.replace(inline, `${STILL_TABS}<script src="/graphiql/${name}"></script>`),
);
