import { setTimeout as sleep } from "node:timers/promises";
import { datasetFile, upload } from "./load.ts";
import { elapsedMs, peakMemoryMb, quantile, report, startRig } from "./rig.ts";

export default async function uploadMillion() {
  await using rig = await startRig();
  const file = datasetFile(1_000_000);
  const uploading = elapsedMs(() => upload(rig, "million", file));
  const waits = [];
  while (!(await Promise.race([uploading, sleep(100)]))) {
    waits.push(await elapsedMs(() => rig.post("/graphql", { query: "{ projects { edges { node { name } } } }" })));
  }
  const note = `${Math.round(file.size / 2 ** 20)} MiB of JSONL`;
  report("Upload of 1,000,000 rows", (await uploading) / 1000, "s", { atMost: 60, note });
  report("The server's peak memory", await peakMemoryMb(rig.server.child.pid), "MB", { atMost: 400 });
  report("A query meanwhile, p95", quantile(waits, 0.95), "ms", { note: `slowest ${Math.round(Math.max(...waits))}` });
}
