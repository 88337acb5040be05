/** Starts and stops the server process, through pg_ctl. */
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { uptime } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { AssayError } from "../../base/errors.ts";
import { readLockFile, type Cluster, type LockFile } from "./cluster.ts";
import { clusterPath, runProgram } from "./programs.ts";

const LOG_FILE = "server.log";
const STOP_TIMEOUT_MS = 60_000;

const SERVER_SETTINGS = {
  listen_addresses: "127.0.0.1",
  unix_socket_directories: "",
  max_connections: 200,
  shared_buffers: "256MB",
  max_wal_size: "2GB",
  // Compiling a query takes longer than running any of ours.
  jit: "off",
  // A failed statement quotes prompts and outputs.
  log_min_error_statement: "panic",
  log_error_verbosity: "terse",
  log_checkpoints: "off",
};

async function isFree(port: number): Promise<boolean> {
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
    return true;
  } catch {
    return false;
  }
}

/** The last start's port where it is free, so that the address survives a restart. */
async function choosePort({ clusterDir }: Cluster): Promise<number> {
  const lastOptions = await readFile(join(clusterDir, "postmaster.opts"), "utf8").catch(() => "");
  const lastPort = Number(lastOptions.match(/--port=(\d+)/)?.[1]);
  if (lastPort && (await isFree(lastPort))) return lastPort;
  // Below the range from which the system numbers outgoing connections.
  return randomInt(20_000, 32_000);
}

export async function isRunning(cluster: Cluster): Promise<boolean> {
  return (await runProgram(cluster, "pg_ctl", ["status"])).ok;
}

/**
 * After a power cut, the lock file's pid may be another program's, which PostgreSQL takes for a running server.
 * Removing a live server's lock would risk the data, so the file must be older than the boot and its port closed.
 */
export async function removeStaleLock(cluster: Cluster): Promise<void> {
  const lock = await readLockFile(cluster);
  const predatesBoot = lock && lock.startedAtMs < Date.now() - uptime() * 1000;
  if (predatesBoot && (await isFree(lock.port))) await rm(lock.path, { force: true });
}

/**
 * Whether the server behind `session` runs on this folder. A copy of a live folder has the original's lock file and
 * password, and under root not even its path differs: so the server is asked whether it sees a file made here.
 */
export async function isOwnServer({ clusterDir }: Cluster, session: Client): Promise<boolean> {
  const name = `assay-probe-${randomUUID()}`;
  await writeFile(join(clusterDir, name), "");
  try {
    return (await session.query("SELECT WHERE (pg_stat_file($1, true)).size = 0", [name])).rowCount === 1;
  } finally {
    await rm(join(clusterDir, name), { force: true });
  }
}

/** Synchronous, since in a pause between the two steps another process could start a server and write its lock. */
export function removeCopiedLock({ path, pid }: LockFile): void {
  if (Number.parseInt(readFileSync(path, "utf8")) === pid) rmSync(path);
}

/** Returns once the server accepts connections. */
export async function startPostmaster(cluster: Cluster, port?: number): Promise<void> {
  const settings = { ...SERVER_SETTINGS, port: port ?? (await choosePort(cluster)) };
  const options = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const args = ["start", "--timeout=600", "--log", `${clusterPath(cluster)}/${LOG_FILE}`, "-o", options.join(" ")];
  const { ok } = await runProgram({ ...cluster, hasNoPipes: true }, "pg_ctl", args);
  if (ok) return;
  const logPath = join(cluster.clusterDir, LOG_FILE);
  const lastLines = (await readFile(logPath, "utf8").catch((error: Error) => error.message))
    .trim()
    .split("\n")
    .slice(-3);
  throw new AssayError("CONFLICT", [`PostgreSQL did not start. From ${logPath}:`, ...lastLines].join("\n"));
}

export async function stopPostmaster(cluster: Cluster): Promise<void> {
  const stopping = await readLockFile(cluster);
  // pg_ctl would wait for there to be no server at all, and another process may start the next one at once.
  await runProgram(cluster, "pg_ctl", ["stop", "--mode=fast", "--no-wait"]);
  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (stopping && (await readLockFile(cluster))?.pid === stopping.pid && Date.now() < deadline) await sleep(10);
}
