/** Studies of own code that no command attends. */
import { expect, test } from "vitest";
import { startWorker } from "../../src/runner/worker.ts";
import { startAssay } from "../support/assay.ts";
import { numbers } from "../support/own-code.ts";
import { execute } from "../support/postgres.ts";
import { ended, start, startScoring } from "../support/running.ts";
import { finishedStudy } from "../support/studies.ts";

const code = { name: "mine", file: "mine.py", sha256: "a".repeat(64) };

function draft(assay, fields) {
  const spec = { dataset: numbers(20), models: [code], metrics: ["exact_match"], ...fields };
  return assay.mutate("applyStudy", { spec }, "study { id candidates { evaluationProviders { id } } }");
}

const waitReasonOf = async (assay, { id }) =>
  (await assay.node(id, "Study", "progress { waitReason }")).progress.waitReason;

test("an abandoned study takes none of a worker's slots", async () => {
  await using assay = await startAssay({ worker: false });
  const worker = await startWorker(assay.ctx, { concurrency: 2 });
  await using _ = { [Symbol.asyncDispose]: () => worker.close() };
  const abandoned = await draft(assay, {});
  await start(assay, abandoned);
  await expect.poll(async () => (await execute(assay.databaseUrl, "select from code_call")).length).toBeGreaterThan(1);
  const { id } = await finishedStudy(assay, { examples: 5 });
  expect((await assay.node(id, "Study", "status")).status).toBe("COMPLETED");
  await assay.mutate("cancelStudy", { id: abandoned.id }, "study { id }");
});

test("a backlog behind a command that is there is no absence, and ten minutes of absence halt the study", async () => {
  await using assay = await startAssay();
  const study = await draft(assay, {});
  await start(assay, study);
  await expect.poll(() => waitReasonOf(assay, study)).toContain('No command answers for "mine"');

  const longAgo = "now() - interval '11 minutes'";
  const isFirst = "created_at = (select min(created_at) from code_call)";
  await execute(
    assay.databaseUrl,
    `update code_call set held_until = case when ${isFirst} then now() + interval '1 hour' else ${longAgo} end`,
  );
  await expect.poll(() => waitReasonOf(assay, study)).toBeNull();
  expect((await assay.node(study.id, "Study", "status")).status).toBe("RUNNING");

  await execute(assay.databaseUrl, `update code_call set held_until = ${longAgo}`);
  expect(await ended(assay, study)).toMatchObject({
    status: "FAILED",
    endReason: expect.stringContaining("assay resume"),
    experiments: [{ runCount: 0 }],
  });
  await expect.poll(() => execute(assay.databaseUrl, "select from code_call")).toEqual([]);
});

test("a scoring job refuses own code at once", async () => {
  await using assay = await startAssay();
  const { candidates } = await draft(assay, { metrics: [{ ...code, direction: "higher_is_better" }] });
  const { experiments } = await ended(assay, await finishedStudy(assay));
  await expect(startScoring(assay, experiments[0].id, [candidates[0].evaluationProviders[0].id])).rejects.toThrow(
    "only `assay run` can call",
  );
});
