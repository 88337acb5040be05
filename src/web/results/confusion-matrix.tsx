import { Text } from "@mantine/core";
import { memo, useMemo, useState, type CSSProperties, type PointerEvent } from "react";
import type { ClassFiguresFragment } from "../generated/graphql.ts";
import { formatCount, formatNumber, formatPercent, plural } from "../ui/format.ts";
import classes from "./confusion-matrix.module.css";

const MOST_CLASSES = 150;
const EXTRA_COLUMNS = ["No class", "Call failed"];

interface Row {
  name: string;
  /** For each class, and then for each of EXTRA_COLUMNS. */
  counts: number[];
  total: number;
}

function rowsOf(figures: readonly ClassFiguresFragment[]): Row[] {
  const sorted = figures.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return sorted.map(({ name, predictions, outsideCount, failedCount }) => {
    const byName = new Map(predictions.map((predicted) => [predicted.name, predicted.count]));
    const counts = [...sorted.map((column) => byName.get(column.name) ?? 0), outsideCount, failedCount];
    return { name, counts, total: counts.reduce((sum, count) => sum + count, 0) };
  });
}

/** Shades by the square root of the share, so that one mistake in forty still shows. */
const shadeOf = (share: number) => ({ "--strength": `${10 + 60 * Math.sqrt(share)}%` }) as CSSProperties;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** A count that is too long for its cell is left to the colour, and to the line above the matrix. */
function textOf(count: number, room: number): string {
  const text = compact.format(count);
  return count > 0 && text.length <= room ? text : "";
}

// Pointing at a cell must not draw the thousands of others again.
const Cells = memo(({ rows, room }: { rows: Row[]; room: number }) => (
  <tbody>
    {rows.map(({ name, counts, total }, row) => (
      <tr key={name}>
        <th scope="row" title={name}>
          <span>{name}</span>
        </th>
        {counts.map((count, column) => (
          <td key={column} data-right={column === row || undefined} style={count ? shadeOf(count / total) : undefined}>
            {textOf(count, room)}
          </td>
        ))}
      </tr>
    ))}
  </tbody>
));

function describe(row: Row, column: number, columns: readonly string[]): string {
  const count = row.counts[column] ?? 0;
  const share = `${formatNumber(count)} of ${plural(row.total, "example")} (${formatPercent(count / row.total)})`;
  return `${row.name} → ${columns[column]}: ${share}`;
}

function Matrix({ figures }: { figures: readonly ClassFiguresFragment[] }) {
  const rows = useMemo(() => rowsOf(figures), [figures]);
  const columns = [...rows.map(({ name }) => name), ...EXTRA_COLUMNS];
  const [pointed, setPointed] = useState<{ row: Row; column: number } | null>(null);
  const size = rows.length > 30 ? "large" : rows.length > 10 ? "medium" : "small";

  function point({ target }: PointerEvent) {
    const cell = target instanceof Element ? target.closest("td") : null;
    const row = rows[cell?.closest("tr")?.sectionRowIndex ?? -1];
    setPointed(cell && row ? { row, column: cell.cellIndex - 1 } : null);
  }

  return (
    <>
      <Text size="xs" c={pointed ? undefined : "dimmed"} px="md" py="xs" truncate>
        {pointed
          ? describe(pointed.row, pointed.column, columns)
          : "Blue is right and orange is wrong, shaded by the share of the row. Point at a cell for its count."}
      </Text>
      <div className={classes.scroller} data-size={size} role="group" aria-label="Confusion matrix" tabIndex={0}>
        <table
          className={classes.matrix}
          aria-label="Confusion matrix"
          onPointerOver={point}
          onPointerLeave={() => setPointed(null)}
        >
          <thead>
            <tr>
              <th data-aside>Reference ↓ Predicted →</th>
              {columns.map((name, column) => (
                <th
                  key={column}
                  scope="col"
                  title={name}
                  data-aside={column >= rows.length || undefined}
                  data-active={column === pointed?.column || undefined}
                >
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <Cells rows={rows} room={{ small: 6, medium: 4, large: 2 }[size]} />
        </table>
      </div>
    </>
  );
}

/** `figures` has each class once. */
export function ConfusionMatrix({ figures }: { figures: readonly ClassFiguresFragment[] }) {
  if (figures.length <= MOST_CLASSES) return <Matrix figures={figures} />;
  return (
    <Text size="xs" c="dimmed" px="md" py="xs">
      A confusion matrix is drawn for up to {MOST_CLASSES} classes, and there are {formatCount(figures.length)}.
    </Text>
  );
}
