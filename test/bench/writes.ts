import { loadDataset, openExperiment, recordRequests, sendAll } from "./load.ts";
import { elapsedMs, report, startRig } from "./rig.ts";

export default async function writes() {
  await using rig = await startRig();
  const dataset = await loadDataset(rig, "workload", 50_000);

  async function rate(runCount, size, inFlight) {
    const part = { ...dataset, exampleIds: dataset.exampleIds.slice(0, runCount) };
    const requests = [...recordRequests(await openExperiment(rig, dataset), part, 0, { size })];
    return (
      (runCount * 1000) / (await elapsedMs(() => sendAll(requests, inFlight, (body) => rig.post("/graphql", body))))
    );
  }
  report("recordExperimentRuns, 1,000 a request, 1 at a time", await rate(50_000, 1000, 1), "runs/s", {
    atLeast: 5000,
  });
  report("recordExperimentRuns, 1,000 a request, 2 at a time", await rate(50_000, 1000, 2), "runs/s", {
    atLeast: 5000,
  });
  report("recordExperimentRuns, 1 a request, 16 at a time", await rate(5000, 1, 16), "runs/s");
}
