import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { parse, print, separateOperations } from "graphql";
import { parseId } from "../../src/base/ids.ts";
import { execute } from "../support/postgres.ts";
import { loadDataset, loadExperiment } from "./load.ts";
import { elapsedMs, medianMs, posterFor, quantile, report, startRig } from "./rig.ts";

const documents = separateOperations(parse(readFileSync(new URL("operations.graphql", import.meta.url), "utf8")));
const OPERATIONS = Object.fromEntries(Object.entries(documents).map(([name, document]) => [name, print(document)]));

const TARGETS_MS = {
  ExperimentMetrics: 3,
  ExperimentResults: 10,
  DatasetExperiments: 4,
  WorstRuns: 6,
  SlowestRuns: 6,
  Compare: 17,
  Regressions: 19,
};

/** Autovacuum is off and the statistics are from before the load: the planner's worst case. */
export async function startReadRig() {
  const rig = await startRig();
  await execute(rig.databaseUrl, "alter system set autovacuum = off");
  await execute(rig.databaseUrl, "select pg_reload_conf()");
  const earlier = await loadDataset(rig, "earlier", 2000);
  for (const number of [0, 1, 2]) await loadExperiment(rig, earlier, number);
  await execute(rig.databaseUrl, "analyze");
  return rig;
}

async function startFloor(rig) {
  const child = fork(new URL("floor-server.ts", import.meta.url), [rig.databaseUrl]);
  const [{ port }] = await once(child, "message");
  const { post, close } = posterFor(`http://127.0.0.1:${port}`);
  return { post, [Symbol.asyncDispose]: () => close().then(() => child.kill()) };
}

/** Times every operation with the first experiment as the base. */
export async function timeReads(rig, dataset, [id, ...others], label, tallyTargetMs?) {
  await using floor = await startFloor(rig);
  const keys = [id, ...others].map((each) => parseId(each).key[0]);
  const call = (name) =>
    rig.post("/graphql", { query: OPERATIONS[name], variables: { id, others, datasetId: dataset.id } });
  const floorNote = async (name) => `floor ${(await medianMs(() => floor.post(`/${name}`, keys), 600)).toFixed(1)}`;

  for (const [name, atMost] of Object.entries(TARGETS_MS)) {
    report(`${name}, ${label}`, await medianMs(() => call(name), 3000), "ms", { atMost, note: await floorNote(name) });
  }
  // A new revision makes each call a first one: nothing that the server remembers still holds.
  const firstCalls = [];
  while (firstCalls.length < 9) {
    await execute(
      rig.databaseUrl,
      "update experiment_progress set revision = revision + 1 where experiment_id = any($1)",
      [keys],
    );
    firstCalls.push(await elapsedMs(() => call("MetricComparisons")));
  }
  const note = await floorNote("MetricComparisons");
  report(`MetricComparisons, first call, ${label}`, quantile(firstCalls, 0.5), "ms", { atMost: tallyTargetMs, note });
}

export default async function reads() {
  await using rig = await startReadRig();
  for (const [count, tallyTargetMs] of [
    [1000, 5],
    [100_000, 290],
  ]) {
    const dataset = await loadDataset(rig, `workload ${count}`, count);
    const ids = [];
    for (const number of [0, 1, 2]) ids.push(await loadExperiment(rig, dataset, number));
    await timeReads(rig, dataset, ids, `${count.toLocaleString("en-US")} examples`, tallyTargetMs);
  }
}
