/** What every benchmark shares: a real server process on a real database, a quick client, and the report. */
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Pool } from "undici";
import { startEmbeddedPostgres } from "../../src/db/embedded/server.ts";
import { runAssay, spawnServer } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";

/** Posts JSON and reads the reply whole. Global fetch would add half a millisecond to every figure. */
export function posterFor(url) {
  const pool = new Pool(url);
  async function post(path, payload): Promise<any> {
    const body = typeof payload === "string" ? payload : JSON.stringify(payload);
    const response = await pool.request({
      path,
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const reply: any = await response.body.json();
    if (response.statusCode >= 300 || reply.errors) throw new Error(`${path}: ${JSON.stringify(reply).slice(0, 500)}`);
    return reply;
  }
  return { post, close: () => pool.destroy() };
}

/** A new embedded database with its default, durable settings, and `assay serve` on it. */
export async function startRig(serverArgs = [], options = {}) {
  const stack = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), "assay-bench-"));
  stack.defer(() => rm(folder, { recursive: true }));
  const postgres = await startEmbeddedPostgres(folder);
  stack.defer(() => postgres.stop());
  const server = stack.use(await spawnServer(["--database-url", postgres.url, ...serverArgs], options));
  const { post, close } = posterFor(server.url);
  stack.defer(close);
  return {
    ...clientOf(server.url),
    post,
    server,
    databaseUrl: postgres.url,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

export async function download(rig, path) {
  const response = await rig.request(path);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  await response.body.pipeTo(new WritableStream());
}

export function quantile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export async function elapsedMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One call at a time. The first half of the time allowed warms up, and the second is measured. */
export async function medianMs(work, budgetMs = 2000) {
  async function sample() {
    const times = [];
    const end = performance.now() + budgetMs / 2;
    while (times.length < 3 || performance.now() < end) times.push(await elapsedMs(work));
    return times;
  }
  await sample();
  return quantile(await sample(), 0.5);
}

/** The most resident memory that a process has held. It reads Linux's /proc. */
export async function peakMemoryMb(pid) {
  const status = await readFile(`/proc/${pid}/status`, "utf8");
  return Number(status.match(/VmHWM:\s+(\d+)/)[1]) / 1024;
}

const round = (value) => Number(value.toPrecision(3)).toLocaleString("en-US");

/** One line: the figure, its target as `atMost` or `atLeast` where it has one, and any `note`. */
export function report(name, value, unit, { atMost, atLeast, note = "" }: any = {}) {
  const isMet = atMost === undefined ? value >= atLeast : value <= atMost;
  const target = atMost ?? atLeast;
  const verdict =
    target === undefined ? "" : `${isMet ? "met" : "MISSED"} ${atMost === undefined ? ">=" : "<="} ${round(target)}`;
  console.log(
    `${name.padEnd(58)} ${round(value).padStart(8)} ${unit.padEnd(8)} ${verdict.padEnd(16)} ${note}`.trimEnd(),
  );
}

/** The first call, which nothing remembered can help, and the median of later ones. */
export async function time(name, work) {
  const first = await elapsedMs(work);
  const again = first > 1000 ? await elapsedMs(work) : await medianMs(work, 400);
  report(name, first, "ms", { note: `then ${again.toFixed(1)}` });
}

export async function command(rig, ...args) {
  const { code, stdout, stderr } = await runAssay(args, { env: { ASSAY_URL: rig.url } });
  // A gate that cannot tell exits with 2 too, after its report.
  if (code === 2 && stdout === "") throw new Error(stderr);
}
