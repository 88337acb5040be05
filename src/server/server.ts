import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createYoga } from "graphql-yoga";
import { TRUSTED_ACTOR, type Core } from "../core/context.ts";
import { withLoaders } from "../graphql/loaders.ts";
import { schema } from "../graphql/schema.ts";

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

export async function startServer(core: Core, _options: { worker: boolean }): Promise<RunningServer> {
  const yoga = createYoga({ schema, context: () => withLoaders({ ...core, actor: TRUSTED_ACTOR }) });
  const server = createServer(yoga).listen(core.settings.port, core.settings.host);
  await once(server, "listening");
  return {
    url: `http://${core.settings.host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
