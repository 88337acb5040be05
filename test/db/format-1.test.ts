/**
 * What the first release stored must open whole. The files in `format-1` never change.
 *
 * They were made with commit b47eb04 on PostgreSQL 15, through its API and against the fake provider, whose address was
 * then replaced by `provider.invalid`. While the last calls hung, `answers.jsonl` took its replies to `reads.graphql`,
 * and `pg_dump --no-owner --no-privileges --column-inserts --rows-per-insert=1000` wrote `dump.sql`, from which the
 * comments and psql's own commands were removed. `contents.json` names what is in it.
 */
import { readFileSync } from "node:fs";
import { escapeLiteral } from "pg";
import { expect, test } from "vitest";
import { orderedObject } from "../../src/base/json.ts";
import { encodeExample } from "../../src/core/assets/encode-example.ts";
import { EXAMPLE_PARTS } from "../../src/formats/example.ts";
import { startAssay } from "../support/assay.ts";
import { expectTotalsMatchScan } from "../support/comparisons.ts";
import { createDatabase } from "../support/database.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { expectNumbersMatchRows } from "../support/numbers.ts";
import { execute } from "../support/postgres.ts";
import { callsTo, expectWhole, resume } from "../support/running.ts";

const file = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url), "utf8");
const { access, studies, experiments, statuses, statusesBeforeScoring } = JSON.parse(file("contents.json"));

async function openDump({ fake, worker = false, change = "" }: any = {}) {
  const databaseUrl = await createDatabase("template0");
  const dump = file("dump.sql");
  await execute(databaseUrl, fake ? dump.replaceAll("http://provider.invalid", new URL(fake.url).origin) : dump);
  if (change) await execute(databaseUrl, change);
  // As if it had been made just now: sessions and ephemeral experiments expire.
  await execute(databaseUrl, "update session set expires_at = now() + interval '1 day'");
  await execute(databaseUrl, "update experiment_progress set updated_at = now()");
  // The worker that held these jobs has long been gone.
  await execute(databaseUrl, "update assay_queue.job set heartbeat_on = now() - interval '1 hour'");
  return startAssay({ databaseUrl, worker, adminKey: access.adminKey });
}

async function read(assay, operationName, id) {
  const body = JSON.stringify({ query: file("reads.graphql"), operationName, variables: { id } });
  const headers = { "content-type": "application/json" };
  return (await assay.request("/graphql", { method: "POST", headers, body })).json();
}

test("gives the answers that the first release gave", async () => {
  await using assay = await openDump();
  for (const line of file("answers.jsonl").trim().split("\n")) {
    const { operation, id, data } = JSON.parse(line);
    expect(await read(assay, operation, id), `${operation} ${id}`).toEqual({ data });
  }
});

test("gives its examples the hashes that an upload would, whatever their columns are called", async () => {
  const names = [
    "b",
    "a",
    "B",
    "10",
    "9",
    "01",
    "4294967294",
    "4294967295",
    "",
    "é",
    "\uFB01",
    "😀",
    'a"\\\n\u001F\u007F',
  ];
  const input = orderedObject(names.map((name) => [name, { z: [1.5, "\u2028"], a: null }]));
  const awkward = { externalId: 'é"\t', input, output: ["b", "a"], metadata: {} };
  const values = [awkward.externalId, ...EXAMPLE_PARTS.map((part) => JSON.stringify(awkward[part]))].map(escapeLiteral);
  await using assay = await openDump({
    change: `update example set (external_id, input, output, metadata) = (${values}) where id = 1`,
  });
  const { rows } = await assay.ctx.db.pool.query(`
    select replace(hash::text, '-', '') as hash, external_id as "externalId", input, output, metadata
    from version_example join example on id = example_id order by id`);
  expect(rows[0].hash).toBe(encodeExample({ ...awkward, place: "" }).hash);
  expect(rows.map(({ hash }) => hash)).toEqual(rows.map((row) => encodeExample(row).hash));
});

