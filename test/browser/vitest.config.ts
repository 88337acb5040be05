import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    include: ["test/browser/*.test.ts"],
    exclude: [],
    testTimeout: 300_000,
    fileParallelism: false,
    isolate: true,
    expect: { poll: { timeout: 20_000, interval: 50 } },
  },
});
