/** A spreadsheet often ends in a row of totals, which is no example. */
import type { FileRow, Warn } from "./rows.ts";
import { isBlank } from "./table.ts";

const LABEL = /^\s*(grand )?totals?:?\s*$/i;

const cellsOf = (row: FileRow) => Object.values(row.fields) as string[];
const isLabelled = (row: FileRow | undefined) => row !== undefined && LABEL.test(cellsOf(row)[0] ?? "");

function holdsOnly(sums: readonly number[], row: FileRow): boolean {
  const filled = [...cellsOf(row).entries()].filter(([column, cell]) => column > 0 && !isBlank(cell));
  const isSum = ([column, cell]: [number, string]) => Math.abs(Number(cell) / (sums[column] ?? NaN) - 1) < 1e-9;
  return filled.length > 0 && filled.every(isSum);
}

/**
 * The label proves nothing, since "Total" may be a word to translate, and a column of 0 and 1 can add up by chance. The
 * row goes only if its numbers add up, and it leaves blank a column that every example fills.
 */
export async function* withoutTotals(batches: AsyncIterable<FileRow[]>, warn: Warn): AsyncGenerator<FileRow[]> {
  const sums: number[] = [];
  const filledCounts: number[] = [];
  let count = 0;
  let last: FileRow | undefined;
  for await (const batch of batches) {
    const rows = last ? [last, ...batch] : batch;
    last = isLabelled(rows.at(-1)) ? rows.pop() : undefined;
    for (const row of rows) {
      cellsOf(row).forEach((cell, column) => {
        sums[column] = (sums[column] ?? 0) + Number(cell);
        filledCounts[column] = (filledCounts[column] ?? 0) + Number(!isBlank(cell));
      });
    }
    count += rows.length;
    yield rows;
  }
  if (!last) return;
  const isIncomplete = cellsOf(last).some((cell, column) => isBlank(cell) && filledCounts[column] === count);
  if (count > 1 && isIncomplete && holdsOnly(sums, last)) {
    warn(`${last.place} holds the totals of the rows above it, and was left out.`);
  } else {
    warn(`${last.place} was read as an example. If it is a row of totals, delete it.`);
    yield [last];
  }
}
