import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

/** The built command, which `global-setup.ts` brings up to date. It starts in half the time of the source. */
export const MAIN = join(import.meta.dirname, "../../dist/cli/main.js");
const BARE_ENV = { PATH: process.env.PATH, NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };

/** A folder that holds `files`, until the test ends. */
export async function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "assay-test-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries<any>(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

/** The `assay` command, with no settings but those in `env`. Disposing of it kills it. */
export function spawnAssay(args, { env = {}, cwd = import.meta.dirname }: any = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...BARE_ENV, ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));

  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return ended;
  }
  /** The first match in what it prints. */
  async function printed(pattern) {
    for (;;) {
      const match = (output.stdout + output.stderr).match(pattern);
      if (match) return match;
      const more = new Promise<void>((resolve) =>
        [child.stdout, child.stderr].map((s) => s.once("data", () => resolve())),
      );
      if (await Promise.race([more, ended]))
        throw new Error(`assay ended before printing ${pattern}:\n${output.stderr}`);
    }
  }
  return { child, output, ended, stop, printed, [Symbol.asyncDispose]: () => stop("SIGKILL").then(() => {}) };
}

/** Runs a command to its end: `{ code, stdout, stderr }`. */
export function runAssay(args, options = {}) {
  return spawnAssay(args, options).ended;
}

/** Runs lines of the manual, in which `assay` is that command. It rejects at the first that fails. */
export function shell(lines, cwd, env) {
  const assay = `assay() { "${process.execPath}" "${MAIN}" "$@"; }`;
  return promisify(execFile)("sh", ["-ec", `${assay}\n${lines}`], { cwd, env: { ...BARE_ENV, ...env } });
}

/** `assay serve` on a free port, once it is ready. Name its database with `--database-url` or `--data-dir`. */
export async function spawnServer(args, options = {}) {
  const server = spawnAssay(["serve", "--port", "0", ...args], options);
  const [, url] = await server.printed(/ready at (\S+)\n/);
  return { ...server, url };
}

/** `assay worker`, once it takes jobs. */
export async function spawnWorker(args, options = {}) {
  const worker = spawnAssay(["worker", ...args], options);
  await worker.printed(/worker is ready/);
  return worker;
}
