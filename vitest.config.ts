import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// For the workers, and the commands that tests start.
process.env.NODE_COMPILE_CACHE = fileURLToPath(new URL("node_modules/.cache/node", import.meta.url));

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    // Node runs the source as it is, and as users do. Vite's runner makes every call between modules slower.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/each-file.ts",
    // A new process for each file would spend a quarter of the run on loading and warming up the server again.
    isolate: false,
    execArgv: [
      "--min-semi-space-size=32",
      // Otherwise tests of large bodies have V8 mark the whole heap again and again, only to free their buffers.
      "--external-memory-accounted-in-global-limit",
    ],
    // Tests spend much of their time waiting. Many more at once would use up PostgreSQL's connections.
    maxWorkers: 4,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 45_000, interval: 20 } },
  },
});
