import { expect, test } from "vitest";
import { formatUsd, formatValue } from "../../src/base/numbers.ts";
import { formatCost, formatDuration, formatPercent, formatScore, withSign } from "../../src/web/ui/format.ts";

test.for([
  [formatScore, 0.5, "0.500"],
  [formatScore, 0, "0.000"],
  [formatScore, 0.00004, "0.00004"],
  [formatScore, null, "–"],
  [withSign(formatScore), 0.0432, "+0.043"],
  [withSign(formatScore), -0.0002, "−0.0002"],
  [withSign(formatScore), 0.1 + 0.2 - 0.3, "0.000"],
  [formatPercent, 1 / 100_000, "0.001%"],
  [formatCost, 0, "$0.00"],
  [formatCost, 0.0000649, "$0.0000649"],
  [formatCost, 1234.5, "$1,234.50"],
  [formatCost, null, "–"],
  [formatDuration, 0.04, "0.04 ms"],
  [formatDuration, 1500, "1.5 s"],
  [formatDuration, 180_000, "3 min"],
] as const)("only zero looks like zero, and only the unknown like a dash (%#)", ([format, value, text]) => {
  expect(format(value)).toBe(text);
});

test("a page and the server's sentences round a score or a cost alike", () => {
  for (let right = 1; right <= 400; right++) {
    expect(formatValue(right / 400)).toBe(formatScore(right / 400));
    expect(formatUsd(1 + right / 400)).toBe(formatCost(1 + right / 400));
  }
});
