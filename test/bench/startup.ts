import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { elapsedMs, quantile, report } from "./rig.ts";

/** The built command, with its embedded database, as a user starts it. */
export default async function startup() {
  const dataDir = await mkdtemp(join(tmpdir(), "assay-bench-"));
  const times = [];
  while (times.length < 6) {
    const child = spawn(process.execPath, ["bin/assay.js", "serve", "--port", "0", "--data-dir", dataDir]);
    times.push(await elapsedMs(() => once(child.stdout, "data")));
    child.kill();
    await once(child, "close");
  }
  await rm(dataDir, { recursive: true });
  report("First start to ready", times[0] / 1000, "s");
  report("Warm start to ready", quantile(times.slice(1), 0.5) / 1000, "s", { atMost: 2 });
}
