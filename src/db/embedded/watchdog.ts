/** A process of its own. Its input closes when its parent dies, even by SIGKILL; it then stops the server if unused. */
import { text } from "node:stream/consumers";
import type { Cluster } from "./cluster.ts";

const { cluster, idleMs }: { cluster: Cluster; idleMs: number } = JSON.parse(await text(process.stdin));
const { stopIfUnused, waitForGuests } = await import("./lease.ts");
if (idleMs > 0) await waitForGuests(cluster, idleMs);
await stopIfUnused(cluster, 500);