test("restores the statuses that later scoring had overwritten, and gives each job its own", async () => {
  await using assay = await openDump();
  const expected = { ...statuses, ...statusesBeforeScoring };
  // A resume wrote this status after the scoring, so the one from before may no longer hold.
  expected["resumed/good"] = { ...statuses["resumed/good"], evaluatedCount: 4 };
  const jobs = {};
  for (const [name, id] of Object.entries(experiments)) {
    expect((await read(assay, "Status", id)).data.node.progress, name).toEqual(expected[name]);
    const { scoringJobs } = await assay.node(id, "Experiment", "scoringJobs { status failureReason spentUsd }");
    if (scoringJobs.length > 0) jobs[name] = scoringJobs;
  }
  const halted = { status: "ERROR", failureReason: expect.stringMatching(/^Evaluation provider "broke-judge".*quota/) };
  expect(jobs).toMatchObject({
    "scored later/good": [{ ...halted, spentUsd: 0.02 }],
    "stopped early/bad": [halted],
    "halted pipeline": [halted],
    "resumed/good": [{ status: "ERROR", failureReason: "It ended before every run was scored." }],
    "cancelled/slow": [{ status: "COMPLETED", failureReason: null, spentUsd: 0.04 }],
    "scored pipeline": [{ status: "COMPLETED", failureReason: null, spentUsd: 1 }],
    "failed/good": [{ status: "PENDING" }],
    "pipeline being scored": [{ status: "RUNNING" }],
  });
  expect(Object.keys(jobs)).toHaveLength(8);
});

test("its totals count failed calls and services' costs, and a doubtful leaderboard names no winner", async () => {
  await using assay = await openDump();
  let scoreCount = 0;
  for (const id of Object.values(experiments)) scoreCount += await expectTotalsMatchScan(assay, { id });
  expect(scoreCount).toBeGreaterThan(20);
  const verdicts = {};
  for (const [name, id] of Object.entries(studies)) {
    verdicts[name] = (await assay.node(id, "Study", "leaderboard { verdict }")).leaderboard?.verdict;
  }
  expect(verdicts).toMatchObject({
    archived: "WINNER",
    "stopped early": "WINNER",
    "scored later": "TIE",
    completed: "CANNOT_TELL",
    capped: "CANNOT_TELL",
    resumed: "CANNOT_TELL",
  });
  const scored = await assay.node(
    experiments["scored pipeline"],
    "Experiment",
    "evaluationCostSummary { total { cost } }",
  );
  expect(scored.evaluationCostSummary.total.cost).toBe(1);
});

test("its numbers are packed, also where they fill some blocks and leave gaps in others", async () => {
  const id = "(select min(experiment_id) from metric)";
  const places = "generate_series(100, 400) as position, generate_series(1, 3) as repetition where position % 100 < 60";
  const change = `
    update experiment set example_count = 500, repetitions = 3 where id = ${id};
    insert into run (experiment_id, position, repetition, number, example_id, start_time, end_time, latency_ms, prompt_tokens)
    select ${id}, position, repetition, position * 3 + repetition, 1, now(), now(), position + repetition / 10.0, nullif(position % 7, 0)
    from ${places};
    insert into annotation (metric_id, position, repetition, annotator_kind, start_time, end_time, score)
    select (select min(id) from metric where experiment_id = ${id}), position, repetition, 'CODE', now(), now(), nullif(position % 5, repetition)
    from ${places};`;
  await using assay = await openDump({ change });
  expect(await expectNumbersMatchRows(assay.databaseUrl)).toBeGreaterThan(2000);
});

