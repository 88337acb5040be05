import { afterAll } from "vitest";
import { readSettings } from "../../src/base/settings.ts";
import { openCore, TRUSTED_ACTOR } from "../../src/core/context.ts";
import { startServer } from "../../src/server/server.ts";
import { clientOf } from "./client.ts";
import { createDatabase } from "./database.ts";

/** A server in this process, on a database of its own unless `databaseUrl` is given. The other options are settings. */
export async function startAssay({ worker = true, ...overrides }: any = {}) {
  const databaseUrl = overrides.databaseUrl ?? (await createDatabase());
  const settings = readSettings({ host: "127.0.0.1", port: 0, adminKey: null, ...overrides, databaseUrl });
  const core = await openCore(settings, databaseUrl);
  const server = await startServer(core, { worker });
  async function stop() {
    await server.close();
    await core.close();
  }
  return {
    ...clientOf(server.url, settings.adminKey),
    /** The same server, called with another key or with none. */
    as: (key?) => clientOf(server.url, key),
    ctx: { ...core, actor: TRUSTED_ACTOR },
    databaseUrl,
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** `startAssay` for a whole test file: await it at the top level. */
export async function assayForFile(options = {}) {
  const assay = await startAssay(options);
  afterAll(assay.stop);
  return assay;
}
