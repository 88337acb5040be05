import { expect, test } from "vitest";
import { deleteExpiredExperiments } from "../../../src/core/deletion/delete.ts";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

test("an outside experiment's status follows its counts until it is ended", async () => {
  const experiment = await createExperiment(assay, await createDataset(assay, 2));
  const status = async () => (await experiment.read("progress { status }")).progress.status;
  expect(await status()).toBe("PENDING");
  await experiment.record([{ example: 0 }]);
  expect(await status()).toBe("RUNNING");
  await experiment.record([{ example: 1, error: "failed" }]);
  expect(await status()).toBe("COMPLETED");

  const selection = "experiment { job { status } progress { status failureReason } }";
  expect(await assay.mutate("endExperiment", { id: experiment.id, error: "Out of disk." }, selection)).toEqual({
    job: null,
    progress: { status: "ERROR", failureReason: "Out of disk." },
  });
});

test("deleting an experiment leaves no row of it, and frees no sequence number", async () => {
  await using alone = await startAssay({ worker: false });
  const dataset = await createDataset(alone);
  const experiment = await createExperiment(alone, dataset);
  const [runId] = await experiment.record([{ annotations: [{ name: "tone", score: 1, label: "kind" }] }]);
  await alone.mutate("deleteExperiment", { id: experiment.id }, "deletedId");

  const { nodes } = await alone.query("query ($ids: [ID!]!) { nodes(ids: $ids) { id } }", {
    ids: [experiment.id, runId, "?", dataset.id],
  });
  expect(nodes).toEqual([null, null, null, { id: dataset.id }]);
  for (const table of [
    "run",
    "annotation",
    "metric",
    "metric_label",
    "number_block",
    "number_patch",
    "experiment_progress",
  ]) {
    expect((await alone.ctx.db.pool.query(`select from ${table}`)).rowCount).toBe(0);
  }
  expect(await (await createExperiment(alone, dataset)).read("sequenceNumber")).toEqual({ sequenceNumber: 2 });
});

test("an ephemeral experiment is hidden, and goes 24 hours after its last write", async () => {
  const dataset = await createDataset(assay);
  await createExperiment(assay, dataset, { name: "kept" });
  await createExperiment(assay, dataset, { name: "idle", isEphemeral: true });
  const busy = await createExperiment(assay, dataset, { name: "busy", isEphemeral: true });
  async function names(includeEphemeral) {
    const argument = `(includeEphemeral: ${includeEphemeral})`;
    const read = await assay.node(
      dataset.id,
      "Dataset",
      `experimentCount${argument} experiments${argument} { edges { node { name } } }`,
    );
    expect(read.experimentCount).toBe(read.experiments.edges.length);
    return read.experiments.edges.map((edge) => edge.node.name);
  }
  expect(await names(false)).toEqual(["kept"]);
  expect(await names(true)).toEqual(["busy", "idle", "kept"]);

  await assay.ctx.db.pool.query("update experiment_progress set updated_at = now() - interval '25 hours'");
  await busy.record([{}]);
  await deleteExpiredExperiments(assay.ctx);
  expect(await names(true)).toEqual(["busy", "kept"]);
});

test("the list filters by status and by contained metadata, newest first", async () => {
  const dataset = await createDataset(assay, 1);
  const metadata = { branch: "main", ci: { job: 7, os: "linux" } };
  const done = await createExperiment(assay, dataset, { metadata });
  const waiting = await createExperiment(assay, dataset, { metadata });
  await createExperiment(assay, dataset, { metadata: { branch: "other" } });
  await done.record([{}]);
  const ids = async (filter) =>
    (await assay.query(`{ experiments(${filter}) { edges { node { id } } } }`)).experiments.edges.map(
      (edge) => edge.node.id,
    );

  expect(await ids("metadata: { ci: { job: 7 } }")).toEqual([waiting.id, done.id]);
  expect(await ids('metadata: { branch: "main" }, status: COMPLETED')).toEqual([done.id]);
});
