/** Every HTTP route and MCP tool keeps to the key's project and role. A route with no sample here fails the first test. */
import { expect, test } from "vitest";
import { createGraphQLServer } from "../../src/graphql/transport/yoga.ts";
import { createApp } from "../../src/server/app.ts";
import { withNewKey } from "../support/keys.ts";
import { mcpOverHttp } from "../support/mcp.ts";
import { idsIn } from "../support/projects.ts";
import { crawl } from "../support/schema-walk.ts";
import { SAMPLE_SPEC } from "../support/specs.ts";
import { destructiveLast, twoProjects } from "../support/two-projects.ts";
import { parseId } from "../../src/base/ids.ts";

const { assay, own, other, expectNothingHidden, expectNoDifference } = await twoProjects();
const viewer = await withNewKey(assay, "VIEWER", own.id);

const first = Object.fromEntries(Object.entries<any>(own.ids).map(([type, ids]) => [type, ids[0]]));
const [draft, finished] = own.ids.Study.map((id) => `/api/v1/experiments/${id}`);
const [baseline, comparison, drafted] = own.ids.Candidate;
const [pipeline, run] = own.ids.Experiment;
const pair = { baseline_candidate_id: baseline, comparison_candidate_id: comparison };
const times = { start_time: "2026-01-01T00:00:00Z", end_time: "2026-01-01T00:00:01Z" };
const candidate = {
  candidate_name: "added",
  prompt_version_id: first.PromptVersion,
  model_version_id: first.ModelVersion,
  dataset_version_id: first.DatasetVersion,
  provider_installation_ids: [first.EvaluationProvider],
  runtime_connection_id: first.Runtime,
};

/** A valid request for each route: its method and URL, and its body. One with a `file` is sent as a form. */
const SAMPLES = Object.entries<any>({
  "GET /api/v1/openapi.json": null,
  "GET /api/v1/experiments": null,
  [`GET /api/v1/experiments?project_id=${own.id}`]: null,
  "POST /api/v1/experiments": { name: "made", project_id: own.id },
  "POST /api/v1/experiments/apply": { spec: { ...SAMPLE_SPEC, dataset: first.DatasetVersion }, project_id: own.id },
  "POST /api/v1/experiments/upload": {
    file: "question,answer\nq,q\n",
    spec: JSON.stringify({ ...SAMPLE_SPEC, dataset: "data.csv" }),
  },
  [`GET ${draft}`]: null,
  [`GET ${draft}/candidates`]: null,
  [`GET ${draft}/run-plan`]: null,
  [`POST ${draft}/candidates`]: candidate,
  [`DELETE ${draft}/candidates/${drafted}`]: null,
  [`POST ${draft}/run`]: {},
  [`POST ${finished}/calls/take`]: { addresses: [], held: [] },
  [`POST ${finished}/calls/answer`]: { outcomes: [] },
  [`POST ${finished}/cancel`]: {},
  [`POST ${finished}/resume`]: {},
  [`POST ${finished}/archive`]: {},
  [`GET ${finished}/runs`]: null,
  [`GET ${finished}/runs/${run}/evaluations`]: null,
  [`GET ${finished}/comparison?${new URLSearchParams(pair)}`]: null,
  [`GET ${finished}/regressions?${new URLSearchParams(pair)}`]: null,
  [`GET ${finished}/leaderboard`]: null,
  [`POST ${finished}/gate`]: { baseline_run_id: run },
  [`POST /api/v1/experiments/runs/${run}/gate`]: { baseline_run_id: pipeline },
  [`GET /api/v1/experiments/runs/${run}/comparison?baseline_run_id=${run}`]: null,
  "POST /api/v1/datasets/upload": { file: "question\nq\n", name: "uploaded", project_id: own.id },
  "POST /api/v1/datasets/preview": { file: "question\nq\n" },
  [`POST /api/v1/images/missing?project_id=${own.id}`]: { references: [] },
  [`GET /api/v1/datasets/versions/${first.DatasetVersion}/export`]: null,
  [`GET /api/v1/runs/${run}/export?format=csv`]: null,
  [`GET /api/v1/reviews/${first.Review}/export`]: null,
  "GET /arize_phoenix_version": null,
  "POST /v1/datasets/upload": { name: "inline", inputs: [{ question: "q" }] },
  "GET /v1/datasets": null,
  [`GET /v1/datasets/${first.Dataset}`]: null,
  [`GET /v1/datasets/${first.Dataset}/versions`]: null,
  [`GET /v1/datasets/${first.Dataset}/examples?version_id=${first.DatasetVersion}`]: null,
  [`GET /v1/datasets/${first.Dataset}/experiments`]: null,
  [`POST /v1/datasets/${first.Dataset}/experiments`]: { version_id: first.DatasetVersion },
  [`GET /v1/experiments/${pipeline}`]: null,
  [`GET /v1/experiments/${pipeline}/runs`]: null,
  [`GET /v1/experiments/${pipeline}/json`]: null,
  [`GET /v1/experiments/${pipeline}/incomplete-runs`]: null,
  [`GET /v1/experiments/${pipeline}/incomplete-evaluations?evaluation_name=f1`]: null,
  [`POST /v1/experiments/${pipeline}/runs`]: { dataset_example_id: first.DatasetExample, output: "a", ...times },
  "POST /v1/experiment_evaluations": {
    experiment_run_id: first.ExperimentRun,
    name: "f1",
    result: { score: 1 },
    ...times,
  },
  [`DELETE /v1/experiments/${pipeline}`]: null,
}).map(([title, body]) => ({ title, body }));

