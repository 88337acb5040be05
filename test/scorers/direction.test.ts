import { expect, test } from "vitest";
import { SCORERS } from "../../src/scorers/catalogue.ts";
import { directionByName } from "../../src/scorers/direction.ts";

test.each([
  ["LOWER_IS_BETTER", ["Cost", "latency_ms", "error rate", "errorRate", "HALLUCINATION", "toxicity-score"]],
  ["HIGHER_IS_BETTER", ["accuracy", "Answer Relevance", "macroF1", "F1", "faithfulness", "qa_correctness"]],
  ["UNKNOWN", ["length", "costume", "irrelevance", "accuracy_per_cost", "hallucination_free", "contains_profanity"]],
])("%s: %j", (direction, names) => {
  expect(names.map(directionByName)).toEqual(names.map(() => direction));
});

test("the name of each of our scorers implies its direction", () => {
  const scorers = Object.values(SCORERS).flat();
  expect(scorers.map(({ name }) => directionByName(name))).toEqual(scorers.map(({ direction }) => direction));
});
