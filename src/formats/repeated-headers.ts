/** Files that were joined repeat their header, which is no example. */
import type { FileRow, Warn } from "./rows.ts";

const isHeader = ({ fields }: FileRow) => Object.keys(fields).every((name) => (fields[name] as string).trim() === name);

export async function* withoutRepeatedHeaders(
  batches: AsyncIterable<FileRow[]>,
  warn: Warn,
): AsyncGenerator<FileRow[]> {
  let first: FileRow | undefined;
  for await (const batch of batches) {
    first ??= batch.find(isHeader);
    yield batch.filter((row) => !isHeader(row));
  }
  if (first) warn(`${first.place} only repeats the columns' names. Every such row was left out.`);
}
