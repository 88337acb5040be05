import { defineConfig } from "rolldown";

// The libraries are bundled too: finding and compiling their thousands of modules would be most of every start.
export default defineConfig({
  input: { main: "src/cli/main.ts", watchdog: "src/db/embedded/watchdog.ts" },
  platform: "node",
  // An optional add-on that pg loads only when asked to.
  external: ["pg-native"],
  output: { dir: "dist/cli", cleanDir: true, keepNames: true },
});
