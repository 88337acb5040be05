import { expect, test } from "vitest";
import { classKey } from "../../src/scorers/answer/class.ts";
import { scoreLocally } from "../../src/scorers/local.ts";
import { metricOf } from "../support/metrics.ts";

function score(label, output) {
  const metric: any = { name: "macro_f1", scorer: "macro_f1", options: {}, direction: "HIGHER_IS_BETTER", weight: 1 };
  return scoreLocally(metric, { example: { input: {}, output: { label }, metadata: {} }, output });
}

test.for<any>([
  ["card_arrival", "lost_card", "Card arrival"],
  ["card_arrival", "lost_card", '"card_arrival".'],
  ["card_arrival", "lost_card", "**Intent:** card-arrival"],
  ["card_arrival", "lost_card", "<think>Is it lost_card?</think>card_arrival"],
  ["card_arrival", "lost_card", '```json\n{"intent": "card_arrival", "reason": "It has not come."}\n```'],
  ["reverted_card_payment?", "lost_card", "Reverted card payment"],
  ["Card is lost", "Card arrival", "card is lost"],
  ["positive", "negative", "The sentiment is positive."],
  ["positive", "negative", "Positive. The reviewer liked the film a lot."],
  ["positive", "negative", "Positive, because the reviewer liked it."],
  ["positive", "negative", 'I would classify this review as "positive".'],
  ["positive", "negative", "Let me think.\nIt starts out negative.\nAnswer: positive"],
  ["positive", "negative", "Sentiment: positive\nConfidence: high"],
  ["positive", "negative", "Text: a fine film\n**Label:** positive\nTopic: films\nReason: The ending is sad."],
  ["positive", "negative", "Label: negative\nThat was hasty.\nFinal answer: positive"],
  ["positive", "negative", "Sentiment: Positive (0.93)"],
  ["positive", "negative", "positive - the user is happy"],
  ["positive", "negative", "<label>positive</label>"],
  ["positive", "negative", '{"label": "positive", "rating": 5, "topic": "films"}'],
  ["positive", "negative", '[{"label": "positive", "score": 0.9}]'],
  ["positive", "negative", '["positive"]'],
  ["positive", "negative", '<think>```json\n{"label": "negative"}\n```</think>positive'],
  ["IT support", "First aid", "Label: IT support"],
  ["5 stars", "1 star", "Rating: 5 stars"],
  ["mostly-true", "true", "The claim is mostly true."],
  ["mostly-true", "true", "Label: mostly true"],
  ["not_spam", "spam", "Not spam."],
  ["Sci/Tech", "World", "sci/tech"],
  ["C++", "C", "c++"],
  ["B", "C", "The answer is (B)."],
  ["B-PER", "B", "B-PER"],
  ["maybe", "yes", "Maybe."],
  ["$$", "$", "$$"],
  [3, 4, "3.0"],
  [3, 4, "Rating: 3 stars"],
  [-1, 1, "-1"],
  [true, false, "True."],
  [false, true, { spam: false }],
])("the class %j is read alike where it is right and where %j is, from %j", ([named, other, reply]) => {
  expect(score(named, reply)).toMatchObject({ score: 1, label: String(named) });
  const wrong = score(other, reply);
  expect([wrong.score, classKey(wrong.label ?? "")]).toEqual([0, classKey(String(named))]);
});

test.for([
  "positive or negative",
  "It is not positive.",
  "Not positive",
  "positive, negative",
  "",
  '["positive", "negative"]',
  "Label: positive\nWait, it is negative.",
])("%j does not name the class positive", (reply) => expect(score("positive", reply).score).toBe(0));

test.for<any>([[["a", "b"]], [{ a: 1, b: 2 }], ["x".repeat(1000)]])(
  "a reference that is no class is refused",
  ([label]) => {
    expect(score(label, "a").error).toMatch(/class/);
  },
);

test.each([
  ["when", {}, { when: 'metadata["kind"] == "a"' }],
  ["options", { reference: "{{field}}" }, {}],
])("it refuses a metric whose %s would differ by example, which another scorer takes", (field, options, fields) => {
  expect(() => metricOf("BUILTIN", "macro_f1", options, fields)).toThrow(`metrics.0.${field}: Macro-F1 reads all`);
  expect(metricOf("BUILTIN", "exact_match", options, fields)).toMatchObject({ options, ...fields });
  expect(metricOf("HTTP", "macro_f1", options, fields)).toMatchObject({ options, ...fields });
});
