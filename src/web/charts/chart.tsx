import { Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Tooltip, type DotItemDotProps } from "recharts";

/** The look that all charts share. Colours are variables, so that they follow the theme. */
export const AXIS = {
  tick: { fill: "var(--mantine-color-dimmed)", fontSize: 11 },
  tickLine: false,
  axisLine: false,
  niceTicks: "snap125",
} as const;
export const GRID = { stroke: "var(--mantine-color-default-border)" };
export const STRONG = "var(--mantine-color-anchor)";
export const WEAK = "var(--mantine-color-dimmed)";
export const LEGEND = {
  iconType: "plainline",
  labelStyle: { color: "var(--mantine-color-text)", fontSize: 12 },
} as const;

export const LINE_COLORS = ["indigo", "teal", "orange", "grape", "cyan", "pink"];
/** So that colour is not the only thing that tells lines apart. */
const DASHES = [undefined, "6 3", "2 3", "10 3 2 3"];

/** The look of a chart's nth line. */
export function lineOf(index: number) {
  return {
    stroke: `var(--mantine-color-${LINE_COLORS[index % LINE_COLORS.length]}-6)`,
    strokeWidth: 2,
    strokeDasharray: DASHES[index % DASHES.length],
    connectNulls: true,
    isAnimationActive: false,
  };
}

/** The nth line's points. One whose score has a caveat is hollow. */
export function dotOf<Point>(
  index: number,
  scoreOf: (point: Point) => { score: number | null; caveat: string | null } | undefined,
) {
  const { stroke } = lineOf(index);
  return ({ cx, cy, payload }: DotItemDotProps) => {
    const { score, caveat } = scoreOf(payload) ?? {};
    if (typeof score !== "number") return null;
    const fill = caveat ? "var(--mantine-color-body)" : stroke;
    return <circle cx={cx} cy={cy} r={caveat ? 4.5 : 3} fill={fill} stroke={stroke} strokeWidth={1.5} />;
  };
}

export function frameOf(title: string, height: number) {
  return {
    "aria-label": title,
    responsive: true,
    width: "100%",
    height,
    margin: { top: 20, right: 32, bottom: 0, left: 0 },
  } as const;
}

/** Describes the point under the pointer, or the one reached with the arrow keys. */
export function PointTooltip<Point extends { name: string }>({ describe }: { describe: (point: Point) => ReactNode }) {
  function content({ payload }: { payload?: readonly { payload?: Point }[] }) {
    const point = payload?.[0]?.payload;
    if (!point) return null;
    return (
      <Paper withBorder shadow="sm" px="xs" py={6} fz="xs">
        <Text size="xs" fw={600}>
          {point.name}
        </Text>
        {describe(point)}
      </Paper>
    );
  }
  return <Tooltip content={content} cursor={false} isAnimationActive={false} />;
}
