import { describe, expect, test } from "vitest";
import { verdictOf } from "../support/metrics.ts";

describe.each(["numeric_match", "final_answer"])("%s", (scorer) => {
  test.each([
    [1_500_000, "The answer is $1,500,000, or $1.5 million."],
    [1_500_000, "The answer is 1,500,000, or 1.5 M."],
    [1_500_000, "The answer is **$1,500,000** (or **$1.5 million**)."],
    [1_500_000, "Revenue comes to $1,500,000, or $1.5 million, in total."],
    [1_500_000, "Revenue comes to $1,500,000 ($1.5 million)."],
    [1_500_000, "The total is 3 * 500,000 = $1,500,000, or $1.5 million."],
    [1500, "The total is 1,000 + 500 = 1,500 dollars."],
    [0.5, "The answer is x = 1/2 or 0.5."],
    [0.5, "The answer is 0.5, or 50%."],
    [120, "The answer is 120 minutes, or 2 hours."],
    [2, "The answer is 120 minutes, or 2 hours."],
    [120, "It takes 120 minutes, or 2 hours."],
    [120, "It takes 120 minutes (2 hours)."],
    [120, "It takes **120 minutes** (2 hours)."],
    [18, "The answer is 18, made in 120 minutes (2 hours)."],
    [36, "So the total is 3 * 12 = 36 inches (3 feet)."],
    [1500, "The answer is 1,500 (1.5k)."],
    [1500, "Answer: 1500 (i.e. 1.5k)"],
    [1500, "Answer: 1,500 OR 1.5K"],
    [1_500_000, "The answer is 1.5M (1,500,000)."],
    [120, "Final answer: 2 hours (120 minutes)"],
    [2, "It takes 120 minutes (2 hours)."],
    ["26.2 miles", "A marathon is 42.195 km (26.2 miles)."],
    ["42.195 km", "A marathon is 42.195 km (26.2 miles)."],
    ["212 °F", "The answer is **100°C** (212°F)."],
    [38, "The answer is 100°F (38°C)."],
    [0, "The answer is 32°F (0°C)."],
    [1.67, "The answer is 100 minutes (1.67 hours)."],
    [118, "It takes 118 minutes (about 2 hours)."],
    [118, "It takes about 2 hours (118 minutes)."],
    [90, "It takes 90 minutes (1 hour and 30 minutes)."],
    [90, "It takes 1 hour 30 minutes (90 minutes)."],
    [135, "The answer is 135 minutes, or 2 hours and 15 minutes."],
    [2.25, "The answer is 2.25 hours (2 hours 15 minutes)."],
    [20, "**Answer: 20 minutes (0.33 hours)**"],
    ["6 feet", "The answer is 6 feet (1.8 meters)."],
    [1.5, "The trip takes 1 hour and 30 minutes (1.5 hours)."],
    ["2500 J", "The answer is 2.5 kJ (2500 J)."],
    [0.5, "The current is 500 mA (0.5 A)."],
    [74, "He stands 74 inches (6 ft 2 in) tall."],
    [75, "The answer is $0.75 (75 cents)."],
    [0.75, "The answer is 75% (0.75)."],
  ])("finds the one value %s in %s", (reference, reply) => {
    expect(verdictOf(scorer, reference, reply).score).toBe(1);
  });

  test.each([
    [1_500_000, "The answer is $1,500,000, or $1.6 million."],
    [1_500_000, "It is $1,500,000 or $1.5 million or $2 million."],
    [1_500_000, "It is 1.5 B or 1.5 M."],
    [1_500_000, "It is 1.5 or 1.5 M."],
    [1.5, "The answer is 1,500,000, or 1.5 M."],
    [6, "The answer is x = 5 or x = 6."],
    [18, "The answer is 18 or 18.0 or more."],
    [120, "The answer is 120 minutes, or 3 hours."],
    [3, "The answer is 120 minutes (3 hours)."],
    [2, "It takes 118 minutes (about 2 hours)."],
    [0.25, "The answer is 13/51 (about 25%)."],
    [212, "The answer is 90°C (212°F)."],
    [30, "It takes 90 minutes (1 hour and 30 minutes)."],
    [2, "The answer is 60 km (2 hours)."],
    [2, "The answer is 120 minutes (2 hours) or 3 hours."],
    [2, "The answer is not 120 minutes (2 hours)."],
    [1e15, "The answer is 1000000000000000 or 1000000000000001."],
  ])("does not take %s from the hedge %s", (reference, reply) => {
    expect(verdictOf(scorer, reference, reply).score).toBe(0);
  });
});
