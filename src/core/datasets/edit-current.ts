/** Phoenix's edits, which name examples and no version, and mean their dataset's current one. */
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound, toId } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { nameSchema, requireWithin, validate } from "../../base/validate.ts";
import { requireRole } from "../access/permissions.ts";
import { readLatestDatasetVersions } from "../assets/datasets.ts";
import { readBriefExamples } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { editDataset, readTargets } from "./edit-dataset.ts";
import type { DatasetSplit } from "./selections.ts";

const FIELD = "exampleIds";

const keyOfExample = (id: string) => keyOf("DatasetExample", id, FIELD);

async function requireCurrentOf(ctx: Context, exampleIds: readonly string[]) {
  requireRole(ctx, "EDITOR");
  requireWithin(exampleIds.length, LIMITS.examplesPerEdit, "examples in one edit", FIELD);
  const [example] = await readBriefExamples(ctx, [keyOfExample(exampleIds[0] ?? "")]);
  const [current] = example ? await readLatestDatasetVersions(ctx, [example.datasetId]) : [];
  if (!current) throw notFound("DatasetExample", FIELD);
  return current;
}

interface Removal {
  exampleIds: string[];
  datasetId?: string | null;
  datasetVersionDescription?: string | null;
}

export async function removeExamples(ctx: Context, { exampleIds, datasetId, datasetVersionDescription }: Removal) {
  const current = await requireCurrentOf(ctx, exampleIds);
  if (datasetId && keyOf("Dataset", datasetId, "datasetId") !== current.assetId) {
    throw new AssayError("BAD_INPUT", "Those examples are not of the dataset given as datasetId.", "datasetId");
  }
  return editDataset(ctx, {
    datasetVersionId: toId("DatasetVersion", current.id),
    description: datasetVersionDescription,
    remove: [...new Set(exampleIds)],
  });
}

const splitSchema = z.object({ name: nameSchema, exampleIds: z.array(z.string()), color: nameSchema.nullish() });

/** The examples stay in their other splits. */
export async function createSplit(ctx: Context, input: z.input<typeof splitSchema>): Promise<DatasetSplit> {
  const current = await requireCurrentOf(ctx, input.exampleIds);
  const { name } = validate(splitSchema, input);
  if (current.splits.some((split) => split.name === name)) {
    const message = `The dataset already has a split "${name}". Use another name, or change it with editDataset.`;
    throw new AssayError("CONFLICT", message, "name");
  }
  const named = input.exampleIds.map((id, index) => ({ id: keyOfExample(id), field: `${FIELD}.${index}` }));
  const examples = await readTargets(ctx.db, current, named);
  await editDataset(ctx, {
    datasetVersionId: toId("DatasetVersion", current.id),
    description: `Added the split ${name}`,
    change: [...new Set(examples)].map(({ id, splits }) => ({
      exampleId: toId("DatasetExample", id),
      splits: [...splits, name],
    })),
  });
  return { datasetId: current.assetId, name };
}
