import { draftStudy } from "../support/studies.ts";
import { datasetFile, upload } from "./load.ts";
import { download, elapsedMs, report, startRig } from "./rig.ts";

export default async function plan() {
  await using rig = await startRig();
  const { dataset_version_id: datasetVersionId } = await upload(rig, "plan", datasetFile(500_000));
  await rig.mutate("activateAssetVersion", { id: datasetVersionId }, "version { id }");
  const { id } = await draftStudy(rig, {
    datasetVersionId,
    evaluators: [{ metrics: [{ name: "exact_match" }, { name: "token_f1" }] }],
    candidates: [{}, { prompt: "Say {{question}}" }],
  });
  const ms = await elapsedMs(() => download(rig, `/api/v1/experiments/${id}/run-plan`));
  report("Run plan of 500,000 rows, 2 prompts and 2 metrics", ms / 1000, "s");
}
