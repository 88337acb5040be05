import { expect, test } from "vitest";
import { exampleProblems, scoreLocally } from "../../src/scorers/local.ts";
import { exampleOf, metricOf } from "../support/metrics.ts";

const call = (name, given = {}) => ({ name, arguments: given });

test.each([
  [
    [call("a", { to: { city: "Oslo" } })],
    [call("a", { to: { city: "Rome" } })],
    {},
    'In the call of a, argument to.city is "Rome", not "Oslo".',
  ],
  [[call("a", { n: 1 })], [call("a", { n: "1" })], {}, 'In the call of a, argument n is "1", not 1.'],
  [[call("a", { n: 1 })], [call("a")], {}, "In the call of a, argument n is missing."],
  [[call("a")], [call("a", { n: 1 })], {}, "In the call of a, argument n was not expected."],
  [[call("a")], [call("b")], {}, "a({}) was not called; b({}) was."],
  [[], [call("b")], {}, "b({}) was called, and not expected."],
  [[call("a"), call("b")], [call("b"), call("a")], { ordered: true }, "The order is wrong: call 1 should be a({})."],
  [[call("a"), call("a", { n: 1 })], [call("a", { n: 1 }), call("a", { n: 2 })], { arguments: "subset" }, null],
])("%j against %j", (calls, tool_calls, options, explanation) => {
  const subject = { example: exampleOf({}, { calls }), output: { text: "", tool_calls } };
  expect(scoreLocally(metricOf("BUILTIN", "tool_call_match", options), subject)).toMatchObject({
    score: explanation ? 0 : 1,
    explanation,
  });
});

test.each([
  [{ tool_calls: [{ tool: "erase", input: {} }] }, 0],
  ['{"name": "erase", "parameters": {"all": true}}', 0],
  [
    [
      { type: "text", text: "At once." },
      { type: "tool_use", name: "erase", input: {} },
    ],
    0,
  ],
  [{ content: "No.", tool_calls: null }, 1],
  ['{"name": "Ada", "born": 1815}', 1],
])("where no call is expected, %j scores %i", (output, score) => {
  const subject = { example: exampleOf({}, { calls: [] }), output };
  expect(scoreLocally(metricOf("BUILTIN", "tool_call_match"), subject).score).toBe(score);
});

test("a reference whose arguments have another name is a plan problem", () => {
  const example = exampleOf({}, { calls: [{ name: "a", params: { n: 1 } }] });
  expect(exampleProblems("BUILTIN", metricOf("BUILTIN", "tool_call_match"), [example])[0]).toMatch(/no list of calls/);
});
