import { describe, expect, test } from "vitest";
import { verdictOf } from "../support/metrics.ts";

const r = String.raw;

test.each([
  ["300 users", "It comes to 300 in the end.", 1],
  ["300 users", "There are 300 altogether.", 1],
  ["300 users", "There are 300 left after the change.", 1],
  ["300 active users", "It has 300 users in total.", 1],
  ["300 users", "It comes to 300 dollars in the end.", 0],
  ["5 cm", "The answer is 5 in length.", 1],
  ["5 inches", "It is 5 in in length.", 1],
  ["5 inches", "It is 5 cm in length.", 0],
  ["5 cm", "It is 5 in long.", 0],
  ["5 cm", "It is 5 in from the wall.", 0],
  ["5 cm", "It is 5 in inches.", 0],
  ["5 cats", "The answer is 5 remaining dogs.", 0],
  ["5 dollars per day", "The answer is 5 dollars each week.", 0],
  ["5 in the morning", "The answer is 5 in the evening.", 0],
  ["3 units right", "The answer is 3 units left.", 0],
  ["0.5 M", "The answer is 0.5 mol.", 0],
])("final_answer tells a unit from the words after it: %s, %s", (reference, reply, score) => {
  expect(verdictOf("final_answer", reference, reply).score).toBe(score);
});

describe.each(["numeric_match", "final_answer"])("%s", (scorer) => {
  test.each([
    [5, r`The resistance is \(5 \, \text{k}\Omega\).`, 1],
    [5, "The resistance is 5 k ohms.", 1],
    [2, "The field is 2 T.", 1],
    [300, "The temperature is 300K.", 1],
    [300_000, "The temperature is 300 K.", 0],
    [0.5, "The concentration is 0.5M glucose.", 1],
    [500_000, "The concentration is 0.5 M.", 0],
    ["0.5 mol/L", "The answer is 0.5 M NaCl.", 1],
    [r`1.0 \times 10^{-3} M`, "The answer is 0.001 M HCl.", 1],
    [1_500_000, "The answer is $1.5 Mn.", 1],
  ])("tells a unit from a scale: %s, %s", (reference, reply, score) => {
    expect(verdictOf(scorer, reference, reply).score).toBe(score);
  });
});
