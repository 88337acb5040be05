import { post } from "../api/http.ts";

/** Enough for the first rows of any file, without sending a gigabyte twice. */
const PREVIEW_BYTES = 16 * 1024 * 1024;

export const COLUMN_USES = [
  { value: "input", label: "Input" },
  { value: "output", label: "Reference answer" },
  { value: "metadata", label: "Metadata" },
  { value: "id", label: "Example id" },
  { value: "none", label: "Leave out" },
];

/** Each of a file's columns, with one of COLUMN_USES. */
export type Mapping = { column: string; use: string }[];

export interface Preview {
  columns: Record<string, string[]>;
  file_columns: string[];
  id_key: string | null;
  rows: object[];
  is_shaped: boolean;
  warnings: string[];
}

export function previewFile(file: File): Promise<Preview> {
  const form = new FormData();
  form.set("file", file.slice(0, PREVIEW_BYTES), file.name);
  return post("/api/v1/datasets/preview", form);
}

export function guessedMapping({ file_columns, columns, id_key }: Preview): Mapping {
  return file_columns.map((column) => {
    const part = Object.keys(columns).find((name) => columns[name]?.includes(column));
    return { column, use: column === id_key ? "id" : (part ?? "none") };
  });
}

interface Upload {
  file: File;
  name: string;
  description: string;
  projectId: string;
  /** Without one the server maps the columns itself, also those that the preview's rows lack. */
  mapping?: Mapping;
}

export function uploadFile({ file, name, description, projectId, mapping }: Upload) {
  if (mapping && !mapping.some(({ use }) => use === "input")) throw new Error("Use at least one column as input.");
  const form = new FormData();
  form.set("name", name);
  form.set("description", description);
  form.set("project_id", projectId);
  for (const { column, use } of mapping ?? []) {
    if (use !== "none") form.append(use === "id" ? "id_key" : `${use}_keys`, column);
  }
  form.set("file", file);
  return post<{ dataset_id: string; dataset_version_id: string; warnings: string[] }>("/api/v1/datasets/upload", form);
}
