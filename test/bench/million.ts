/** Whether reads stay flat: a million runs in one experiment, deep pages, and a study writing meanwhile. */
import { toCursor } from "../../src/core/paging.ts";
import { parseId } from "../../src/base/ids.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { draftStudy } from "../support/studies.ts";
import { loadDataset, loadExperiment } from "./load.ts";
import { startReadRig, timeReads } from "./reads.ts";
import { medianMs, report } from "./rig.ts";

const PAGE = `query ($id: ID!, $sort: ExperimentRunSort, $after: String) { node(id: $id) { ... on Experiment {
  runs(first: 50, sort: $sort, after: $after) {
    edges { node { id output latencyMs error annotations { edges { node { name label score explanation } } } } }
  }
} } }`;

/** Paging down to these would take minutes, so the cursors are made here. */
async function timeDeepPages(rig, id) {
  const [key] = parseId(id).key;
  const byScore = { col: { annotationName: "f1" }, dir: "asc" };
  const pages = {
    "in the order recorded": { after: toCursor(`runs ${key}`, 900_000) },
    "by latency": {
      sort: { col: { metric: "latencyMs" }, dir: "desc" },
      after: toCursor(`latency desc ${key}`, 1, 380, 0, 1),
    },
    "by score": { sort: byScore, after: toCursor(`score asc ${key} f1`, 1, 0.9, 0, 1) },
    "among the unscored": { sort: byScore, after: toCursor(`score asc ${key} f1`, 0, 0, 900_000, 1) },
  };
  for (const [name, page] of Object.entries(pages)) {
    const time = await medianMs(() => rig.post("/graphql", { query: PAGE, variables: { id, ...page } }));
    report(`A page 90% deep, ${name}`, time, "ms");
  }
}

export default async function million() {
  await using rig = await startReadRig();
  const dataset = await loadDataset(rig, "million", 1_000_000);
  const ids = [await loadExperiment(rig, dataset, 0)];
  const part = { ...dataset, exampleIds: dataset.exampleIds.slice(0, 100_000) };
  for (const number of [1, 2]) ids.push(await loadExperiment(rig, part, number));
  await timeReads(rig, dataset, ids, "1,000,000 runs");
  await timeDeepPages(rig, ids[0]);

  await using fake = await startFakeProvider(() => ({ text: "q", delayMs: 200 }), { record: false });
  const study = await draftStudy(rig, { fake, examples: 30_000 });
  await rig.mutate("startStudy", { id: study.id }, "study { id }");
  await timeReads(rig, dataset, ids, "a study writing");
}
