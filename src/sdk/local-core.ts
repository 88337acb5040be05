import { AssayError, systemCodeOf } from "../base/errors.ts";
import type { Settings } from "../base/settings.ts";
import type { Core } from "../core/context.ts";
import { startEmbeddedPostgres, type EmbeddedPostgres } from "../db/embedded/server.ts";

async function openDatabase({ databaseUrl, dataDir, postgresBin }: Settings): Promise<EmbeddedPostgres> {
  return databaseUrl ? { url: databaseUrl, stop: async () => {} } : startEmbeddedPostgres(dataDir, postgresBin);
}

function explain(error: unknown, { databaseUrl }: Settings): unknown {
  if (!databaseUrl || !(error instanceof Error) || error instanceof AssayError) return error;
  const cause = error.message.split("\n").at(-1) || (systemCodeOf(error) ?? error.name);
  const fix = "Check the address, and that its user may create tables there.";
  return new AssayError("BAD_INPUT", `The database at ASSAY_DATABASE_URL cannot be used: ${cause}. ${fix}`);
}

/** Opens the configured database, or else the embedded one, and migrates it. */
export async function openLocalCore(settings: Settings): Promise<Core> {
  // PostgreSQL starts in processes of its own while this one loads the ORM.
  const [database, { openCore }] = await Promise.all([openDatabase(settings), import("../core/context.ts")]);
  try {
    const core = await openCore(settings, database.url);
    return { ...core, close: () => core.close().finally(() => database.stop()) };
  } catch (error) {
    await database.stop();
    throw explain(error, settings);
  }
}
