import { expect, test, vi } from "vitest";
import { startAssay } from "../support/assay.ts";
import { spawnWorker } from "../support/cli.ts";
import { CONTEXT_OVERFLOW, rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { ended, start } from "../support/running.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const linesOf = async (response) => (await response.text()).split("\n");

test("/metrics counts calls, errors, throttling, jobs and subscribers", async () => {
  await using assay = await startAssay();
  await using fake = await startFakeProvider(
    ({ number, prompt }) => [rateLimited(0), CONTEXT_OVERFLOW][number - 1] ?? prompt,
  );
  await finishedStudy(assay, { fake });
  await using _subscription = assay.subscribe("subscription { activity { status } }");
  const calls = (outcome) => `assay_calls_total{provider="OPENAI_COMPATIBLE",purpose="model",outcome="${outcome}"}`;
  await expect
    .poll(async () => linesOf(await assay.request("/metrics")))
    .toEqual(
      expect.arrayContaining([
        `${calls("ok")} 3`,
        `${calls("throttled")} 1`,
        `${calls("fail")} 1`,
        'assay_runs_total{outcome="failed"} 1',
        'assay_queue_jobs{state="queued"} 0',
        "assay_calls_in_flight 0",
        "assay_subscribers 1",
      ]),
    );
});

test("a worker serves its own metrics to a key, and its log holds no secret or prompt", async () => {
  const [adminKey, secret] = ["admin-key-of-this-test-0123456789", "sk-0123456789abcdefghij"];
  await using api = await startAssay({ worker: false, adminKey });
  vi.stubEnv("ASSAY_SECRET_RUNNER_TEST", secret);
  const env = { ASSAY_ADMIN_KEY: adminKey, ASSAY_SECRET_RUNNER_TEST: secret };
  await using worker = await spawnWorker(["--database-url", api.databaseUrl, "--metrics-port", "0"], { env });
  const [, url] = await worker.printed(/(http:\S+?)(\/metrics)?\n/);
  await using fake = await startFakeProvider(({ prompt, key }) => ({
    status: 401,
    body: { error: { message: `${key} may not ask ${prompt}` } },
  }));
  const study = await draftStudy(api, {
    fake,
    runtime: { secretRef: "env://ASSAY_SECRET_RUNNER_TEST" },
    candidates: [{ prompt: "Confidential {{question}}" }],
  });
  await start(api, study);
  const { status, endReason, experiments } = await ended(api, study);
  expect([status, fake.requests[0].key]).toEqual(["FAILED", secret]);

  expect((await fetch(`${url}/metrics`)).status).toBe(401);
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${adminKey}` } });
  expect(await linesOf(response)).toContain("assay_halts_total 1");
  const { stderr } = await worker.stop();
  const logged = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(logged).toContainEqual(
    expect.objectContaining({ experimentId: experiments[0].id, msg: expect.stringContaining("halted") }),
  );
  expect(stderr + endReason).not.toMatch(/Confidential|sk-0123/);
});
