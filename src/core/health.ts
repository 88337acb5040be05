/** Whether the database can store results. */
import { statfs } from "node:fs/promises";
import { DATABASE_DISK_FULL, DATABASE_UNREACHABLE, isDiskFull } from "../db/faults.ts";
import { perProcess, type Core } from "./context.ts";

/**
 * PostgreSQL answers reads on a full disk, and reports no free space. This spills some 140 kB to a temporary file,
 * which needs no rights and leaves nothing behind.
 */
const USE_DISK = "set local work_mem = '64kB'; select count(*) from generate_series(1, 10000)";
const USE_DISK_EVERY_MS = 1000;
/** One segment of PostgreSQL's log. With less, it may stop and be unable to start. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;

const STILL_WELL_MS = 2000;
/** A frozen database, or one behind a broken network, closes no connection. */
const SILENCE_MS = 5000;

async function isDataFolderFull({ settings }: Core): Promise<boolean> {
  const disk = settings.databaseUrl === null ? await statfs(settings.dataDir).catch(() => null) : null;
  return disk !== null && disk.bavail * disk.bsize < LEAST_FREE_BYTES;
}

const checksOf = perProcess(({ upkeepPool }) => {
  const checks = { underWay: null as Promise<string | null> | null, hadSpaceAt: -Infinity, wasWellAt: -Infinity };
  upkeepPool.on("error", () => (checks.wasWellAt = -Infinity));
  return checks;
});

async function check(core: Core): Promise<string | null> {
  const checks = checksOf(core);
  const isDiskDue = performance.now() - checks.hadSpaceAt > USE_DISK_EVERY_MS;
  try {
    const statement = { text: isDiskDue ? USE_DISK : "select", query_timeout: SILENCE_MS };
    await core.upkeepPool.query(statement);
    if (isDiskDue) checks.hadSpaceAt = performance.now();
    return null;
  } catch (error) {
    return isDiskFull(error) || (await isDataFolderFull(core)) ? DATABASE_DISK_FULL : DATABASE_UNREACHABLE;
  }
}

/**
 * What is wrong, or null. Anyone may ask, so all who ask at once share one statement. Someone's heavy writes can hold
 * that up, so a caller does not wait for it where the database was well a moment ago and has dropped no connection since.
 */
export async function findDatabaseFault(core: Core): Promise<string | null> {
  const checks = checksOf(core);
  checks.underWay ??= check(core).then((fault) => {
    Object.assign(checks, { underWay: null, wasWellAt: fault === null ? performance.now() : -Infinity });
    return fault;
  });
  return performance.now() - checks.wasWellAt > STILL_WELL_MS ? checks.underWay : null;
}