test("points each judge to an enabled runtime with its URL and key that its audience can use, or to a new one", async () => {
  const judges = [
    ["same as a disabled one", 2, "null", "'env://ASSAY_SECRET_HOSTED'", "OPENAI", true],
    ["same, but shared", null, "null", "'env://ASSAY_SECRET_HOSTED'", "OPENAI", true],
    ["disabled", 2, "'http://other.invalid/v1'", "null", "OPENAI_COMPATIBLE", false],
    ["with a slash", 2, "'http://provider.invalid/v1/'", "null", "OPENAI_COMPATIBLE", true],
  ].map(
    ([name, project, url, key, provider, enabled]) =>
      `('${name}', ${project}, ${url}, ${key}, '${provider}', ${enabled}, 'LLM_JUDGE', 'm', '[]', 7000)`,
  );
  const columns = "name, project_id, base_url, secret_ref, provider, enabled, type, model, metrics, timeout_ms";
  await using assay = await openDump({
    change: `insert into evaluation_provider (${columns}) values ${judges.join(", ")}`,
  });

  const { evaluationProviders } = await assay.query(
    "{ evaluationProviders { edges { node { name timeoutMs runtime { name scope enabled secretRef } } } } }",
  );

  const made = { name: "OPENAI (judge)", scope: "ORGANIZATION", enabled: true, secretRef: "env://ASSAY_SECRET_HOSTED" };
  expect(Object.fromEntries(evaluationProviders.edges.map(({ node }) => [node.name, node]))).toMatchObject({
    judge: { runtime: { name: "local" } },
    service: { runtime: null },
    "same as a disabled one": { timeoutMs: 7000, runtime: made },
    "same, but shared": { runtime: made },
    disabled: { runtime: { name: "other.invalid (judge)", scope: "PROJECT", enabled: false } },
    "with a slash": { runtime: { name: "local" } },
  });
});

test("its keys and sessions keep their rights", async () => {
  await using assay = await openDump();
  const query = "{ viewer { name role project { name } } }";
  const reader = { name: "reader", role: "VIEWER", project: { name: "support" } };
  const signedIn = async (cookie) =>
    (await (await fetch(`${assay.url}/graphql?query=${query}`, { headers: { cookie } })).json()).data.viewer;
  expect((await assay.as(access.key).query(query)).viewer).toEqual(reader);
  expect(await signedIn(access.cookies.reader)).toEqual(reader);
  expect(await signedIn(access.cookies.admin)).toMatchObject({ role: "ADMIN" });
  await expect(assay.as(access.revokedKey).query(query)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});

test("finishes the work that was under way, and pays for nothing that was stored", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "slow-judge" ? '{"score":1}' : prompt));
  await using assay = await openDump({ fake, worker: true });
  const { leaderboard, spentUsd } = await expectWhole(assay, { id: studies.running });
  expect(leaderboard.entries).toMatchObject([{ overallScore: 1 }, { overallScore: 1 }]);
  // 2 candidates, 16 examples and 2 repetitions, at $0.02 a call.
  expect(spentUsd).toBeCloseTo(1.28, 9);
  const storedCount = statuses["running/slow"].evaluatedCount + statuses["running/good"].evaluatedCount;
  expect(callsTo(fake, "slow").length + callsTo(fake, "good").length).toBe(64 - storedCount);

  for (const name of ["failed/good", "pipeline being scored"]) {
    const selection = `scoringJobs { status } annotationSummaries(annotationName: "third_opinion") { count }`;
    await expect
      .poll(() => assay.node(experiments[name], "Experiment", selection))
      .toEqual({ scoringJobs: [{ status: "COMPLETED" }], annotationSummaries: [{ count: 4 }] });
  }
  expect(callsTo(fake, "slow-judge")).toHaveLength(4);

  await resume(assay, { id: studies.capped }, { maxCostUsd: 1 });
  expect((await expectWhole(assay, { id: studies.capped })).spentUsd).toBeCloseTo(0.08, 9);

  // A later judge had cost this study its winner.
  await resume(assay, { id: studies.resumed });
  const { entries } = (await expectWhole(assay, { id: studies.resumed })).leaderboard;
  expect(entries.map(({ candidate }) => candidate.name)).toEqual(["good", "bad"]);
  await expectNumbersMatchRows(assay.databaseUrl);
});
