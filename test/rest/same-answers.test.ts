import { afterAll, expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { CONTEXT_OVERFLOW, OUT_OF_QUOTA, startFakeProvider } from "../support/fake-provider.ts";
import { askGraphql, askMcp, askRest } from "../support/interfaces.ts";
import { withNewKey } from "../support/keys.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const ADMIN_KEY = "an-admin-key-for-the-same-answers-tests";
const assay = await assayForFile({ adminKey: ADMIN_KEY });
const fake = await startFakeProvider(({ model, prompt }) => {
  if (model === "halts") return OUT_OF_QUOTA;
  if (model === "weak" && prompt === "q1") return CONTEXT_OVERFLOW;
  return { text: model === "weak" && prompt > "q4" ? "no" : prompt, usage: { prompt: 10, completion: 2 } };
});
afterAll(() => fake[Symbol.asyncDispose]());

const pricing = { inputUsdPerMillion: 2, outputUsdPerMillion: 8 };
const ended = await finishedStudy(assay, {
  fake,
  examples: 10,
  study: { objective: "Which?", metadata: { owner: "ana" } },
  candidates: [{ name: "strong", pricing, parameters: { topP: 0.5 } }, { name: "weak", pricing }, { name: "halts" }],
});
const draft = await draftStudy(assay, { fake, candidates: [{}, {}] });
const faulty = await draftStudy(assay, { candidates: [{ prompt: "{{missing}}" }] });

const otherProject = await assay.mutate("createProject", { name: "other" }, "project { id }");
const KEYS = {
  admin: ADMIN_KEY,
  viewer: (await withNewKey(assay, "VIEWER")).token,
  outsider: (await withNewKey(assay, "ADMIN", otherProject.id)).token,
  stranger: "not-a-key",
};

const of = (study, fields = {}) => ({ experiment_id: study.id, ...fields });
const pair = (study, a, b) =>
  of(study, { baseline_candidate_id: study.candidates[a].id, comparison_candidate_id: study.candidates[b].id });
const results = (fields = {}) => of(ended, { run_id: ended.experimentIds[1], ...fields });
const { input: parts } = draft.candidates[0];
const candidate = (study, fields = {}) =>
  of(study, {
    candidate_name: "new",
    prompt_version_id: parts.promptVersionId,
    model_version_id: parts.modelVersionId,
    dataset_version_id: parts.datasetVersionId,
    provider_installation_ids: parts.evaluationProviderIds,
    runtime_connection_id: parts.runtimeId,
    ...fields,
  });

const STATUSES = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
};

/** Who asks what, and the refusal's code or a part of the answer. */
const SCENARIOS: any[] = [
  ["viewer", "list", { status: "FAILED" }, [{ owner: "ana" }]],
  ["viewer", "list", { page_size: 1 }, [{ experiment_id: faulty.id }]],
  ["viewer", "get", of(ended), { status: "FAILED" }],
  ["viewer", "candidates", of(ended), [{ runtime_parameters: { top_p: 0.5 } }, {}, {}]],
  ["viewer", "plan", of(ended, { repetitions: 2 }), { model_invocation_count: 60 }],
  ["viewer", "plan", of(faulty), { problems: [expect.stringContaining("missing")] }],
  ["viewer", "runs", of(ended), [{ status: "COMPLETED" }, { evaluated_item_count: 9 }, { status: "ERROR" }]],
  ["viewer", "runs", of(draft), []],
  ["viewer", "evaluations", results(), { total_items: 10 }],
  ["viewer", "evaluations", results({ page_size: 2 }), { items: [{}, {}] }],
  ["viewer", "comparison", pair(ended, 0, 1), { baseline_candidate: { candidate_id: ended.candidates[0].id } }],
  ["viewer", "leaderboard", of(ended), { entries: [{ overall_score: 1 }, { overall_score: 0.4 }] }],
  ["outsider", "list", {}, []],
  ["admin", "create", { name: " New ", description: "Why", metadata: { owner: "bo" } }, { name: "New", owner: "bo" }],

  ["admin", "get", { experiment_id: "unknown" }, "NOT_FOUND"],
  ["admin", "leaderboard", of(draft), "NOT_FOUND"],
  ["admin", "list", { page_size: 1001 }, "LIMIT_EXCEEDED"],
  ["admin", "evaluations", results({ page_size: 1001 }), "LIMIT_EXCEEDED"],
  ["admin", "plan", of(draft, { repetitions: 101 }), "LIMIT_EXCEEDED"],
  ["admin", "plan", of(draft, { repetitions: 0 }), "BAD_INPUT"],
  ["admin", "comparison", pair(ended, 0, 0), "BAD_INPUT"],
  ["admin", "comparison", pair(ended, 0, 2), "CONFLICT"],
  ["admin", "comparison", pair(draft, 0, 1), "CONFLICT"],
  ["admin", "create", { name: " " }, "BAD_INPUT"],
  ["admin", "addCandidate", candidate(draft, { runtime_connection_id: null }), "BAD_INPUT"],
  ["admin", "addCandidate", candidate(draft, { candidate_name: "c1" }), "CONFLICT"],
  ["admin", "addCandidate", candidate(ended), "CONFLICT"],
  ["admin", "start", of(faulty), "BAD_INPUT"],
  ["admin", "start", of(draft, { max_cost_usd: 1 }), "BAD_INPUT"],
  ["admin", "start", of(draft, { repetitions: 101 }), "LIMIT_EXCEEDED"],
  ["admin", "start", of(ended), "CONFLICT"],
  ["admin", "cancel", of(draft), "CONFLICT"],
  ["viewer", "create", { name: "No" }, "FORBIDDEN"],
  ["viewer", "addCandidate", candidate(draft), "FORBIDDEN"],
  ...["start", "cancel"].map((action) => ["viewer", action, of(draft), "FORBIDDEN"]),
  ...["get", "candidates", "plan", "runs", "leaderboard", "start", "cancel"].map((action) => {
    return ["outsider", action, of(ended), "NOT_FOUND"];
  }),
  ["outsider", "evaluations", results(), "NOT_FOUND"],
  ["outsider", "comparison", pair(ended, 0, 1), "NOT_FOUND"],
  ["outsider", "addCandidate", candidate(draft), "NOT_FOUND"],
  ["stranger", "create", { name: "No" }, "UNAUTHENTICATED"],
];

/** A message starts with its field, which each interface names in its own way. */
const cause = ({ message }) => message.replace(/^[\w.]+: /, "");

test.each(SCENARIOS)("%#: GraphQL, REST and MCP agree for the %s on %s", async (who, action, input, expected) => {
  const client = assay.as(KEYS[who]);
  const graphql = await askGraphql(client, action, input);
  const { status, body } = await askRest(client, action, input);
  expect((await askMcp(client, KEYS[who], action, input)) ?? body).toEqual(body);

  if (typeof expected === "string") {
    expect([graphql.error?.code, body.error?.code, status]).toEqual([expected, expected, STATUSES[expected]]);
    if (expected !== "NOT_FOUND") expect(cause(body.error)).toBe(cause(graphql.error));
  } else {
    expect(graphql).toMatchObject(expected);
    expect(body).toMatchObject(graphql);
  }
});
