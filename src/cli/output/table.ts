import { styleText } from "node:util";
import stringWidth from "string-width";
import { oneLine } from "./text.ts";

const NUMERIC = /^[-+$]?[\d.,e-]*( |$)/;

/** Columns of numbers are aligned to the right. */
export function formatTable(header: string[], rows: string[][]): string {
  const body = rows.map((row) => row.map(oneLine));
  const columns = header.map((title, index) => {
    const cells = body.map((row) => row[index] ?? "");
    const width = Math.max(...[title, ...cells].map((cell) => stringWidth(cell)));
    return { width, isNumeric: index > 0 && cells.every((cell) => NUMERIC.test(cell)) };
  });
  function formatRow(row: string[]): string {
    const cells = columns.map(({ width, isNumeric }, index) => {
      const cell = row[index] ?? "";
      const padding = " ".repeat(width - stringWidth(cell));
      return isNumeric ? padding + cell : cell + padding;
    });
    return cells.join("  ").trimEnd();
  }
  return [styleText("dim", formatRow(header)), ...body.map(formatRow)].join("\n");
}
