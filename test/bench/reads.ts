import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { parse, print, separateOperations } from "graphql";
import { parseId } from "../../src/base/ids.ts";
import { execute } from "../support/postgres.ts";
import { timeCrowd } from "./crowd.ts";
import { loadDataset, loadExperiment } from "./load.ts";
import { medianMs, posterFor, report, startRig } from "./rig.ts";
import { firstCallMs, timeScans } from "./scans.ts";

const documents = separateOperations(parse(readFileSync(new URL("operations.graphql", import.meta.url), "utf8")));
const OPERATIONS = Object.fromEntries(Object.entries(documents).map(([name, document]) => [name, print(document)]));

const TARGETS_MS = {
  ExperimentMetrics: 3,
  ExperimentResults: 10,
  DatasetExperiments: 4,
  WorstRuns: 6,
  TiedRuns: 6,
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

function callerOf(rig, dataset, [id, ...others]: string[]) {
  return (name, more = {}) =>
    rig.post("/graphql", { query: OPERATIONS[name], variables: { id, others, datasetId: dataset.id, ...more } });
}

/** Times every operation with the first experiment as the base. */
export async function timeReads(rig, dataset, ids, label) {
  await using floor = await startFloor(rig);
  const keys = ids.map((each) => parseId(each).key[0]);
  const call = callerOf(rig, dataset, ids);
  const floorNote = async (name) => `floor ${(await medianMs(() => floor.post(`/${name}`, keys), 600)).toFixed(1)}`;

  for (const [name, atMost] of Object.entries(TARGETS_MS)) {
    report(`${name}, ${label}`, await medianMs(() => call(name), 3000), "ms", { atMost, note: await floorNote(name) });
  }
  const ms = await firstCallMs(rig, () => call("MetricComparisons"));
  report(`MetricComparisons, first call, ${label}`, ms, "ms", { note: await floorNote("MetricComparisons") });
}

async function timeWorkload(rig, count) {
  const dataset = await loadDataset(rig, `workload ${count}`, count);
  const ids = [];
  for (const number of [0, 1, 2]) ids.push(await loadExperiment(rig, dataset, number));
  const label = `${count.toLocaleString("en-US")} examples`;
  await timeReads(rig, dataset, ids, label);
  await timeScans(rig, ids, label);
  return { dataset, ids };
}

export default async function reads() {
  await using rig = await startReadRig();
  await timeWorkload(rig, 1000);
  const { dataset, ids } = await timeWorkload(rig, 100_000);
  await timeCrowd(callerOf(rig, dataset, ids), dataset, ids[0]);
}
