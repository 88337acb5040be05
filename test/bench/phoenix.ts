import { randomUUID } from "node:crypto";
import { loadDataset, SEED, sendAll } from "./load.ts";
import { elapsedMs, report, startRig } from "./rig.ts";
import { run } from "./workload.ts";

/** As Phoenix's clients do it: one request for the run, and one for each of its three annotations. */
export default async function phoenix() {
  await using rig = await startRig();
  const dataset = await loadDataset(rig, "workload", 6000);
  const { data: experiment } = await rig.post(`/v1/datasets/${dataset.id}/experiments`, {});

  async function post([index, exampleId]) {
    const { output = null, error, startTime, endTime, annotations } = run(SEED, 0, index, 1);
    const times = { start_time: startTime, end_time: endTime };
    const { data } = await rig.post(`/v1/experiments/${experiment.id}/runs`, {
      dataset_example_id: exampleId,
      repetition_number: 1,
      trace_id: randomUUID(),
      output,
      error,
      ...times,
    });
    for (const { name, annotatorKind = "CODE", error: failure, ...result } of annotations) {
      const outcome = failure ? { error: failure } : { result };
      await rig.post("/v1/experiment_evaluations", {
        experiment_run_id: data.id,
        name,
        annotator_kind: annotatorKind,
        ...outcome,
        ...times,
      });
    }
  }
  const time = await elapsedMs(() => sendAll(dataset.exampleIds.entries(), 16, post));
  report("Phoenix's routes, 16 requests at a time", (dataset.exampleIds.length * 1000) / time, "runs/s", {
    atLeast: 370,
  });
}
