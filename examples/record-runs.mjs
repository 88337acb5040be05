// Makes a dataset, runs a function over it, and prints the mean score. Run it with `node` while a server is up.
// With sign-in on, add the header `authorization: Bearer KEY`, with an EDITOR key.
const url = process.env.ASSAY_URL ?? "http://127.0.0.1:8000";

async function send(query, variables) {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

async function mutate(name, inputType, input, selection) {
  const data = await send(`mutation ($input: ${inputType}!) { ${name}(input: $input) { ${selection} } }`, { input });
  return data[name];
}

const examples = [
  { input: { word: "cat" }, output: { plural: "cats" } },
  { input: { word: "mouse" }, output: { plural: "mice" } },
];
const { version } = await mutate(
  "createDatasetVersion",
  "CreateDatasetVersionInput",
  { name: "Plurals", examples },
  "version { id dataset { id } }",
);

const { experiment } = await mutate(
  "createExperiment",
  "CreateExperimentInput",
  { datasetVersionId: version.id, name: "Add an s" },
  "experiment { id }",
);

const EXAMPLES = `query ($datasetId: ID!, $versionId: ID!, $after: String) {
  node(id: $datasetId) { ... on Dataset {
    examples(datasetVersionId: $versionId, first: 100, after: $after) {
      edges { node { id revision { input output } } }
      pageInfo { hasNextPage endCursor }
    }
  } }
}`;

// Examples come a page at a time, and each page's runs are recorded before the next is read.
let page;
do {
  const variables = { datasetId: version.dataset.id, versionId: version.id, after: page?.pageInfo.endCursor };
  page = (await send(EXAMPLES, variables)).node.examples;
  const runs = page.edges.map(({ node }) => {
    const startTime = new Date();
    const output = `${node.revision.input.word}s`;
    const score = Number(output === node.revision.output.plural);
    return { exampleId: node.id, output, startTime, endTime: new Date(), annotations: [{ name: "accuracy", score }] };
  });
  await mutate(
    "recordExperimentRuns",
    "RecordExperimentRunsInput",
    { experimentId: experiment.id, runs },
    "runs { id }",
  );
} while (page.pageInfo.hasNextPage);

const ended = await mutate(
  "endExperiment",
  "EndExperimentInput",
  { id: experiment.id },
  "experiment { annotationSummaries { annotationName score caveat } }",
);
console.log(JSON.stringify(ended.experiment.annotationSummaries));
