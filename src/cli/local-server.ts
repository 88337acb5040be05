import { AssayError } from "../base/errors.ts";
import type { Settings } from "../base/settings.ts";
import type { RunningServer } from "../server/server.ts";
import { openLocalCore } from "./local-core.ts";

function explain(error: unknown, { host, port }: Settings): unknown {
  const { syscall, code }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
  if (syscall !== "listen" && syscall !== "getaddrinfo") return error;
  const cause = code === "EADDRINUSE" ? "another program is using it" : code;
  return new AssayError("CONFLICT", `Cannot listen on ${host}:${port}: ${cause}. Choose another --port or --host.`);
}

/** A server in this process, with its database. */
export async function startLocalServer(settings: Settings, options: { worker: boolean }): Promise<RunningServer> {
  const [core, { startServer }] = await Promise.all([openLocalCore(settings), import("../server/server.ts")]);
  try {
    const server = await startServer(core, options);
    return { url: server.url, close: () => server.close().finally(() => core.close()) };
  } catch (error) {
    await core.close();
    throw explain(error, settings);
  }
}
