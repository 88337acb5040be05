/** Uploads of packed files and of images, at a usual size and at ten times that. */
import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { workbookOf } from "../support/dataset-files.ts";
import { upload } from "./load.ts";
import { download, elapsedMs, report, startRig } from "./rig.ts";
import { example } from "./workload.ts";

function filesOf(count) {
  const rows = Array.from({ length: count }, (_, at) => example(2, at)).map(({ input, output }) => ({
    ...input,
    ...output,
  }));
  const table = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const csv = table.map((cells) => cells.join()).join("\n");
  return {
    csv,
    "csv.gz": gzipSync(csv),
    xlsx: workbookOf(table),
    json: JSON.stringify({ examples: rows }),
  };
}

async function timeImages(rig, count) {
  const image = () =>
    `data:image/png;base64,${Buffer.concat([Buffer.from("\x89PNG", "latin1"), randomBytes(100_000)]).toString("base64")}`;
  const file = new Blob(
    Array.from({ length: count }, () => `${JSON.stringify({ photo: image(), answer: "a cat" })}\n`),
  );
  let versionId;
  const uploadMs = await elapsedMs(
    async () => (versionId = (await upload(rig, `images ${count}`, file)).dataset_version_id),
  );
  report(`Upload of ${count} images of 100 kB`, uploadMs, "ms");
  report(
    "  their export",
    await elapsedMs(() => download(rig, `/api/v1/datasets/versions/${versionId}/export?format=jsonl`)),
    "ms",
  );
}

export default async function files() {
  await using rig = await startRig();
  for (const count of [10_000, 100_000]) {
    for (const [format, content] of Object.entries(filesOf(count))) {
      const name = `${count.toLocaleString("en-US")} rows as ${format}`;
      report(
        `Upload of ${name}`,
        await elapsedMs(() => upload(rig, name, new Blob([content]), `data.${format}`)),
        "ms",
      );
    }
  }
  for (const count of [100, 1000]) await timeImages(rig, count);
}
