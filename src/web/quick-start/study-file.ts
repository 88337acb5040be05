import { parse, stringify } from "yaml";
import { columnNames, type Upload } from "../datasets/upload.ts";
import type { Spec } from "./values.ts";

function toDataset({ file, name, options, mapping = [] }: Upload) {
  const listed = (names: string[]) => (names.length > 0 ? names : undefined);
  const used = (as: string) => listed(mapping.filter(({ use }) => use === as).map(({ column }) => column));
  const [splitColumn, another] = used("split") ?? [];
  if (another) throw new Error(`A study file takes one split column. Use "${another}" as something else.`);
  return {
    file: file.name,
    name,
    id: used("id")?.[0],
    input: used("input"),
    output: used("output"),
    metadata: used("metadata"),
    splitColumn,
    columns: listed(columnNames(options)),
    header: options.header || undefined,
    rows: options.rows || undefined,
    sheet: options.sheet || undefined,
  };
}

/** Downloads what `assay run` takes, from the folder that holds the dataset's file. */
export function saveStudyFile({ name, ...rest }: Spec, source: Upload): void {
  // JSON is YAML, and only its text has the digits of a long integer in a metric's options.
  const study: unknown = parse(JSON.stringify({ name, dataset: toDataset(source), ...rest }), { intAsBigInt: true });
  const text = `# Put this beside the dataset's file, and run: assay run study.yaml\n${stringify(study)}`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "study.yaml" }).click();
  URL.revokeObjectURL(href);
}
