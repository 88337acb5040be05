import { describe, expect, test } from "vitest";
import { scoreLocally } from "../../src/scorers/local.ts";
import { exampleOf, metricOf, verdictOf } from "../support/metrics.ts";

const r = String.raw;

/** Each reference, with the amounts that are right and those that are wrong. */
const AMOUNTS: [string | number, string[], string[]][] = [
  [
    1_500_000,
    ["$1.5 M", "$1.5m", "$ 1.5 m", "€1.5 M", "USD 1.5 MM", "£1.5 mil", "1.5 M€", "1.5 m dollars", "$1,500 k"],
    ["$1.5 B", "$1.5 K", "$1.5", "1.5 m", "1.5 mm", "1.5m^2"],
  ],
  [
    1_500_000,
    ["1.5 M", "1.5m", "1500 K", "1500 k", "1.5 mn", "1.5mn", "1.5 mln", "1.5 Million people", "1.5 m people"],
    ["1.5 M solution", "1.5M NaCl", "1.5m long", "1.5 bn"],
  ],
  [1_500_000, [r`\$1.5\text{ M}`, r`$\$1.5\,\mathrm{M}$`, "**$1.5 M**", "$1.5\u00A0M"], []],
  [1_500_000, ["$1.5-million", "1.5 millions", "Rs 15 lakh", "0.15 crore"], ["Rs 15 crore"]],
  [
    1.5,
    ["1.5 M", "1.5 m", "1.5m", "1.5 K", "1.5 B", "1.5M HCl", "1.5 M solution", "$1.5 M$", r`$1.5\,\text{m}$`],
    ["$1.5 M", "$1.5m", "€1.5 B", "$1.5 T", "1.5 M USD", "1.5 M people", "1.5 k", "1.5M", "1.5 bn", "1.5 mn"],
  ],
  [2e9, ["$2 B", "$2b", "2 B", "2 bn", "2 Bn", "2B users"], ["2 M", "$2 M"]],
  [2.5e9, ["$2.5BN", "2.5 BN", "$2.5 BLN", "$2.5 Bil", "two and a half billion"], ["$2.5 MN"]],
  [500_000, ["$0.5 MN", "$0.5 Mil", "0.5 Mln", "€0.5 Mio", "0.5 M USERS", "half a million"], ["half a billion"]],
  [2.5, ["2.5 MN", "two and a half"], ["$2.5 BN", "$2.5 Mil", "$2.5 MLN", "$2.5 Tn", "₹2.5 Cr", "2.5 M USERS"]],
  [2e12, ["$2T", "$2 tn", "2 trn", "2T tokens"], ["2 T"]],
  [-300_000, ["-$300 K", "-300 K"], ["$300 K"]],
  ["$1.5 M", ["1,500,000", "1.5 million", "1.5 M", "1.5 m", "$1500 K"], ["1.5", "$1.50", "1.5 B"]],
  ["$1.50", ["1.5"], ["1.5 M", "1.5 K"]],
  ["1.5 million", ["1.5 M", "1.5 m"], ["1.5 B", "1,500,000 M"]],
  ["300 users", ["300"], ["300 K"]],
  ["1.5 M", ["1.5", "1.5M", "1.5 molar", "1.5 mol/L", "1.5 million", "1,500,000", "1500 K"], ["1.5 B", "1.5 K"]],
  ["300 K", ["300", "300K", "300 kelvin", "300,000"], ["300 M"]],
  ["300 kelvin", ["300 K", "300K"], ["0.3 K"]],
  ["5 m", ["5", "5m", "5 metres", "5m long"], ["5,000,000", "5 million", "$5 m", "5M"]],
  ["5,000,000 m", ["5,000,000m"], ["5 m", "5m"]],
  ["5 k", ["5000", "5k", "5 K"], ["5"]],
];

const FORMS = ["#", "The answer is #.", "The answer is #, as shown above.", "That makes #.", r`\boxed{#}`];

