/** Real processes, killed, frozen and cut off in the middle of a study. */
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reserveSpending, saveSpending } from "../../src/core/execution/spending.ts";
import { startEmbeddedPostgres } from "../../src/db/embedded/server.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { startAssay } from "../support/assay.ts";
import { folderWith, spawnServer, spawnWorker } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";
import { createDatabase } from "../support/database.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { execute } from "../support/postgres.ts";
import {
  agreeable,
  cancel,
  ended,
  executedCount,
  expectWhole,
  gate,
  judgeOn,
  runsOf,
  start,
} from "../support/running.ts";
import { draftStudy, untilEnded } from "../support/studies.ts";

const EXAMPLES = 120;
const ANSWERED = 40;
const IN_FLIGHT = 4;

/** A study that has stored 40 results and has 4 calls open, which end when `release` is called. */
async function studyInMidFlight(client, stack) {
  const held = gate();
  const fake = stack.use(
    await startFakeProvider(async ({ number, prompt }) => {
      if (number > ANSWERED && number <= ANSWERED + IN_FLIGHT) await held.opened;
      return /[05]$/.test(prompt) ? `wrong ${number}` : prompt;
    }),
  );
  const study = await draftStudy(client, { fake, examples: EXAMPLES, runtime: { maxConcurrency: IN_FLIGHT } });
  await start(client, study);
  const { experiment } = await client.node(study.candidates[0].id, "Candidate", "experiment { id }");
  const feed = stack.use(
    client.subscribe(
      "subscription ($id: ID!) { experimentRuns(experimentId: $id) { node { id output } } }",
      experiment,
    ),
  );
  await expect.poll(() => [feed.events.length, fake.inFlight]).toEqual([ANSWERED, IN_FLIGHT]);

  /** Nothing that was announced is lost, each example has one run, and only calls that were open are repeated. */
  async function expectUnharmed(reader, repeatedCalls) {
    const { experiments } = await expectWhole(reader, study);
    expect(experiments[0].annotationSummaries).toMatchObject([{ meanScore: 0.8, count: EXAMPLES }]);
    const stored = (await runsOf(reader, experiment)).map(({ id, output }) => ({ node: { id, output } }));
    expect(stored).toEqual(expect.arrayContaining(feed.events));
    expect(fake.callCount).toBe(EXAMPLES + repeatedCalls);
  }
  return { study, fake, feed, release: held.open, expectUnharmed };
}

/** Stands in for the ten seconds after which a silent worker counts as dead. */
async function ageHeartbeats(databaseUrl) {
  await execute(databaseUrl, "update assay_queue.job set heartbeat_on = now() - interval '1 minute'");
  await execute(databaseUrl, "update worker set seen_at = now() - interval '1 minute'");
}

async function apiAndWorker(stack) {
  const api = stack.use(await startAssay({ worker: false }));
  const addWorker = async () => stack.use(await spawnWorker(["--database-url", api.databaseUrl]));
  return { api, addWorker, worker: await addWorker() };
}

test("after kill -9 of a worker, another finishes the study", async () => {
  await using stack = new AsyncDisposableStack();
  const { api, worker, addWorker } = await apiAndWorker(stack);
  const { expectUnharmed, feed } = await studyInMidFlight(api, stack);
  await worker.stop("SIGKILL");
  await ageHeartbeats(api.databaseUrl);
  await addWorker();
  await expectUnharmed(api, IN_FLIGHT);
  await feed.done;
  expect(feed.events).toHaveLength(EXAMPLES);
});

