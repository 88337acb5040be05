import { existsSync } from "node:fs";
import { AssayError } from "../../base/errors.ts";
import { readSettings } from "../../base/settings.ts";
import { lendEmbeddedPostgres } from "../../db/embedded/server.ts";
import { print, remark } from "../output/print.ts";

const IDLE_MS = 60_000;

export async function printDatabaseUrl(): Promise<void> {
  const { dataDir, databaseUrl, postgresBin } = readSettings();
  if (databaseUrl) {
    // Either address could be the one that was meant, and a backup of the wrong database looks like a good one.
    const fix = "Use that address, or unset it to reach the embedded database.";
    throw new AssayError("CONFLICT", `Assay is set to use the database at ASSAY_DATABASE_URL. ${fix}`);
  }
  if (!existsSync(dataDir)) remark(`${dataDir} did not exist, so this is a new, empty database.`);
  print(await lendEmbeddedPostgres(dataDir, postgresBin, IDLE_MS));
}
