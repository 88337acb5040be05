import { randomUUID } from "node:crypto";

/** An active dataset version. `examples` is a list of inputs for `createDatasetVersion`, or how many to make up. */
export async function createDataset(client, examples: any = 3, input = {}) {
  const given = Array.isArray(examples)
    ? examples
    : Array.from({ length: examples }, (_, at) => ({ input: { question: `q${at}` }, output: { answer: `a${at}` } }));
  const version = await client.mutate(
    "createDatasetVersion",
    { name: randomUUID(), examples: given, ...input },
    "version { id dataset { id } }",
  );
  await client.mutate("activateAssetVersion", { id: version.id }, "version { id }");
  const examplesOf = (after) => `examples(datasetVersionId: "${version.id}", first: 1000, after: ${after})`;
  const nodes = await readAll((after) =>
    client.node(version.dataset.id, "Dataset", `page: ${examplesOf(JSON.stringify(after))} { ${pageOf("id")} }`),
  );
  return { id: version.dataset.id, versionId: version.id, exampleIds: nodes.map((node) => node.id) };
}

export const pageOf = (selection) => `edges { node { ${selection} } } pageInfo { hasNextPage endCursor }`;

/** The nodes of every page. `read(after)` gives an object whose `page` is a connection selected with `pageOf`. */
export async function readAll(read) {
  const nodes = [];
  for (let after = null, hasNextPage = true; hasNextPage;) {
    const { page } = await read(after);
    nodes.push(...page.edges.map((edge) => edge.node));
    ({ hasNextPage, endCursor: after } = page.pageInfo);
  }
  return nodes;
}

const START = Date.UTC(2026, 0, 1);

/**
 * An outside pipeline's experiment. `record` takes runs as `{ example: 0, latencyMs, scores: { f1: 0.5 } }` beside any
 * field of ExperimentRunInput, and gives their ids.
 */
export async function createExperiment(client, dataset, input = {}) {
  const fields = { datasetVersionId: dataset.versionId, name: "pipeline", ...input };
  const { id } = await client.mutate("createExperiment", fields, "experiment { id }");

  function toInput({ example = 0, latencyMs = 100, scores = {}, annotations = [], ...rest }) {
    return {
      exampleId: dataset.exampleIds[example],
      output: "error" in rest && rest.error ? null : `output ${example}`,
      startTime: new Date(START).toISOString(),
      endTime: new Date(START + latencyMs).toISOString(),
      annotations: [...Object.entries(scores).map(([name, score]) => ({ name, score })), ...annotations],
      ...rest,
    };
  }

  return {
    id,
    async record(runs) {
      const stored = await client.mutate(
        "recordExperimentRuns",
        { experimentId: id, runs: runs.map(toInput) },
        "runs { id }",
      );
      return stored.map((run) => run.id);
    },
    annotate: (runId, annotation) =>
      client.mutate(
        "annotateExperimentRuns",
        { annotations: [{ runId, annotation }] },
        "annotations { id name score }",
      ),
    read: (selection) => client.node(id, "Experiment", selection),
  };
}
