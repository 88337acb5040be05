/**
 * Any number of processes share one embedded server, and the last to leave stops it.
 * Each holds a shared advisory lock, so the count of users cannot go stale, however they die.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "pg";
import { AssayError } from "../../base/errors.ts";
import { readLockFile, connectionUrl, type Cluster } from "./cluster.ts";
import {
  isOwnServer,
  isRunning,
  removeCopiedLock,
  removeStaleLock,
  startPostmaster,
  stopPostmaster,
} from "./postmaster.ts";

const LOCK = 1;
const RETRY_MS = 50;
const GUEST_POLL_MS = 250;
/** A start fails for a moment while another process starts the server, or while a killed server's children exit. */
const START_ATTEMPTS = 10;
/** Long enough for another process's start to replay the log after a crash. */
const JOIN_TIMEOUT_MS = 120_000;

export interface ClusterLease {
  url: URL;
  session: Client;
}

async function openSession(cluster: Cluster, statement: string): Promise<ClusterLease> {
  const lock = await readLockFile(cluster);
  if (!lock) throw new Error("No server is running.");
  const url = await connectionUrl(cluster, lock);
  // Advisory locks belong to a database: in this one, they meet none of the application's.
  const connectionString = new URL(`/postgres${url.search}`, url).href;
  const session = new Client({ connectionString, connectionTimeoutMillis: 10_000 }).on("error", () => {});
  try {
    await session.connect();
    if (!(await isOwnServer(cluster, session))) {
      removeCopiedLock(lock);
      throw new Error("The lock file was that of another folder's server.");
    }
    await session.query(statement);
    return { url, session };
  } catch (error) {
    await session.end();
    throw error;
  }
}

function notAnswering({ clusterDir }: Cluster, cause: unknown): AssayError {
  const fix = "If the first line of its postmaster.pid names no postgres process, delete that file.";
  return new AssayError("CONFLICT", `The PostgreSQL in ${clusterDir} does not answer (${String(cause)}). ${fix}`);
}

/** Joins the running server, or starts one: on `port`, if that is given. */
export async function takeLease(cluster: Cluster, port?: number): Promise<ClusterLease> {
  const deadline = Date.now() + JOIN_TIMEOUT_MS;
  let starts = 0;
  await removeStaleLock(cluster);
  for (;;) {
    try {
      if (!(await isRunning(cluster))) {
        starts += 1;
        await startPostmaster(cluster, port);
      }
      return await openSession(cluster, `SELECT pg_advisory_lock_shared(${LOCK})`);
    } catch (error) {
      if (starts === START_ATTEMPTS) throw error;
      if (Date.now() > deadline) throw notAnswering(cluster, error);
      await sleep(RETRY_MS);
    }
  }
}

/** `graceMs` is how long the lease of a process that has just left may take to disappear. */
export async function stopIfUnused(cluster: Cluster, graceMs: number): Promise<void> {
  const statement = `SET lock_timeout = ${graceMs}; SELECT pg_advisory_lock(${LOCK})`;
  const sole = await openSession(cluster, statement).catch(() => null);
  if (!sole) return;
  // A newcomer waits behind this lock, loses its connection to the shutdown, and starts the server again.
  await stopPostmaster(cluster);
  await sole.session.end();
}

/**
 * A guest is a client with no lease, such as pg_dump. Returns once none has been connected for `idleMs`, or once a
 * lease holder is there to stop the server.
 */
export async function waitForGuests(cluster: Cluster, idleMs: number): Promise<void> {
  const { session } = await openSession(cluster, "SELECT");
  for (let seenAt = Date.now(); Date.now() - seenAt < idleMs;) {
    await sleep(GUEST_POLL_MS);
    const { rows } = await session.query<{ hasGuest: boolean; hasLease: boolean }>(`
      SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname <> 'postgres' AND backend_type = 'client backend') AS "hasGuest",
             EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND classid = 0 AND objid = ${LOCK}) AS "hasLease"`);
    if (rows[0]?.hasLease) break;
    if (rows[0]?.hasGuest) seenAt = Date.now();
  }
  await session.end();
}
