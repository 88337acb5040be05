import { hash, randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keyOf } from "../../../src/base/ids.ts";
import { LIMITS } from "../../../src/base/limits.ts";
import { encodeExample } from "../../../src/core/assets/encode-example.ts";
import { firstWithImages } from "../../../src/core/assets/read-images.ts";
import { eraseUnclaimedImages } from "../../../src/core/deletion/images.ts";
import { givenExample } from "../../../src/formats/example.ts";
import { hashIn, mapReferences, restoreImage, toReferences } from "../../../src/formats/image-references.ts";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { edit, examplesOf } from "../../support/datasets.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { withNewKey } from "../../support/keys.ts";
import { execute, lockTable, rowsWith } from "../../support/postgres.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile({ worker: false });

function newImage(size = 40) {
  const bytes = Buffer.concat([Buffer.from("89504e47", "hex"), randomBytes(size - 4)]);
  const [sha256, data] = [hash("sha256", bytes), bytes.toString("base64")];
  return {
    bytes,
    sha256,
    data,
    url: `data:image/png;base64,${data}`,
    reference: `assay:image/png;sha256,${sha256}`,
    path: `/api/v1/images/${sha256}.png`,
    /** The tables that hold its bytes or its base64. */
    rows: async () => ({
      ...(await rowsWith(assay.databaseUrl, bytes.toString("hex"))),
      ...(await rowsWith(assay.databaseUrl, data)),
    }),
  };
}

const of = (...photos) => photos.map((photo, n) => ({ input: { n, photo } }));
const send = (body, client = assay) => client.request("/api/v1/images", { method: "POST", body });
const remove = (id) => assay.mutate("deleteDataset", { id }, "deletedId");
const inputsOf = async (id) => (await examplesOf(assay, id)).map(({ input }) => input);

test("any value comes back from its references as it was given", () => {
  const data = fc.oneof(fc.base64String(), fc.stringMatching(/^[A-Za-z0-9+/]{1,6}={0,2}$/));
  const url = data.map((base64) => `data:image/gif;base64,${base64}`);
  const { value } = fc.letrec<any>((tie) => ({
    value: fc.oneof(
      url,
      fc.string(),
      fc.record({ media_type: fc.constant("image/png"), data }),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.string(), tie("value"), { maxKeys: 3 }),
      tie("value").map(JSON.stringify),
    ),
  }));
  const check = (given) => {
    const taken = new Map();
    const restore = (reference) => restoreImage(reference, Buffer.from(taken.get(hashIn(reference)), "base64"));
    expect(JSON.stringify(mapReferences(toReferences(given, taken), restore))).toBe(JSON.stringify(given));
  };
  fc.assert(fc.property(value, check), { seed: 1, numRuns: 300 });
});

test("an image is stored once, however it comes in, and goes with the last dataset that has it", async () => {
  const image = newImage();
  const { url } = image;
  const first = await createDataset(assay, of(url, url));
  const edited = await createDataset(assay, 1);
  await edit(assay, edited.versionId, { add: [{ input: [url], metadata: { url } }] });
  const uploaded = await uploadFile(assay, "a.csv", `photo\n"${url}"\n`, { name: "whole" });
  await send(image.bytes);
  const images = JSON.stringify({ "a.png": image.reference });
  const named = await uploadFile(assay, "a.csv", "photo\na.png\n", { name: "named", images });
  expect(named.body.checksum).toBe(uploaded.body.checksum);
  expect(await image.rows()).toEqual({ image: 1 });

  for (const id of [first.id, uploaded.body.dataset_id, named.body.dataset_id]) await remove(id);
  expect(Buffer.from(await (await assay.request(image.path)).arrayBuffer())).toEqual(image.bytes);
  await remove(edited.id);
  expect([await image.rows(), await rowsWith(assay.databaseUrl, image.sha256)]).toEqual([{}, {}]);
  expect((await assay.request(image.path)).status).toBe(404);
});

test("programs read data URLs back, and references where they ask for them", async () => {
  const { url, data, reference } = newImage();
  const source = { type: "base64", media_type: "image/png", data };
  const input = { photo: url, cell: JSON.stringify([url]), part: { type: "image", source } };
  const dataset = await createDataset(assay, [{ input }]);
  expect(await inputsOf(dataset.versionId)).toEqual([input]);
  const { revision } = await assay.node(
    dataset.exampleIds[0],
    "DatasetExample",
    "revision(images: REFERENCE) { input }",
  );
  expect([revision.input.photo, JSON.stringify(revision).includes(data)]).toEqual([reference, false]);
  const change = [{ exampleId: dataset.exampleIds[0], input: revision.input }];
  expect((await edit(assay, dataset.versionId, { change })).id).toBe(dataset.versionId);

  const experiment = await createExperiment(assay, dataset);
  const read = async (path) => expect(await (await assay.request(path)).text(), path).toContain(JSON.stringify(input));
  await read(`/v1/datasets/${dataset.id}/examples`);
  await read(`/v1/experiments/${experiment.id}/incomplete-runs`);
  await experiment.record([{ output: "cat" }]);
  await read(`/v1/experiments/${experiment.id}/json`);
  await read(`/v1/experiments/${experiment.id}/incomplete-evaluations?evaluation_name=a`);
  await read(`/api/v1/runs/${experiment.id}/export`);

  for (const format of ["csv", "jsonl"]) {
    const file = await (
      await assay.request(`/api/v1/datasets/versions/${dataset.versionId}/export?format=${format}`)
    ).text();
    expect(file).not.toContain("sha256");
    const { body } = await uploadFile(assay, `a.${format}`, file, { name: `again ${format}` });
    expect(await inputsOf(body.dataset_version_id)).toEqual([input]);
  }
});

