/** Run by `promptfoo.ts`, inside a network namespace that has nothing but loopback. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { tokenBucket } from "../support/rate-limits.ts";
import { report } from "./rig.ts";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this through `npm run bench -- promptfoo`.");

/** From its first call, which leaves out its start-up, until it exits with every result stored. */
async function time(name, calls, script) {
  let firstCallAt;
  function answer(request) {
    firstCallAt ??= performance.now();
    return script(request);
  }
  await using fake = await startFakeProvider(answer, { record: false });
  const folder = await mkdtemp(join(tmpdir(), "assay-bench-"));
  const config = {
    prompts: ["{{question}}"],
    providers: [{ id: "openai:chat:fake", config: { apiBaseUrl: fake.url, apiKey: "unused" } }],
    defaultTest: { assert: [{ type: "contains", value: "{{answer}}" }] },
    tests: Array.from({ length: calls }, (_, n) => ({ vars: { question: `q${n}`, answer: `q${n}` } })),
  };
  await writeFile(join(folder, "promptfooconfig.json"), JSON.stringify(config));
  const env = { PATH: process.env.PATH, HOME: folder, PROMPTFOO_DISABLE_TELEMETRY: "1", PROMPTFOO_DISABLE_UPDATE: "1" };
  const args = ["eval", "--max-concurrency", "64", "--no-cache", "--no-table", "--no-progress-bar"];
  const [code] = await once(spawn("promptfoo", args, { cwd: folder, env, stdio: "ignore" }), "close");
  const seconds = (performance.now() - firstCallAt) / 1000;
  await rm(folder, { recursive: true });

  const refused = `${(100 * (1 - calls / fake.callCount)).toFixed(1)}% of requests refused`;
  const note = code === 0 ? refused : `it exited with ${code}: not every item passed`;
  report(`promptfoo: ${name}`, calls / seconds, "items/s", { note });
}

await time("instant provider, 3,000 calls", 3000, ({ prompt }) => prompt);
await time("200 ms provider, 64 in flight, 3,000 calls", 3000, ({ prompt }) => ({ text: prompt, delayMs: 200 }));
const admits = tokenBucket(50);
await time("limit of 50 requests/s, token bucket", 1500, ({ prompt, receivedAt }) =>
  admits(receivedAt) ? prompt : rateLimited(1),
);