test.for([1, 2])("a provider's own bill stays under the cap, through faults and a kill: seed %i", async (seed) => {
  await using stack = new AsyncDisposableStack();
  const { api, worker, addWorker } = await apiAndWorker(stack);
  await addWorker();
  const random = seededRandom(seed);
  const [maxCostUsd, maxTokens, usdPerToken] = [2, 50, 0.001];
  let billUsd = 0;
  let killed: Promise<unknown>;
  const fake = stack.use(
    await startFakeProvider((request) => {
      const [length, fate] = [random(), random()];
      const completion = length < 0.05 ? maxTokens : 5;
      billUsd += completion * usdPerToken;
      if (request.number === 40) killed = worker.stop("SIGKILL").then(() => ageHeartbeats(api.databaseUrl));
      if (fate < 0.06) return { fault: fate < 0.03 ? "hang" : "reset" };
      if (fate < 0.12) return { body: { usage: { prompt_tokens: 10, completion_tokens: completion } } };
      return { text: agreeable(request), usage: { prompt: 10, completion }, delayMs: 10 };
    }),
  );
  const pricing = { inputUsdPerMillion: 0, outputUsdPerMillion: usdPerToken * 1e6 };
  const candidate = { pricing, parameters: { maxTokens } };
  const metrics = [{ name: "correctness", options: { maxTokens } }];
  const evaluators = [judgeOn(fake, { pricing, metrics, timeoutMs: 1000 })];
  const runtime = { timeoutMs: 1000, maxConcurrency: 8 };
  const study = await draftStudy(api, { fake, runtime, examples: 200, candidates: [candidate, candidate], evaluators });
  await start(api, study, { maxCostUsd });
  await untilEnded(api, study.id, 50_000);
  await killed;

  const { status, spentUsd, possiblyBilledUsd } = await api.node(
    study.id,
    "Study",
    "status spentUsd possiblyBilledUsd",
  );
  expect([status, fake.callCount > 40]).toEqual(["CANCELLED", true]);
  expect(spentUsd).toBeLessThan(billUsd);
  expect(billUsd).toBeLessThanOrEqual(spentUsd + possiblyBilledUsd);
  expect(spentUsd + possiblyBilledUsd).toBeLessThanOrEqual(maxCostUsd + 1e-9);
});

test.for(["SIGCONT", "SIGKILL"] as const)(
  "a frozen worker keeps its turn at a capped pipeline until %s",
  async (signal) => {
    await using stack = new AsyncDisposableStack();
    const { api, worker } = await apiAndWorker(stack);
    const fake = stack.use(
      await startFakeProvider(({ number }) => {
        if (number === 2) worker.child.kill("SIGSTOP");
        return { body: { output: "", usage: { prompt_cost: number === 1 ? 0.01 : 2, completion_cost: 0 } } };
      }),
    );
    const runtime = { provider: "HTTP", baseUrl: fake.pipelineUrl };
    const candidates = [{ pricing: { inputUsdPerMillion: 0, outputUsdPerMillion: 0 } }];
    const study = await draftStudy(api, { fake, runtime, examples: 4, candidates });
    await start(api, study, { maxCostUsd: 1 });
    await expect.poll(() => fake.callCount).toBe(2);
    const ageSpending = () => execute(api.databaseUrl, "update spending set saved_at = now() - interval '1 hour'");
    stack.defer(() => void worker.child.kill("SIGCONT"));
    // As PostgreSQL does after ten seconds.
    await execute(
      api.databaseUrl,
      "select pg_terminate_backend(pid) from pg_stat_activity where state = 'idle in transaction' and datname = current_database()",
    );
    await ageSpending();
    await ageHeartbeats(api.databaseUrl);
    stack.use(await startAssay({ databaseUrl: api.databaseUrl }));
    const waitReason = async () => (await api.node(study.id, "Study", "progress { waitReason }")).progress.waitReason;
    await expect.poll(async () => fake.callCount > 2 || (await waitReason())?.includes("has stalled")).toBe(true);
    expect(fake.callCount).toBe(2);

    worker.child.kill(signal);
    const { status, spentUsd } = await ended(api, study);
    expect([status, spentUsd, fake.callCount]).toEqual(["CANCELLED", 2.01, signal === "SIGKILL" ? 3 : 2]);
  },
);

test("after kill -9 of the lone server, the next one finishes the study by itself", async () => {
  await using stack = new AsyncDisposableStack();
  const databaseUrl = await createDatabase();
  const first = stack.use(await spawnServer(["--database-url", databaseUrl]));
  const { expectUnharmed } = await studyInMidFlight(clientOf(first.url), stack);
  await first.stop("SIGKILL");
  await ageHeartbeats(databaseUrl);
  const second = stack.use(await spawnServer(["--database-url", databaseUrl]));
  await expectUnharmed(clientOf(second.url), IN_FLIGHT);
});

test("a frozen worker that wakes after its jobs were given away changes nothing and calls no more", async () => {
  await using stack = new AsyncDisposableStack();
  const { api, worker, addWorker } = await apiAndWorker(stack);
  const { study, release, expectUnharmed } = await studyInMidFlight(api, stack);
  worker.child.kill("SIGSTOP");
  const frozenAt = Date.now();
  release();
  await ageHeartbeats(api.databaseUrl);
  await addWorker();
  await expectWhole(api, study);
  const before = await api.node(study.id, "Study", "progress { experiments { updatedAt } }");

  // Its own clock is what tells a worker to doubt its claims, and no row can age that.
  await expect.poll(() => Date.now() - frozenAt).toBeGreaterThan(2000);
  worker.child.kill("SIGCONT");
  await expect
    .poll(() => execute(api.databaseUrl, "select from worker where seen_at > now() - interval '5s'"))
    .toHaveLength(2);
  expect(await worker.stop()).toMatchObject({ code: 0 });
  await expectUnharmed(api, IN_FLIGHT);
  expect(await api.node(study.id, "Study", "progress { experiments { updatedAt } }")).toEqual(before);
});

