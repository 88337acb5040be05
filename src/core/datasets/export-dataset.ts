import { sql } from "kysely";
import { isJsonObject } from "../../base/json.ts";
import type { ExampleContent } from "../../base/shapes.ts";
import type { Row } from "../../db/entities/all.ts";
import { exportColumns } from "../../formats/example-cells.ts";
import { EXAMPLE_PARTS, type ExamplePart } from "../../formats/example.ts";
import { SPLITS, splitsCell } from "../../formats/split-cells.ts";
import { writeCsv, writeJsonLines, type Column, type ExportFormat } from "../../formats/write-rows.ts";
import type { Context } from "../context.ts";
import { examplesSql } from "../filters/alignment.ts";
import { requireById } from "../reading.ts";
import { readDatasetVersions } from "../assets/datasets.ts";
import type { ListedExample } from "../assets/examples.ts";
import { readDatasets } from "../assets/versions.ts";
import { scanMatching } from "./find-examples.ts";

export interface Export {
  /** For the file, without an extension. */
  name: string;
  chunks: AsyncGenerator<string>;
}

/**
 * A CSV column for each field of the examples, such as `input.question`, and one for each part that is somewhere not
 * an object. `outputName` is what to call the reference answer.
 */
export async function exampleColumns(ctx: Context, version: Row<"datasetVersion">, outputName: string) {
  const { rows } = await sql<Record<ExamplePart, boolean>>`
    select ${sql.join(EXAMPLE_PARTS.map((part) => sql`bool_or(left(${sql.ref(part)}::text, 1) <> '{') as ${sql.ref(part)}`))}
    from ${examplesSql(version.id, { from: 0, to: version.exampleCount })} as example`.execute(ctx.db.kysely);

  return EXAMPLE_PARTS.flatMap((part): Column<ExampleContent>[] => {
    const name = part === "output" ? outputName : part;
    const whole: Column<ExampleContent> = [
      name,
      (example) => (isJsonObject(example[part]) ? undefined : example[part]),
    ];
    const fields = version.columns[part].map((key): Column<ExampleContent> => [
      `${name}.${key}`,
      ({ [part]: value }) => (isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    ]);
    return rows[0]?.[part] ? [whole, ...fields] : fields;
  });
}

/** Uploading either format again gives the same examples. */
export async function exportDatasetVersion(
  ctx: Context,
  id: string,
  { format, filter, split, search }: { format: ExportFormat; filter?: string; split?: string; search?: string },
): Promise<Export> {
  const version = await requireById(ctx, "DatasetVersion", readDatasetVersions, id);
  const [dataset] = await readDatasets(ctx, [version.assetId]);
  const examples = scanMatching(ctx.db, version, { splits: split ? [split] : null, filterCondition: filter, search });
  const hasSplits = version.splits.length > 0;
  const splitColumns: Column<ListedExample>[] = hasSplits ? [[SPLITS, ({ splits }) => splitsCell(splits)]] : [];
  const chunks =
    format === "csv"
      ? writeCsv(examples, [...exportColumns(await exampleColumns(ctx, version, "output")), ...splitColumns])
      : writeJsonLines(examples, ({ externalId, input, output, metadata, splits }) => ({
          external_id: externalId,
          input,
          output,
          metadata,
          ...(hasSplits && { splits }),
        }));
  return { name: `${dataset?.name}-v${version.number}`, chunks };
}
