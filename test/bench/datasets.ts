/** Keeping a dataset: each step once, from the upload to the delete, with other requests timed during the delete. */
import { setTimeout as sleep } from "node:timers/promises";
import { divide, edit } from "../support/datasets.ts";
import { execute } from "../support/postgres.ts";
import { loadDataset, loadExperiment } from "./load.ts";
import { elapsedMs, report, startRig } from "./rig.ts";

export async function timeKeeping(count) {
  await using rig = await startRig();
  const size = `${count.toLocaleString("en-US")} rows`;
  async function time(name, work, target = {}) {
    let result;
    report(`${name}, ${size}`, await elapsedMs(async () => (result = await work())), "ms", target);
    return result;
  }
  const dataset = await loadDataset(rig, "kept", count);
  const change = dataset.exampleIds.slice(1, 4).map((exampleId) => ({ exampleId, output: { answer: "corrected" } }));
  const fields = { change, remove: [dataset.exampleIds[0]], add: [{ input: { question: "new" } }] };
  const target = count === 100_000 ? { atMost: 1000 } : {};
  const edited = await time("One edit", () => edit(rig, dataset.versionId, fields), target);
  await time("What differs", () =>
    rig.node(edited.id, "DatasetVersion", "difference { examples { edges { node { kind } } } }"),
  );
  const { id } = await time("Dividing 80 to 20", () => divide(rig, edited.id, { dev: 80, test: 20 }));
  await time("A page of a split", () => rig.node(id, "DatasetVersion", 'examples(split: "test") { edges { cursor } }'));
  await time("A search of every row", () => rig.node(id, "DatasetVersion", 'matchCount(search: "corrected")'));
  const sample = { name: "sample", datasetVersionId: id, selection: { splits: ["dev"], limit: 50 } };
  await time("Drawing a sample of 50", () => rig.mutate("createExperiment", sample, "experiment { id }"));

  await loadExperiment(rig, dataset, 0);
  const deleting = elapsedMs(() => rig.mutate("deleteDataset", { id: dataset.id }, "deletedId"));
  const waits = [];
  do waits.push(await elapsedMs(() => rig.mutate("createStudy", { name: "meanwhile" }, "study { id }")));
  while (!(await Promise.race([deleting, sleep(100)])));
  const note = `slowest write meanwhile ${Math.round(Math.max(...waits))} ms`;
  report(`Deleting 3 versions and a run of each row, ${size}`, await deleting, "ms", { note });

  // The planner now knows of other versions, but not of this one.
  await loadDataset(rig, "other", count);
  await execute(rig.databaseUrl, "analyze");
  await loadDataset(rig, "appended", count);
  const upload = { name: "appended", action: "append", inputs: [{ question: "new" }] };
  await time("Appending a row as Phoenix's clients do", () => rig.post("/v1/datasets/upload?sync=true", upload));
}

export default async function datasets() {
  for (const count of [1000, 100_000]) await timeKeeping(count);
}
