import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exampleProblems, scoreLocally } from "../../src/scorers/local.ts";
import { exampleOf, metricOf } from "../support/metrics.ts";

const lines = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

test.each(lines)("%s", (line) => {
  const { scorer, options, reference, reply, score } = JSON.parse(line);
  const [metric, example] = [metricOf("BUILTIN", scorer, options), exampleOf({}, { answer: reference })];
  const [problem] = exampleProblems("BUILTIN", metric, [example]);

  expect(problem === null ? scoreLocally(metric, { example, output: reply }).score : "plan problem").toEqual(
    typeof score === "number" ? expect.closeTo(score, 5) : score,
  );
});
