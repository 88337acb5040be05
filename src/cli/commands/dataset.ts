import { openAsBlob } from "node:fs";
import { access } from "node:fs/promises";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { FormData } from "undici";
import { notFound } from "../../base/ids.ts";
import { isJsonObject, type Json } from "../../base/json.ts";
import { formatCount } from "../../base/numbers.ts";
import { datasetNameOf } from "../../formats/file-rows.ts";
import { query, request, type Client } from "../../sdk/client/client.ts";
import { withServer } from "../../sdk/client/connect.ts";
import { afterImages } from "../../sdk/client/send-images.ts";
import { findImageFiles } from "../../sdk/study-file/images.ts";
import { findVersionId } from "../datasets/find-dataset.ts";
import { DIFFERENCES, DIVIDE, EDIT, EXAMPLES, VERSION } from "../datasets/queries.ts";
import type { PrintedExampleFragment, SplitShareInput } from "../../sdk/generated/graphql.ts";
import { print, printJson, remark } from "../output/print.ts";
import { formatTable } from "../output/table.ts";
import { oneLine } from "../output/text.ts";
import { readSource } from "../../sdk/study-file/source.ts";

interface ShowOptions {
  json?: boolean;
}

function asVersion<Node extends { __typename: string }>({ node }: { node: Node | null }) {
  if (node?.__typename !== "DatasetVersion") throw notFound("DatasetVersion");
  return node as Extract<Node, { __typename: "DatasetVersion" }>;
}

function withVersion(what: string, work: (client: Client, versionId: string) => Promise<void>): Promise<void> {
  return withServer({ worker: false }, async (client) => work(client, await findVersionId(client, what)));
}

async function showVersion(client: Client, id: string, { json }: ShowOptions): Promise<void> {
  const { __typename, ...version } = asVersion(await query(client, VERSION, { id }));
  if (json) return printJson(version);
  const splits = version.splitSummaries.map((split) => [
    split.name,
    ...[split.exampleCount, split.studyCount, split.outsideExperimentCount].map((count) => formatCount(count)),
  ]);
  print(
    oneLine(
      `${version.dataset.name} version ${version.number} (${id}): ${formatCount(version.exampleCount, "example")}`,
    ),
    splits.length > 0 ? formatTable(["Split", "Examples", "Studies", "Outside experiments"], splits) : "",
  );
}

export const show = (what: string, options: ShowOptions) =>
  withVersion(what, (client, id) => showVersion(client, id, options));

interface UploadOptions extends ShowOptions {
  name?: string;
  id?: string;
  input?: string[];
  output?: string[];
  metadata?: string[];
  splitColumn?: string;
  columns?: string[];
  header?: boolean;
  rows?: string;
  sheet?: string;
}

export async function upload(path: string, options: UploadOptions): Promise<void> {
  const { name = datasetNameOf(path), columns, header, rows, sheet } = options;
  const keys = { input_keys: options.input, output_keys: options.output, metadata_keys: options.metadata };
  const fields = { name, id_key: options.id, split_key: options.splitColumn, ...keys, columns, header, rows, sheet };
  const form = new FormData();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values ?? []].flat()) form.append(field, String(value));
  }
  // This error names the file, and that of openAsBlob does not.
  await access(path);
  const images = await findImageFiles(path, options);
  if (images.paths.size > 0) form.set("images", JSON.stringify(images.named));
  form.set("file", await openAsBlob(path), basename(path));
  await withServer({ worker: false }, async (client) => {
    const response = await afterImages(client, images, {}, () =>
      request(client, "/api/v1/datasets/upload", { method: "POST", body: form }),
    );
    const reply = (await response.json()) as { dataset_version_id: string; warnings: string[] };
    for (const warning of reply.warnings) remark(oneLine(warning));
    await showVersion(client, reply.dataset_version_id, options);
  });
}

export function divide(
  what: string,
  shares: SplitShareInput[],
  options: ShowOptions & { seed?: number; keepAssigned?: boolean },
) {
  return withVersion(what, async (client, datasetVersionId) => {
    const input = { datasetVersionId, shares, seed: options.seed, keepAssigned: options.keepAssigned };
    await showVersion(client, (await query(client, DIVIDE, { input })).divideDataset.version.id, options);
  });
}

/** A file does not say which version its author saw, so it replaces only the splits that it names as seen. */
function guardingSplits(change: Json): Json {
  return isJsonObject(change) && change["splits"] ? { splitsBefore: [], ...change } : change;
}

export async function edit(what: string, path: string, options: ShowOptions): Promise<void> {
  const source = await readSource(path);
  const { content } = source;
  if (!isJsonObject(content)) throw source.mistake([], "An edit is a mapping with the keys add, change and remove.");
  if (Array.isArray(content["change"])) content["change"] = content["change"].map(guardingSplits);
  await withVersion(what, async (client, datasetVersionId) => {
    const { editDataset } = await query(client, EDIT, { input: { ...content, datasetVersionId } });
    if (editDataset.version.id === datasetVersionId) remark("That changes nothing, so no version was made.");
    await showVersion(client, editDataset.version.id, options);
  });
}

interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** One line of JSON for each node of every page. */
function printAll<Node>(read: (after: string | null) => Promise<Page<Node>>, view: (node: Node) => object) {
  async function* lines() {
    let page: Page<Node> | undefined;
    do {
      page = await read(page?.pageInfo.endCursor ?? null);
      yield page.edges.map(({ node }) => `${JSON.stringify(view(node))}\n`).join("");
    } while (page.pageInfo.hasNextPage);
  }
  return pipeline(lines, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const exampleView = ({ id, revision, ...rest }: PrintedExampleFragment & { splits: string[] }) => ({
  exampleId: id,
  ...revision,
  ...rest,
});

export function examples(
  what: string,
  { split, filter, search }: { split?: string; filter?: string; search?: string },
) {
  return withVersion(what, (client, id) =>
    printAll(
      async (after) => asVersion(await query(client, EXAMPLES, { id, after, split, filter, search })).page,
      exampleView,
    ),
  );
}

export function diff(what: string, baseId: string | undefined) {
  return withVersion(what, (client, id) =>
    printAll(
      async (after) => asVersion(await query(client, DIFFERENCES, { id, baseId, after })).difference.page,
      ({ kind, before, after, splitsBefore, splitsAfter }) => ({
        kind,
        before: before && exampleView({ ...before, splits: splitsBefore }),
        after: after && exampleView({ ...after, splits: splitsAfter }),
      }),
    ),
  );
}
