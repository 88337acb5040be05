import { readSettings } from "../../base/settings.ts";
import { findAnnouncedServer } from "../announcement.ts";
import type { ServerChoice } from "../api.ts";
import type { Client } from "./client.ts";

export interface Connection extends Client {
  /** The server ends with this command, so its addresses are not worth printing. */
  isTemporary: boolean;
  /** A temporary server runs only the studies in this set. Another command's study may need that command's secrets. */
  ownStudyIds?: Set<number>;
}

/** Uses the server at ASSAY_URL, else the one running on the data folder, else one started for the duration. */
export async function withServer<Result>(
  options: ServerChoice & { worker: boolean },
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings({ url: options.url, apiKey: options.apiKey, dataDir: options.dataDir });
  if (settings.url) return work({ url: settings.url, apiKey: settings.apiKey, isTemporary: false });

  // The admin key belongs to the local server, and is never sent to another.
  const apiKey = settings.apiKey ?? settings.adminKey;
  const running = settings.databaseUrl ? null : await findAnnouncedServer(settings.dataDir);
  if (running) return work({ url: running, apiKey, isTemporary: false });

  const [{ log }, { startLocalServer }] = await Promise.all([
    import("../../base/log.ts"),
    import("../local-server.ts"),
  ]);
  log.level = "error";
  const ownStudyIds = new Set<number>();
  const server = await startLocalServer(
    { ...settings, host: "127.0.0.1", port: 0 },
    { worker: options.worker, onlyStudyIds: ownStudyIds },
  );
  try {
    return await work({ url: server.url, apiKey, isTemporary: true, ownStudyIds });
  } finally {
    await server.close();
  }
}