describe.each(["numeric_match", "final_answer"])("%s", (scorer) => {
  test.each(AMOUNTS)("tells a scale from a unit against %s", (reference, right, wrong) => {
    const replies = (amounts) => amounts.flatMap((amount) => FORMS.map((form) => form.replace("#", () => amount)));
    const scoreOf = (reply) => verdictOf(scorer, reference, reply).score;
    expect({
      failed: replies(right).filter((reply) => scoreOf(reply) !== 1),
      passed: replies(wrong).filter((reply) => scoreOf(reply) !== 0),
    }).toEqual({ failed: [], passed: [] });
  });

  test.each([
    ["What was the revenue, in millions?", [1, 1, 1, 1, 0]],
    ["What was the revenue (in USD millions)?", [1, 1, 1, 1, 0]],
    ["How many million dollars came in?", [1, 1, 1, 1, 0]],
    ["What was the revenue,\nin billions?", [1, 0, 0, 0, 1]],
    ["Revenue ($ millions)\nWhat was it?", [1, 1, 1, 1, 0]],
    ["Revenue ($bn)\nWhat was it?", [1, 0, 0, 0, 1]],
    ["It rose from $100 million to $112.5 million. By how much?", [1, 1, 1, 1, 0]],
    ["(dollars in billions, shares in millions) What was the revenue?", [1, 0, 0, 0, 1]],
    ["Statement (in millions): 12,500. What was the revenue in billions?", [1, 0, 0, 0, 1]],
    ["What was the revenue? Answer in USD billions. Table (in millions): 12,500", [1, 0, 0, 0, 1]],
    ["Revenue was £100.0m, then £112.5m. What was the change?", [1, 1, 1, 1, 0]],
    ["Which digit is in the millions place?", [1, 0, 0, 0, 0]],
    ["What was the revenue?", [1, 0, 0, 0, 0]],
  ])("reads the reference 12.5 in the scale that %j asks for", (question, scores) => {
    const example = exampleOf({ question }, { answer: "12.5" });
    const scoreOf = (amount) =>
      scoreLocally(metricOf("BUILTIN", scorer), { example, output: `It was ${amount}.` }).score;
    expect(["12.5", "$12.5 million", "$12.5 M", "$12,500,000", "$12.5 bn"].map(scoreOf)).toEqual(scores);
  });

  test.each([
    ["What was the revenue, in crores?", "₹120 crore"],
    ["Sales ($'000): 1,000 and 1,120. What was the change?", "$120,000"],
  ])("reads the reference 120 in the scale of %j", (question, amount) => {
    const example = exampleOf({ question }, { answer: "120" });
    expect(scoreLocally(metricOf("BUILTIN", scorer), { example, output: `It was ${amount}.` }).score).toBe(1);
  });

  test.each([
    ["$5", "She buys a $5 T-shirt."],
    ["$5", "She buys $5 M&Ms."],
    [5, r`The height is $\approx$ 5 m.`],
    [5, "The height is $h = 5 m$."],
    [5, "The height is $ 5 m $."],
    [1_500_000, "The answer is $1.5 M. It took 3 years."],
    [1_500_000, "The answer is $1.5 M ($1,500,000)."],
  ])("finds %s in %s", (reference, reply) => {
    expect(verdictOf(scorer, reference, reply).score).toBe(1);
  });
});

test("numeric_match reads the reference 5m as a length or as millions", () => {
  const scores = ["5", "5 m", "5 million", "5 B"].map((reply) => verdictOf("numeric_match", "5m", reply).score);
  expect(scores).toEqual([1, 1, 1, 0]);
});

test("a letter on the next line is no scale", () => {
  expect(verdictOf("numeric_match", "$5", "Total: $5\nB is cheaper.").score).toBe(1);
});

test.each([
  ["2mn", "2nm"],
  ["2m", "m + m"],
  ["m + m", "2m"],
  [r`2 \cdot k`, "2 k"],
  ["5m + 20", r`\$5m + 20`],
])("the letters of %s and %s may be variables", (reference, answer) => {
  expect(verdictOf("final_answer", reference, r`\boxed{${answer}}`).score).toBe(1);
});

test.each([
  [27, "It cools to 300 K, or 27 °C."],
  [500, "We need 0.5 M, or 500 mM."],
  [12, "Each person pays $12 b/c of tax."],
])("%d is the number in %j", (reference, reply) => {
  expect(verdictOf("numeric_match", reference, reply).score).toBe(1);
});
