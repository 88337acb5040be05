import { expect, test } from "vitest";
import { sharedMetrics } from "../../../src/core/scores/identity.ts";
import { overallBounds, overallScore } from "../../../src/core/scores/overall.ts";

const metric = (name, fields = {}): any => ({
  name,
  scorer: name,
  options: {},
  direction: "HIGHER_IS_BETTER",
  weight: 1,
  ...fields,
});
const judge = (metrics, model = "large") => ({ type: "LLM_JUDGE", provider: "OPENAI", model, baseUrl: null, metrics });
const sharedNames = (...candidates) =>
  sharedMetrics(candidates.map((evaluators) => ({ evaluators }))).map(({ name }) => name);

const weighted = [metric("f1", { weight: 3 }), metric("toxicity", { direction: "LOWER_IS_BETTER" })];

test("the overall score weighs the metrics and flips those where lower is better", () => {
  const scoreWith = (scores) => overallScore(weighted, ({ name }) => scores[name]);
  expect(scoreWith({ f1: 0.5, toxicity: 0.1 })).toBeCloseTo(0.6);
  expect(scoreWith({ f1: 1 })).toBeNaN();
});

test("a failed call bounds an example at 0, and a missing score leaves its share open", () => {
  expect(overallBounds(weighted, [{ hasFailed: true, scores: null }])).toEqual({ low: 0, high: 0 });
  expect(overallBounds(weighted, [{ hasFailed: false, scores: { f1: 1 } }])).toEqual({ low: 0.75, high: 1 });
});

test("a metric is shared only where every candidate defines it alike", () => {
  const own = [judge([metric("a", { options: { x: 1, y: 2 } }), metric("b"), metric("c", { direction: "UNKNOWN" })])];
  expect(sharedNames(own, own)).toEqual(["a", "b"]);
  expect(sharedNames(own, [judge([metric("b")]), judge([metric("a", { options: { y: 2, x: 1 } })])])).toEqual([
    "a",
    "b",
  ]);
  expect(sharedNames(own, [judge([metric("a"), metric("b", { weight: 2 })])])).toEqual([]);
  expect(sharedNames(own, [judge([metric("b")], "small")])).toEqual([]);
});
