/** Files that were joined repeat their header, which is no example. */
import type { FileRow, Warn } from "./rows.ts";

const isHeader = ({ fields }: FileRow) => Object.keys(fields).every((name) => (fields[name] as string).trim() === name);

export async function* withoutRepeatedHeaders(
  batches: AsyncIterable<FileRow[]>,
  warn: Warn,
): AsyncGenerator<FileRow[]> {
  let first: FileRow | undefined;
  for await (const batch of batches) {
    const { header, example = [] } = Object.groupBy(batch, (row) => (isHeader(row) ? "header" : "example"));
    first ??= header?.[0];
    yield example;
  }
  if (first) warn(`${first.place} only repeats the columns' names. Every such row was left out.`);
}
