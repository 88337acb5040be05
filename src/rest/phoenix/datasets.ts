import { Hono } from "hono";
import { notFound, toId } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { chooseProject } from "../../core/access/permissions.ts";
import { listAssets, type Asset } from "../../core/assets/assets.ts";
import { readLatestDatasetVersions } from "../../core/assets/datasets.ts";
import { chooseVersions, scanExamples } from "../../core/assets/examples.ts";
import { listAssetVersions, type VersionOf } from "../../core/assets/read-versions.ts";
import { readDatasets } from "../../core/assets/versions.ts";
import type { Context } from "../../core/context.ts";
import { requireSplits } from "../../core/datasets/find-examples.ts";
import { readSplitNames } from "../../core/datasets/selections.ts";
import { deleteDataset } from "../../core/deletion/delete.ts";
import { readDescriptions, readMetadata } from "../../core/metadata.ts";
import type { CountedPage } from "../../core/paging.ts";
import { requireById } from "../../core/reading.ts";
import type { RestEnv } from "../request.ts";
import { uploadDataset } from "./upload.ts";
import { exampleView, pageRequest, pageView, streamList, timeView } from "./wire.ts";

type Version = VersionOf<"Dataset">;

export const requireDataset = (ctx: Context, id: string) => requireById(ctx, "Dataset", readDatasets, id);

/** The current one, unless one is named. */
export async function requireVersion(ctx: Context, dataset: Asset, versionId: string | null | undefined) {
  const [version] = await chooseVersions(ctx, [dataset.id], versionId ?? null);
  if (!version) throw notFound("DatasetVersion", "version_id");
  return version;
}

async function datasetViews(ctx: Context, datasets: Asset[]) {
  const ids = datasets.map(({ id }) => id);
  const [latest, descriptions, metadata] = await Promise.all([
    readLatestDatasetVersions(ctx, ids),
    readDescriptions(ctx, ids, "asset"),
    readMetadata(ctx, ids, "asset"),
  ]);
  return datasets.map((dataset, at) => ({
    id: toId("Dataset", dataset.id),
    name: dataset.name,
    description: descriptions[at],
    metadata: metadata[at],
    created_at: timeView(dataset.createdAt),
    updated_at: timeView((latest[at] ?? dataset).createdAt),
    example_count: latest[at]?.exampleCount,
  }));
}

function versionView({ id, description, createdAt }: Version) {
  return { version_id: toId("DatasetVersion", id), description, metadata: {}, created_at: timeView(createdAt) };
}

export const datasetRoutes = new Hono<RestEnv>()
  .post("/upload", async (c) => Response.json({ data: await uploadDataset(c.var.ctx, c) }))
  .get("/", async ({ req, var: { ctx } }) => {
    // The clients look a dataset up by name alone, so the list is of the project that their uploads go to.
    const projectId = toId("Project", await chooseProject(ctx, null));
    // The TypeScript client reads only the first page.
    const query = { ...pageRequest(req, LIMITS.pageSize), projectId, name: req.query("name") };
    const page = await listAssets(ctx, "Dataset", query);
    const views = await datasetViews(
      ctx,
      page.edges.map(({ node }) => node),
    );
    return Response.json(pageView(page, (_, at) => views[at]));
  })
  .get("/:id", async ({ req, var: { ctx } }) => {
    const [data] = await datasetViews(ctx, [await requireDataset(ctx, req.param("id"))]);
    return Response.json({ data });
  })
  .delete("/:id", async (c) => {
    await deleteDataset(c.var.ctx, { id: c.req.param("id") });
    return c.body(null, 204);
  })
  .get("/:id/versions", async ({ req, var: { ctx } }) => {
    const dataset = await requireDataset(ctx, req.param("id"));
    const [page] = await listAssetVersions(ctx, [dataset.id], { ...pageRequest(req), kind: "Dataset" });
    return Response.json(pageView(page as CountedPage<Version>, versionView));
  })
  .get("/:id/examples", async ({ req, var: { ctx } }) => {
    const version = await requireVersion(ctx, await requireDataset(ctx, req.param("id")), req.query("version_id"));
    // One version of the Python client sends "splits". Ignoring it would give that client the held-out examples too.
    const splits = req.queries("split") ?? req.queries("splits") ?? [];
    // In Phoenix a split outlasts its examples, so one that another version has is empty here, not unknown.
    const known = splits.length > 0 ? await readSplitNames(ctx, version.assetId) : [];
    requireSplits(
      version,
      splits.filter((split) => !known.includes(split)),
    );
    const ids = { dataset_id: toId("Dataset", version.assetId), version_id: toId("DatasetVersion", version.id) };
    return streamList(
      ctx,
      scanExamples(ctx.db, version.id, splits),
      (example) => exampleView(example, version.createdAt),
      (examples) => ({ data: { ...ids, filtered_splits: splits, examples } }),
    );
  });
