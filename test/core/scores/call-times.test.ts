import { expect, test } from "vitest";
import { wereSideBySide } from "../../../src/core/scores/call-times.ts";
import { seededRandom } from "../../../src/stats/random.ts";

const callAt = (start, ms) => ({ startTime: new Date(start), endTime: new Date(start + ms) });
const numbered = (calls) => calls.map((call, position) => ({ ...call, position }));

/** One call at a time, each by the side that `sideOf` names. Any other side is a third candidate. */
function inOneSlot(count, sideOf) {
  const calls = Array.from({ length: count }, (_, at) => ({ side: sideOf(at), ...callAt(at * 100, 90) }));
  return wereSideBySide(...[0, 1].map((wanted) => numbered(calls.filter(({ side }) => side === wanted))));
}

test("calls in one slot are side by side in any mixed order, and not in turns", () => {
  const random = seededRandom(1);
  for (const sideCount of [2, 3, 10]) {
    expect(inOneSlot(40 * sideCount, (at) => at % sideCount)).toBe(true);
    expect(inOneSlot(40 * sideCount, () => Math.floor(random() * sideCount))).toBe(true);
    for (const turn of [10, 20, 40]) {
      expect(inOneSlot(40 * sideCount, (at) => Math.floor(at / turn) % sideCount)).toBe(false);
    }
  }
});

test("waves of calls are side by side where they overlap, and not a day apart", () => {
  const waves = (from, ms) =>
    numbered(Array.from({ length: 96 }, (_, at) => callAt(from + Math.floor(at / 32) * ms, ms)));
  expect(wereSideBySide(waves(0, 100), waves(3, 130))).toBe(true);
  expect(wereSideBySide(waves(0, 100), waves(86_400_000, 130))).toBe(false);
});

test("calls are not side by side where one side made many of them later, as after a resume", () => {
  const resumedAfter = (count) => inOneSlot(1200, (at) => (at < 2 * count ? at % 2 : Number(at >= 600 + count)));
  expect([105, 400, 590].map(resumedAfter)).toEqual([false, false, true]);
});

test("a candidate that was dropped early ran beside the one that went on", () => {
  expect(inOneSlot(600, (at) => (at < 64 ? at % 2 : 0))).toBe(true);
});
