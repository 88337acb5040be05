/** The features that have no target, through each interface, on shapes of data that nothing was tuned to. */
import { mcpOverHttp } from "../support/mcp.ts";
import { draftStudy } from "../support/studies.ts";
import { loadDataset, loadExperiment } from "./load.ts";
import { command, download, startRig, time } from "./rig.ts";

const RUN = "output latencyMs annotations { edges { node { name score } } }";
const SUMMARY =
  "name errorRate annotationSummaries { meanScore minScore confidenceInterval { low } labelFractions { label } }";

async function timeExperiments(rig, shape, count, options) {
  const dataset = await loadDataset(rig, shape, count);
  const [base, other] = [
    await loadExperiment(rig, dataset, 0, options),
    await loadExperiment(rig, dataset, 1, options),
  ];
  const own = (selection) => `node(id: "${base}") { ... on Experiment { ${selection} } }`;
  const compared = (
    extra,
  ) => `compareExperiments(baseExperimentId: "${base}", compareExperimentIds: ["${other}"], ${extra}) {
    edges { node { repeatedRunGroups { runs { ${RUN} } } } }
  }`;
  const queries = {
    summary: own(SUMMARY),
    "page of runs": own(`runs { edges { node { ${RUN} } } }`),
    "runs, no match": own(`runs(filterCondition: "'absent' in output") { edges { cursor } }`),
    breakdown: own(`breakdown(by: "metadata['topic']", annotationName: "f1") { meanScore }`),
    "compared page": compared("first: 50"),
    "compared, no match": compared(
      `filterCondition: "experiments[0].evals['f1'].score > 1 or experiments[1].latency_ms < 0"`,
    ),
    "worst regressions": compared(`change: { metric: "f1", kind: REGRESSED, worstFirst: true }`),
    "paired metrics": `compareExperimentMetrics(baseExperimentId: "${base}", compareExperimentId: "${other}") { paired { pValue } }`,
    tallies: `experimentRunMetricComparisons(baseExperimentId: "${base}", compareExperimentIds: ["${other}"]) { latency { numRunsEqual } }`,
  };
  for (const [name, query] of Object.entries(queries)) {
    await time(`${shape}: ${name}`, () => rig.post("/graphql", { query: `{ ${query} }` }));
  }
  await time(`${shape}: REST export`, () => download(rig, `/api/v1/runs/${base}/export?format=csv`));
  await time(`${shape}: assay compare`, () => command(rig, "compare", base, other));
}

async function timeManyExperiments(rig) {
  const dataset = await loadDataset(rig, "crowded", 100);
  const ids = [];
  while (ids.length < 200) ids.push(await loadExperiment(rig, dataset, ids.length % 3));
  const query = (text) => () => rig.post("/graphql", { query: `{ ${text} }` });
  const list = `node(id: "${dataset.id}") { ... on Dataset { experiments(first: 200) { edges { node { ${SUMMARY} } } } } }`;
  const twenty = `baseExperimentId: "${ids[0]}", compareExperimentIds: ${JSON.stringify(ids.slice(1, 20))}`;
  await time("200 experiments: list with summaries", query(list));
  await time(
    "200 experiments: 20 compared",
    query(`compareExperiments(${twenty}) { edges { node { repeatedRunGroups { runs { ${RUN} } } } } }`),
  );
  await time("200 experiments: lineage", query(`lineage(id: "${dataset.versionId}") { nodes { id } }`));
}

async function timeStudy(rig, examples) {
  const label = `Study of ${examples.toLocaleString("en-US")}`;
  const metrics = [{ name: "exact_match" }, { name: "token_f1" }];
  const study = await draftStudy(rig, {
    examples,
    evaluators: [{ metrics }],
    candidates: [{}, { prompt: "Say {{question}}" }],
  });
  const path = `/api/v1/experiments/${study.id}`;
  await time(`${label}: REST run plan`, () => download(rig, `${path}/run-plan`));
  await rig.mutate("startStudy", { id: study.id }, "study { id }");
  await rig.subscribe(`subscription { studyProgress(studyId: "${study.id}") { status } }`).done;

  const [baseline, comparison] = study.candidates.map((candidate) => candidate.id);
  const pair = { baseline_candidate_id: baseline, comparison_candidate_id: comparison };
  const { experiment } = await rig.node(baseline, "Candidate", "experiment { id }");
  const lastPage = `runs/${experiment.id}/evaluations?page=${Math.ceil(examples / 25)}`;
  const routes = {
    comparison: `comparison?${new URLSearchParams(pair).toString()}`,
    "last page": lastPage,
    leaderboard: "leaderboard",
  };
  for (const [name, route] of Object.entries(routes))
    await time(`${label}: REST ${name}`, () => download(rig, `${path}/${route}`));

  await using mcp = await mcpOverHttp(rig.url);
  await time(`${label}: MCP runs`, () =>
    mcp.client.callTool({ name: "experiment_runs", arguments: { experiment_id: study.id } }),
  );
  await time(`${label}: MCP regressions`, async () => {
    const { error } = await mcp.call("experiment_regressions", { experiment_id: study.id, ...pair });
    if (error) throw new Error(error.message);
  });
  await time(`${label}: assay export`, () => command(rig, "export", experiment.id));
}

const lengthen = (run) => ({ ...run, output: run.output?.repeat(120) });

function withTwentyMetrics(run) {
  const more = Array.from({ length: run.error ? 0 : 17 }, (_, at) => ({
    name: `m${at}`,
    score: (run.annotations[1].score * at) % 1,
  }));
  return { ...run, annotations: [...run.annotations, ...more] };
}

export default async function features() {
  await using rig = await startRig();
  await timeExperiments(rig, "100 examples", 100, {});
  await timeExperiments(rig, "50,000 examples", 50_000, {});
  await timeExperiments(rig, "2,000 outputs of 50 kB", 2000, { change: lengthen, size: 100 });
  await timeExperiments(rig, "10,000 × 20 metrics", 10_000, { change: withTwentyMetrics });
  await timeExperiments(rig, "5,000 × 10 repetitions", 5000, { repetitions: 10 });
  await timeManyExperiments(rig);
  for (const examples of [100, 30_000]) await timeStudy(rig, examples);
}
