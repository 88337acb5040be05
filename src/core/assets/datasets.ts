import { sql } from "kysely";
import { z } from "zod";
import type { ColumnUses } from "../../base/shapes.ts";
import { descriptionSchema, nameSchema, optional, validate } from "../../base/validate.ts";
import type { Row } from "../../db/entities/all.ts";
import { givenExample, type ExamplePart, type GivenExample, type InlineExample } from "../../formats/example.ts";
import { imagePlacer, unplacedImageWarnings, type NamedImages } from "../../formats/image-names.ts";
import type { Context } from "../context.ts";
import { tableReader, type Reader } from "../reading.ts";
import { undoesEdits } from "./edits.ts";
import { latestVersionReader } from "./read-versions.ts";
import { stageExamples, storeStaged, type ExampleBatches, type KeptBatches } from "./stage-examples.ts";
import { withAsset, type LockedAsset } from "./versions.ts";

export type DatasetVersion = Row<"datasetVersion">;

export const readDatasetVersions = tableReader("datasetVersion", sql`selection is null`);
/** What studies and experiments run on: a version, or a selection from one. */
export const readExampleLists = tableReader("datasetVersion");

/** The version itself, or the one that a selection was made from. */
export const readWholeVersions: Reader<DatasetVersion> = async (ctx, listIds) => {
  const lists = await readExampleLists(ctx, listIds);
  if (!lists.some((list) => list?.selection)) return lists;
  return readDatasetVersions(
    ctx,
    listIds.map((id, index) => lists[index]?.selection?.versionId ?? id),
  );
};

export const readLatestDatasetVersions = latestVersionReader("Dataset");

const BATCH_SIZE = 2000;

export const datasetSchema = z.object({
  projectId: z.string().nullish(),
  name: nameSchema,
  description: optional(descriptionSchema, null),
});

export type DatasetChange = z.input<typeof datasetSchema>;

/** Examples that can be read more than once. `warnings` and `otherUses` are complete only after a whole reading. */
export interface ExampleSource {
  open: () => ExampleBatches;
  warnings?: Set<string>;
  otherUses?: () => Omit<ColumnUses, ExamplePart> | undefined;
  /** Whether what is stored will be rolled back, so that the images need not have been sent. */
  isTrial?: boolean;
}

interface SavedVersion {
  version: DatasetVersion;
  /** False where the same content was already there under this name. */
  isNew: boolean;
  warnings: string[];
}

function* inlineBatches(examples: readonly InlineExample[]): Generator<GivenExample[]> {
  for (let start = 0; start < examples.length; start += BATCH_SIZE) {
    const batch = examples.slice(start, start + BATCH_SIZE);
    yield batch.map((example, index) => givenExample(`Example ${start + index + 1}`, example));
  }
}

export const inlineExamples = (examples: readonly InlineExample[]): ExampleSource => ({
  open: () => inlineBatches(examples),
});

/** The source, with each file name in its inputs replaced by the image of that name. */
export function withNamedImages(source: ExampleSource, images: NamedImages | undefined): ExampleSource {
  const place = images && imagePlacer(images);
  const { warnings = new Set<string>() } = source;
  async function* open() {
    let first: GivenExample | undefined;
    for await (const batch of source.open()) {
      const placed = place ? batch.map(place) : batch;
      first ??= placed[0];
      yield placed;
    }
    for (const warning of first ? unplacedImageWarnings(first) : []) warnings.add(warning);
  }
  return { ...source, open, warnings };
}

/** Stages `batches`, which are the source's or are made from them, and adds what the source learnt of its file. */
export async function stageSource(
  locked: LockedAsset<"Dataset">,
  source: ExampleSource,
  batches = source.open(),
  kept?: KeptBatches,
) {
  const { current } = locked;
  const { warnings, columns, ...content } = await stageExamples(locked, batches, { kept, isTrial: source.isTrial });
  const origin = { baseNumber: current?.number ?? null, selection: null };
  return {
    content: { ...content, ...origin, columns: { ...columns, ...source.otherUses?.() } },
    warnings: [...(source.warnings ?? []), ...warnings],
  };
}

/** What becomes of a current version whose edits the source lacks. */
const EDITS = {
  replace: (edited: number, saved: number) =>
    `Version ${saved} is now current. To keep the edits, export version ${edited} and go on from there.`,
  keep: () =>
    "It stays current, and this study runs without them. To run that version, give only the dataset's name. To make these examples current, upload them.",
};

/** All or nothing: a fault in the last example leaves no version, and no dataset if it would have been the first. */
export async function saveDatasetVersion(
  ctx: Context,
  input: DatasetChange,
  source: ExampleSource,
  edits: keyof typeof EDITS = "replace",
): Promise<SavedVersion> {
  const name = validate(datasetSchema, input);
  return withAsset(ctx, "Dataset", name, async (locked) => {
    const { content, warnings } = await stageSource(locked, source);
    const existing = await locked.restore({ checksum: content.checksum });
    const version = existing ?? (await locked.insert({ ...content, description: name.description }));
    if (!existing) await storeStaged(locked, version);

    const { current } = locked;
    const isOther = current && current.checksum !== version.checksum;
    if (isOther && (await undoesEdits(locked.tx, current, version))) {
      if (edits === "keep") await locked.setAside(version);
      const outcome = EDITS[edits](current.number, version.number);
      warnings.push(`Version ${current.number} has edits made in Assay that these examples may lack. ${outcome}`);
    }
    return { version, isNew: !existing, warnings };
  });
}

export async function createDatasetVersion(
  ctx: Context,
  input: DatasetChange & { examples: readonly InlineExample[] },
) {
  const { version } = await saveDatasetVersion(ctx, input, inlineExamples(input.examples));
  return version;
}
