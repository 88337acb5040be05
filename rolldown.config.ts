import { isAbsolute, relative } from "node:path";
import { defineConfig } from "rolldown";

/**
 * Finding these libraries' 1,000 files would take up to a quarter of a start, so they are bundled, with all that
 * they need but the driver. Every library that imports `graphql` or `kysely` must be here, or it gets a second copy.
 */
const BUNDLED = /^(graphql|graphql-yoga|graphql-ws|kysely|@mikro-orm|@pothos|undici|yaml)(\/|$)/;
const DRIVER = /^pg(\/|$)/;

function isExternal(id: string, importer: string | undefined): boolean {
  if (importer === undefined || id.startsWith(".") || isAbsolute(id)) return false;
  const isOurs = /^(src|migrations)\b/.test(relative(import.meta.dirname, importer));
  return isOurs ? !BUNDLED.test(id) : DRIVER.test(id);
}

// Node runs no TypeScript from inside node_modules, so the package ships JavaScript.
export default defineConfig({
  input: {
    main: "src/cli/main.ts",
    sdk: "src/sdk/index.ts",
    watchdog: "src/db/embedded/watchdog.ts",
    thread: "src/scorers/threads/thread.ts",
    converter: "src/formats/unpack/converter.ts",
  },
  platform: "node",
  external: isExternal,
  output: { dir: "dist/cli", cleanDir: true, keepNames: true },
});
