/** Edits and reads datasets through the API. */
import { pageOf, readAll } from "./experiments.ts";
import { SAMPLE_SPEC } from "./specs.ts";

export const VERSION = "version { id number status exampleCount checksum splits columns { input output metadata } }";

export const edit = (client, datasetVersionId, fields) =>
  client.mutate("editDataset", { datasetVersionId, ...fields }, VERSION);

/** `weights` is by split, such as `{ dev: 80, test: 20 }`. */
export function divide(client, datasetVersionId, weights, fields = {}) {
  const shares = Object.entries(weights).map(([split, weight]) => ({ split, weight }));
  return client.mutate("divideDataset", { datasetVersionId, shares, ...fields }, VERSION);
}

/** Of a version, or of an experiment. `args` are further arguments of `examples`. */
export async function examplesOf(client, id, args = {}, type = "DatasetVersion") {
  const given = (after) =>
    Object.entries({ ...args, after }).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const page = pageOf(
    `id externalId splits${type === "DatasetVersion" ? `(datasetVersionId: "${id}")` : ""} revision { input output metadata }`,
  );
  const nodes = await readAll((after) => client.node(id, type, `page: examples(${given(after)}) { ${page} }`));
  return nodes.map(({ revision, ...example }) => ({ ...example, ...revision }));
}

export const questionsOf = (examples) => examples.map(({ input }) => input.question);

/** Applies a study that has its own examples. `id` is the version that it runs. */
export async function applyWith(assay, name, examples) {
  const body = new FormData();
  body.set("spec", JSON.stringify({ ...SAMPLE_SPEC, dataset: { ...SAMPLE_SPEC.dataset, name, examples } }));
  const applied = await (await assay.request("/api/v1/experiments/upload", { method: "POST", body })).json();
  const read = "datasetVersion { id dataset { latestVersion { id number } } }";
  const { id, dataset } = (await assay.node(applied.experiment.experiment_id, "Study", read)).datasetVersion;
  return { ...applied, id, current: dataset.latestVersion };
}