test("an example that was stored with its data URL inside reads as before, and an upload leaves it as it is", async () => {
  const image = newImage();
  const [example] = of(image.url);
  const old = await createDataset(assay, of("to be replaced"), { name: "old" });
  await execute(
    assay.databaseUrl,
    "update example set input = $1, fingerprint = md5($2::uuid::text || 1)::uuid where id = $3",
    [
      JSON.stringify(example.input),
      encodeExample(givenExample("", example)).hash,
      keyOf("DatasetExample", old.exampleIds[0]),
    ],
  );
  expect(await inputsOf(old.versionId)).toEqual([example.input]);
  expect((await createDataset(assay, [example], { name: "old" })).exampleIds).toEqual(old.exampleIds);
  expect(await image.rows()).toEqual({ example: 1 });
});

test("an image is served as no more than an image, and only within its project", async () => {
  await using own = await startAssay({ worker: false });
  const { id: projectId } = await own.mutate("createProject", { name: "ours" }, "project { id }");
  const { id: otherId } = await own.mutate("createProject", { name: "theirs" }, "project { id }");
  const image = newImage();
  await createDataset(own, of(image.url), { projectId });
  const [viewer, stranger] = [await withNewKey(own, "VIEWER", projectId), await withNewKey(own, "EDITOR", otherId)];
  expect(Object.fromEntries((await viewer.request(image.path)).headers)).toMatchObject({
    "content-type": "image/png",
    "x-content-type-options": "nosniff",
    "content-security-policy": "default-src 'none'; sandbox",
    "cache-control": "private, max-age=3600",
  });
  const refused = [
    viewer.request(image.path.replace("png", "svg+xml")),
    stranger.request(image.path),
    own.request(image.path),
    send(image.bytes, viewer),
    send("<svg/>", stranger),
    stranger.request(`/api/v1/images?project_id=${projectId}`, { method: "POST", body: image.bytes }),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([404, 404, 401, 403, 400, 404]);
  await expect(createDataset(stranger, of(image.reference))).rejects.toThrow("the project does not have");
});

test("images count towards an example's size, and towards what a job holds", async () => {
  const { bytes, reference } = newImage(LIMITS.imageBytes / 2 + 1);
  await send(bytes);
  await expect(createDataset(assay, of([reference, reference]))).rejects.toThrow("Scale them down");
  const { projectId } = await assay.ctx.db.kysely.selectFrom("image").select("projectId").executeTakeFirst();
  const examples = Array(32).fill({ input: reference, output: {}, metadata: {}, projectId });
  expect(await firstWithImages(assay.ctx.db, examples, LIMITS.jobExamplesBytes)).toHaveLength(4);
});

test("a delete spares an image that an upload is taking up", async () => {
  const image = newImage();
  const first = await createDataset(assay, of(image.url));
  await using lock = await lockTable(assay.databaseUrl, "example_image");
  const uploading = createDataset(assay, of(image.reference));
  await expect.poll(lock.waiters).toBe(1);
  const removing = remove(first.id);
  await expect.poll(lock.waiters).toBe(2);
  await lock.release();
  await removing;
  expect(await inputsOf((await uploading).versionId)).toEqual([{ n: 0, photo: image.url }]);
});

test("two deletes at once leave no image behind", async () => {
  const image = newImage();
  const datasets = [await createDataset(assay, of(image.url)), await createDataset(assay, of(image.url))];
  await using lock = await lockTable(assay.databaseUrl, "example_image");
  const removing = Promise.all(datasets.map(({ id }) => remove(id)));
  await expect.poll(lock.waiters).toBe(2);
  await lock.release();
  await removing;
  expect(await image.rows()).toEqual({});
});

test("an image that no example takes up is erased after a day", async () => {
  const [used, unused, recent] = [newImage(), newImage(), newImage()];
  await createDataset(assay, of(used.url));
  await send(unused.bytes);
  await execute(assay.databaseUrl, "update image set created_at = now() - interval '25 hours'");
  await send(recent.bytes);
  await eraseUnclaimedImages(assay.ctx.db);
  expect([await used.rows(), await unused.rows(), await recent.rows()]).toEqual([{ image: 1 }, {}, { image: 1 }]);
});
