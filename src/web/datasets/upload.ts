import { post } from "../api/http.ts";

/** Enough for the first rows of a CSV file, which show all its columns, without sending a gigabyte twice. */
const PREVIEW_BYTES = 16 * 1024 * 1024;

export const COLUMN_USES = [
  { value: "input", label: "Input" },
  { value: "output", label: "Reference answer" },
  { value: "metadata", label: "Metadata" },
  { value: "id", label: "Example id" },
  { value: "split", label: "Split" },
  { value: "none", label: "Leave out" },
];

/** Each of a file's columns, with one of COLUMN_USES. */
export type Mapping = { column: string; use: string }[];

export interface Preview {
  columns: Record<string, string[]>;
  file_columns: string[];
  id_key: string | null;
  split_key: string | null;
  rows: object[];
  is_shaped: boolean;
  warnings: string[];
}

export interface FileOptions {
  /** Names with commas between them. */
  columns?: string;
  header?: boolean;
  rows?: string;
  sheet?: string;
}

/** A file and all that decides how it is read. If a dataset has this name, the server maps the columns as it did there. */
export interface Reading {
  file: File;
  options: FileOptions;
  name: string;
  projectId: string;
}

export const formatOf = (file: File) => /\.(\w+)(\.gz)?$/.exec(file.name.toLowerCase())?.[1] ?? "";

export const columnNames = ({ columns }: FileOptions) => (columns ? columns.split(",").map((name) => name.trim()) : []);

function formOf({ options, name, projectId }: Reading): FormData {
  const { columns: _columns, ...others } = options;
  const form = new FormData();
  for (const [field, value] of Object.entries({ ...others, name, project_id: projectId }))
    form.set(field, String(value));
  for (const column of columnNames(options)) form.append("columns", column);
  return form;
}

export function previewFile(reading: Reading): Promise<Preview> {
  const { file } = reading;
  const form = formOf(reading);
  form.set("file", /\.[ct]sv$/i.test(file.name) ? file.slice(0, PREVIEW_BYTES) : file, file.name);
  return post("/api/v1/datasets/preview", form);
}

export function guessedMapping({ file_columns, columns, id_key, split_key }: Preview): Mapping {
  return file_columns.map((column) => {
    const part = Object.keys(columns).find((name) => columns[name]?.includes(column));
    return { column, use: column === id_key ? "id" : column === split_key ? "split" : (part ?? "none") };
  });
}

export interface Upload extends Reading {
  description: string;
  /** Without one the server maps the columns as it did for the preview. */
  mapping?: Mapping;
  /** The files of a folder that was chosen. */
  images: File[];
}

/** Gives each image's reference by its path, both with and without the chosen folder's name, as rows may use either. */
async function uploadImages(files: File[], projectId: string): Promise<Record<string, string>> {
  const address = `/api/v1/images?${new URLSearchParams({ project_id: projectId }).toString()}`;
  const paths = files.map((file) => file.webkitRelativePath);
  const references: string[] = [];
  for (const [at, file] of files.entries()) {
    const { reference } = await post<{ reference: string }>(address, file).catch((cause: Error) => {
      throw new Error(`${paths[at]}: ${cause.message}`, { cause });
    });
    references.push(reference);
  }
  const inner = paths.map((path) => path.slice(path.indexOf("/") + 1));
  return Object.fromEntries([paths, inner].flatMap((names) => names.map((name, at) => [name, references[at] ?? ""])));
}

export async function uploadFile({ description, mapping, images, ...reading }: Upload) {
  if (mapping && !mapping.some(({ use }) => use === "input")) throw new Error("Use at least one column as input.");
  const form = formOf(reading);
  form.set("description", description);
  for (const { column, use } of mapping ?? []) {
    if (use !== "none") form.append(use === "id" || use === "split" ? `${use}_key` : `${use}_keys`, column);
  }
  if (images.length > 0) form.set("images", JSON.stringify(await uploadImages(images, reading.projectId)));
  form.set("file", reading.file);
  return post<{ dataset_id: string; dataset_version_id: string; warnings: string[] }>("/api/v1/datasets/upload", form);
}