test("on SIGTERM a worker lets its calls end, stores them, and hands the rest back", async () => {
  await using stack = new AsyncDisposableStack();
  const { api, worker, addWorker } = await apiAndWorker(stack);
  const { study, release, expectUnharmed } = await studyInMidFlight(api, stack);
  const stopped = worker.stop("SIGTERM");
  await worker.printed(/shutting down/);
  release();
  expect(await stopped).toMatchObject({ code: 0 });
  expect(await executedCount(api, study)).toBe(ANSWERED + IN_FLIGHT);
  expect(await execute(api.databaseUrl, "select from assay_queue.job where state = 'active'")).toEqual([]);
  await addWorker();
  await expectUnharmed(api, 0);
});

test("results that arrive while PostgreSQL is down are stored when it is back, and subscriptions go on", async () => {
  await using stack = new AsyncDisposableStack();
  const dataDir = await folderWith();
  const postgres = await startEmbeddedPostgres(dataDir);
  stack.defer(() => postgres.stop());
  const server = stack.use(await spawnServer(["--database-url", postgres.url]));
  const client = clientOf(server.url);
  const { release, feed, expectUnharmed } = await studyInMidFlight(client, stack);

  // SIGQUIT is PostgreSQL's immediate shutdown, as in a crash. The embedded server then starts it again.
  const [pid] = (await readFile(join(dataDir, "postgres/postmaster.pid"), "utf8")).split("\n");
  process.kill(Number(pid), "SIGQUIT");
  await server.printed(/lost its database connection/);
  release();
  await feed.done;
  expect(feed.events).toHaveLength(EXAMPLES);
  await expectUnharmed(client, 0);
  expect(server.output.stderr).toContain("the work waits for it");
});

test("just after a restart of PostgreSQL, a worker with a call open and no lock is not yet taken for dead", async () => {
  await using stack = new AsyncDisposableStack();
  const dataDir = await folderWith();
  const postgres = await startEmbeddedPostgres(dataDir);
  stack.defer(() => postgres.stop());
  const api = stack.use(await startAssay({ databaseUrl: postgres.url, worker: false }));
  await start(api, await draftStudy(api));
  const [{ id: executionId }] = await execute(postgres.url, "select id from execution");
  const money = { spentUsd: 0, hasUnknownCost: false, heldUsd: 0, possiblyBilledUsd: 0, dearestUsd: {} };
  await saveSpending(api.ctx.db, { ...money, id: randomUUID(), executionId, openCallCount: 1 });
  await execute(postgres.url, "update spending set saved_at = now() - interval '1 minute'");

  const startTime = async () => (await execute(postgres.url, "select pg_postmaster_start_time()::text as at"))[0].at;
  const firstStart = await startTime();
  const [pid] = (await readFile(join(dataDir, "postgres/postmaster.pid"), "utf8")).split("\n");
  process.kill(Number(pid), "SIGINT");
  await expect.poll(startTime).not.toBe(firstStart);
  const own = { ...money, id: randomUUID(), executionId, openCallCount: 0 };
  let seen;
  await reserveSpending(api.ctx.db, own, (others) => {
    seen = others;
    return own;
  });
  expect(seen).toMatchObject({ isBusy: true, isStalled: false });
});

test("with the listeners' connections dropped, progress and a cancel still get through", async () => {
  await using stack = new AsyncDisposableStack();
  const { api } = await apiAndWorker(stack);
  const dropListeners = () =>
    execute(
      api.databaseUrl,
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'assay-listener' and datname = current_database()",
    );
  const first = await studyInMidFlight(api, stack);
  expect(await dropListeners()).toHaveLength(2);
  first.release();
  await first.feed.done;
  expect(first.feed.events).toHaveLength(EXAMPLES);
  await first.expectUnharmed(api, 0);

  const second = await studyInMidFlight(api, stack);
  await dropListeners();
  await cancel(api, second.study);
  await expect.poll(() => second.fake.inFlight).toBe(0);
  expect(second.fake.callCount).toBe(ANSWERED + IN_FLIGHT);
});
