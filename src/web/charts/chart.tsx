import { Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Tooltip } from "recharts";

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
