/** The private cluster's files: making them, and what they say about its address. */
import { randomBytes } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { chown, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { findBinaries } from "./binaries.ts";
import { createFolderOnce } from "./folder.ts";
import { runProgram, type SystemAccount, type Invocation } from "./programs.ts";

export type Cluster = Invocation & { clusterDir: string };

const NOBODY: SystemAccount = { uid: 65_534, gid: 65_534 };
const PASSWORD_FILE = "assay-password";
/** pg_ctl and initdb put paths on a shell's command line, in double quotes. */
const SPECIAL_TO_A_SHELL = /[$"`\\]/;

/** PostgreSQL refuses to run as root, and as anyone but the owner of its files. */
function chooseAccount(clusterDir: string): SystemAccount | null {
  if (process.getuid?.() !== 0) return null;
  const owner = statSync(clusterDir, { throwIfNoEntry: false });
  return owner && owner.uid !== 0 ? { uid: owner.uid, gid: owner.gid } : NOBODY;
}

async function initialise(cluster: Cluster): Promise<void> {
  const { clusterDir, account } = cluster;
  const password = randomBytes(24).toString("hex");
  async function run(program: string, args: string[], input?: string) {
    const { ok, output } = await runProgram({ ...cluster, input }, program, args);
    if (!ok) throw new AssayError("CONFLICT", `PostgreSQL could not create a database in ${clusterDir}:\n${output}`);
  }
  if (account) await chown(clusterDir, account.uid, account.gid);
  // Without these, the encoding follows LANG, and is SQL_ASCII where that is unset.
  await run("initdb", ["--username=assay", "--encoding=UTF8", "--no-locale", "--auth=reject", "--no-instructions"]);
  const statements = `ALTER ROLE assay PASSWORD '${password}'\nCREATE DATABASE assay\n`;
  await run("postgres", ["--single", "-c", "exit_on_error=on", "postgres"], statements);
  await writeFile(join(clusterDir, "pg_hba.conf"), "host all assay 127.0.0.1/32 scram-sha-256\n", { flush: true });
  await writeFile(join(clusterDir, PASSWORD_FILE), password, { mode: 0o600, flush: true });
}

/** Makes the cluster if the data folder has none. */
export async function openCluster(dataDir: string, source: string | null): Promise<Cluster> {
  const clusterDir = resolve(dataDir, "postgres");
  if (SPECIAL_TO_A_SHELL.test(clusterDir.replaceAll(sep, "/"))) {
    const cause = `PostgreSQL cannot run in ${dataDir}, whose path holds one of $ " \` \\`;
    throw new AssayError("BAD_INPUT", `${cause}. Set ASSAY_DATA_DIR to another folder.`);
  }
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new AssayError("CONFLICT", `The folder ${dataDir} cannot be made (${code}). Set ASSAY_DATA_DIR to another.`);
  });
  const account = chooseAccount(clusterDir);
  if (!existsSync(clusterDir)) {
    const binDir = await findBinaries({ dataDir, account, source, major: null });
    await createFolderOnce(clusterDir, (draft) => initialise({ binDir, account, clusterDir: draft }));
  }
  if (!existsSync(join(clusterDir, PASSWORD_FILE))) {
    const fix = "Run as the user who made it, or set ASSAY_DATA_DIR to another folder.";
    throw new AssayError("CONFLICT", `${clusterDir} is not a database of Assay's that this user can read. ${fix}`);
  }
  const major = Number(await readFile(join(clusterDir, "PG_VERSION"), "utf8"));
  return { clusterDir, account, binDir: await findBinaries({ dataDir, account, source, major }) };
}

export type LockFile = NonNullable<Awaited<ReturnType<typeof readLockFile>>>;

/** What the server's own lock file says, or null where there is none. */
export async function readLockFile({ clusterDir }: Cluster) {
  const path = join(clusterDir, "postmaster.pid");
  const [pid, , startedAt, port] = (await readFile(path, "utf8").catch(() => "")).split("\n").map(Number);
  return pid && startedAt && port ? { path, pid, startedAtMs: startedAt * 1000, port } : null;
}

export async function connectionUrl(cluster: Cluster, lock: LockFile): Promise<URL> {
  const password = await readFile(join(cluster.clusterDir, PASSWORD_FILE), "utf8");
  return new URL(`postgres://assay:${password}@127.0.0.1:${lock.port}/assay?sslmode=disable`);
}
