/** From a spec to what is said of its results, through each interface, at a usual size and at ten times that. */
import { mcpOverHttp } from "../support/mcp.ts";
import { newEvaluator } from "../support/studies.ts";
import { command, elapsedMs, report, startRig, time } from "./rig.ts";

/** The mock model echoes its prompt, so each candidate is right where its guess is. */
function specOf(count) {
  const examples = Array.from({ length: count }, (_, at) => {
    const guess = (wrongOneIn) => `So the answer is ${at % wrongOneIn === 0 ? at + 1 : at}.`;
    return {
      input: { a: guess(3), b: guess(4), c: guess(6) },
      output: { answer: `${at}` },
      metadata: { kind: at % 5 },
    };
  });
  const mentions = { name: "mentions", scorer: "contains", options: { value: "{{output.answer}}" } };
  return {
    name: `Sums ${count}`,
    dataset: { name: `Sums ${count}`, examples },
    prompts: { a: "{{a}}", b: "{{b}}", c: "{{c}}" },
    models: ["mock/echo"],
    metrics: ["final_answer", { ...mentions, when: 'metadata["kind"] == 0' }],
  };
}

async function timeReview(rig, experimentIds, timeQuery) {
  const { id } = await rig.mutate("createReview", { name: "review", experimentIds }, "review { id }");
  const own = (selection) => `node(id: "${id}") { ... on Review { ${selection} } }`;
  const items = "items { edges { node { runs { id output } } } }";
  await timeQuery("a page to rate", own(items));
  const runs = (await rig.node(id, "Review", items)).items.edges.flatMap(({ node }) => node.runs);
  const ratings = runs.map((run, at) => ({ runId: run.id, score: Number(at % 4 > 0) }));
  await rig.mutate("rateRuns", { reviewId: id, ratings }, "review { id }");
  await timeQuery("review findings", own('findings { summary } agreement(metricName: "final_answer") { kappa }'));
}

async function timeVerdicts(rig, count) {
  const label = count.toLocaleString("en-US");
  const once = async (name, work) => report(`${label}: ${name}`, await elapsedMs(work), "ms");
  const timeQuery = (name, query) => time(`${label}: ${name}`, () => rig.post("/graphql", { query: `{ ${query} }` }));
  const finished = (field) => rig.subscribe(`subscription { ${field} { status } }`).done;

  let id;
  await once(
    "applyStudy",
    async () => ({ id } = await rig.mutate("applyStudy", { spec: specOf(count) }, "study { id }")),
  );
  await once("running 3 candidates", async () => {
    await rig.mutate("startStudy", { id }, "study { id }");
    await finished(`studyProgress(studyId: "${id}")`);
  });
  const { candidates } = await rig.node(id, "Study", "candidates { experiment { id name } }");
  const ids = candidates.map(({ experiment }) => experiment.id);
  const study = (selection) => `node(id: "${id}") { ... on Study { ${selection} } }`;

  await timeQuery("gate", `gate(input: { experimentId: "${ids[2]}", baselineId: "${ids[0]}" }) { verdict notes }`);
  const criteria = { baseline_run_id: ids[0] };
  await time(`${label}: REST gate of the study`, () => rig.post(`/api/v1/experiments/${id}/gate`, criteria));
  await using mcp = await mcpOverHttp(rig.url);
  await time(`${label}: MCP gate of the study`, async () => {
    const { error } = await mcp.call("experiment_gate", { experiment_id: id, ...criteria });
    if (error) throw new Error(error.message);
  });
  await timeQuery("troubles", study("candidates { experiment { troubles { count commonestReason } } }"));
  await timeQuery("trend", study("trend { points { __typename } }"));
  await timeQuery("ranking", `rankExperiments(experimentIds: ${JSON.stringify(ids)}) { summary }`);
  await timeQuery("suspect references", `suspectReferences(experimentIds: ${JSON.stringify(ids)}) { answer }`);
  await timeQuery("deletion preview", study("deletionPreview { runCount }"));
  await timeReview(rig, ids, timeQuery);
  await time(`${label}: assay report`, () => command(rig, "report", id));
  const evaluationProviderIds = [await newEvaluator(rig, { metrics: [{ name: "token_f1" }] })];
  await once("a scoring job", async () => {
    await rig.mutate("evaluateExperiment", { experimentId: ids[0], evaluationProviderIds }, "__typename");
    await finished(`experimentProgress(experimentId: "${ids[0]}")`);
  });
}

export default async function verdicts() {
  await using rig = await startRig();
  for (const count of [2000, 20_000]) await timeVerdicts(rig, count);
}
