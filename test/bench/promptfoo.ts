/** The runner's cases for promptfoo, where it is on PATH. It calls home even with telemetry off, so it gets no network. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { programFolders } from "../../src/base/settings.ts";

export default function promptfoo() {
  if (!programFolders().some((folder) => existsSync(join(folder, "promptfoo")))) {
    return console.log("promptfoo is not on PATH, so it was not run.");
  }
  const cases = join(import.meta.dirname, "promptfoo-cases.ts");
  const withLoopback = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", process.execPath, cases];
  const { status } = spawnSync("unshare", ["--net", "--map-root-user", ...withLoopback], { stdio: "inherit" });
  if (status !== 0) throw new Error("promptfoo's cases failed. They need Linux's unshare and ip.");
}