/** Routes that read nothing by an id, or that have a walk of their own. */
const ELSEWHERE = [
  "POST /api/v1/images",
  "GET /api/v1/images/:name",
  "DELETE /v1/datasets/:id",
  "POST /v1/traces",
  "GET /metrics",
  "ALL /graphql",
  "ALL /mcp",
];

/** With `swap`, the sample is sent with its first id in place of the second. */
async function answerTo(client, sample, [put, taken]: string[] = []) {
  const { title, body } = JSON.parse(JSON.stringify(sample).replaceAll(taken ?? "\0", put));
  const [method, path] = title.split(" ");
  const form = new FormData();
  for (const [name, value] of Object.entries<any>(body ?? {})) {
    form.append(name, name === "file" ? new File([value], "data.csv") : value);
  }
  const json = body ? { headers: { "content-type": "application/json" }, body: JSON.stringify(body) } : {};
  const response = await client.request(path, { method, ...(body?.file ? { body: form } : json) });
  return `${response.status} ${await response.text()}`;
}

const idsOfSamples = SAMPLES.flatMap((sample) =>
  idsIn(JSON.stringify(sample)).map((id) => ({ sample, id, type: parseId(id).type })),
);

test("every route behind sign-in has a sample", () => {
  const { routes } = createApp(assay.ctx, createGraphQLServer());
  const signedIn = routes.slice(routes.findLastIndex(({ path }) => path === "/*") + 1);
  const titles = signedIn.map(({ method, path }) => `${method} ${path}`).filter((title) => !title.endsWith("*"));
  const hasSample = (title) =>
    SAMPLES.some((sample) => new RegExp(`^${title.replaceAll(/:\w+/g, "[^/]+")}(\\?|$)`).test(sample.title));
  expect(titles.filter((title) => !hasSample(title)).toSorted()).toEqual(ELSEWHERE.toSorted());
});

test.each(idsOfSamples)("$sample.title takes their $type for an unknown one", async ({ sample, id, type }) => {
  await expectNoDifference((put) => answerTo(own.admin, sample, [put, id]), type);
  expect(await answerTo(own.admin, sample, [other.ids[type][0], id])).toMatch(/^(404|422) /);
});

test("every MCP tool that reads takes their ids for unknown ones", async () => {
  await using mcp = await mcpOverHttp(assay.url, viewer.token);
  const valid = { experiment_id: own.finished.id, run_id: run, baseline_run_id: run, project_id: own.id, ...pair };
  const { tools } = await mcp.client.listTools();
  expect(tools.length).toBeGreaterThanOrEqual(9);
  for (const { name, inputSchema } of tools.filter(({ annotations }) => annotations.readOnlyHint)) {
    const idFields = Object.keys(inputSchema.properties).filter((field) => /_ids?$/.test(field));
    const input = Object.fromEntries(idFields.map((field) => [field, valid[field]]));
    const answer = await mcp.call(name, input);
    expect(answer, name).not.toHaveProperty("error");
    expectNothingHidden(JSON.stringify(answer));
    for (const field of idFields) {
      const answerWith = async (id) => JSON.stringify(await mcp.call(name, { ...input, [field]: id }));
      await expectNoDifference(answerWith, parseId(valid[field]).type);
    }
  }
});

test("the metrics, which count every project, are closed to a key that is bound to one", async () => {
  const unbound = await withNewKey(assay, "VIEWER");
  expect([(await own.admin.request("/metrics")).status, (await unbound.request("/metrics")).status]).toEqual([
    403, 200,
  ]);
});

test.each(SAMPLES)("a VIEWER may $title only if it reads", async (sample) => {
  const answer = await answerTo(viewer, sample);
  expect(answer).toMatch(/^GET|gate$/.test(sample.title) ? /^200 / : /^403 /);
  expectNothingHidden(answer);
});

test.each(SAMPLES.filter(({ title }) => !title.startsWith("GET")).toSorted(destructiveLast))(
  "$title is a valid request",
  async (sample) => expect(await answerTo(own.admin, sample)).toMatch(/^(20\d|409) /),
);

test("none of that changed the other project", async () => {
  expect((await crawl(other.admin, other)).answers).toEqual(other.saw.answers);
});
