/** A process of its own. Its input closes when its parent dies, even by SIGKILL; it then does the parent's leaving. */
import { text } from "node:stream/consumers";
import type { Cluster } from "./cluster.ts";

const cluster: Cluster = JSON.parse(await text(process.stdin));
const { stopIfUnused } = await import("./lease.ts");
await stopIfUnused(cluster, 500);
