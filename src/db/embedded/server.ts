import { spawn } from "node:child_process";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readSettings } from "../../base/settings.ts";
import { openCluster, type Cluster } from "./cluster.ts";
import { stopIfUnused, takeLease, type ClusterLease } from "./lease.ts";

export interface EmbeddedPostgres {
  url: string;
  /** Leaves the server, and stops it unless another process still uses it. */
  stop(): Promise<void>;
}

/** Leaves time for a deliberate `pg_ctl restart` to finish by itself. */
const REJOIN_DELAY_MS = 1000;

function startWatchdog(cluster: Cluster, idleMs = 0) {
  const script = join(import.meta.dirname, `watchdog${extname(import.meta.filename)}`);
  const watchdog = spawn(process.execPath, [script], {
    stdio: ["pipe", "ignore", "ignore"],
    // Out of our process group, so that what ends us does not end it.
    detached: true,
    windowsHide: true,
  });
  watchdog.stdin.on("error", () => {}).write(JSON.stringify({ cluster, idleMs }));
  watchdog.unref();
  return watchdog;
}

/** Brings the server back at the same address whenever it goes away, until `signal` aborts. */
async function keepLease(cluster: Cluster, first: ClusterLease, signal: AbortSignal): Promise<void> {
  let lease: ClusterLease | null = first;
  signal.addEventListener("abort", () => void lease?.session.end());
  while (!signal.aborted) {
    const session = lease?.session;
    if (session) await new Promise((resolve) => session.once("end", resolve));
    lease = await sleep(REJOIN_DELAY_MS, undefined, { signal })
      .then(() => takeLease(cluster, Number(first.url.port)))
      .catch(() => null);
  }
  await lease?.session.end();
}

/** A private PostgreSQL in `dataDir`, made on first use. Processes that name the same folder share one server. */
export async function startEmbeddedPostgres(
  dataDir: string,
  postgresBin = readSettings().postgresBin,
): Promise<EmbeddedPostgres> {
  const cluster = await openCluster(dataDir, postgresBin);
  const watchdog = startWatchdog(cluster);
  const lease = await takeLease(cluster).catch((error: unknown) => {
    watchdog.kill();
    throw error;
  });
  const leaving = new AbortController();
  const kept = keepLease(cluster, lease, leaving.signal);
  return {
    url: lease.url.href,
    async stop() {
      leaving.abort();
      await kept;
      await stopIfUnused(cluster, 50);
      watchdog.kill();
    },
  };
}

/** For programs that take no lease, such as pg_dump: the server outlives this process until it has idled for `idleMs`. */
export async function lendEmbeddedPostgres(
  dataDir: string,
  postgresBin: string | null,
  idleMs: number,
): Promise<string> {
  const cluster = await openCluster(dataDir, postgresBin);
  const watchdog = startWatchdog(cluster, idleMs);
  try {
    const { url, session } = await takeLease(cluster);
    await session.end();
    return url.href;
  } finally {
    watchdog.stdin.end();
  }
}
