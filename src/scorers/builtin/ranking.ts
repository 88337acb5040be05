/** Scorers of a ranked list of ids, against the ids that are relevant. */
import { z } from "zod";
import { isJsonObject, toText, type Json, type JsonObject } from "../../base/json.ts";
import { formatCount } from "../../base/numbers.ts";
import { clipText } from "../../formats/clip.ts";
import { asJson, jsonIn, listIn } from "../json-in-text.ts";
import { referenceOption } from "../shared-options.ts";
import { referenceOf, ScoringError, soleValue } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";
import { itemsOf, separatorOption } from "./references.ts";

/** Each relevant id with its grade, which is 1 unless the reference gives grades. */
type Grades = Map<string, number>;

const ID_FIELD = /^(?:doc|document|chunk|passage|corpus)?[_-]?id$/i;
const GRADE_FIELD = /^(?:grade|relevance|relevant|rel|score)$/i;

const fieldOf = (item: JsonObject, name: RegExp) => Object.entries(item).find(([key]) => name.test(key))?.[1];

/** An item is an id, a pair of an id and a number, or an object with an id. Undefined for anything else. */
function readItem(item: Json): { id: string; grade: Json } | undefined {
  const isPair = Array.isArray(item) && item.length === 2 && typeof item[1] === "number";
  const [id, grade] = isJsonObject(item)
    ? [item["id"] ?? fieldOf(item, ID_FIELD), fieldOf(item, GRADE_FIELD)]
    : isPair
      ? item
      : [item];
  if (id === undefined || Array.isArray(id) || isJsonObject(id)) return undefined;
  return { id: toText(id).trim(), grade: grade ?? 1 };
}

function gradesOf(reference: Json, separator: string | undefined): Grades {
  const graded = asJson(reference);
  const isText = typeof reference === "string" && !listIn(reference) && !isJsonObject(graded);
  if (isText && separator === undefined && /[,;|\n]/.test(reference.trim())) {
    throw new ScoringError("The example's reference looks like several ids. Set options.separator, or give a list.");
  }
  const items = isJsonObject(graded)
    ? Object.entries(graded).map(([id, grade]) => ({ id, grade }))
    : itemsOf(isText ? reference.trim().replace(/^\[(.*)\]$/, "$1") : reference, separator).map(readItem);
  const grades: Grades = new Map();
  for (const item of items) {
    if (!item || item.id.startsWith("{") || !["number", "boolean"].includes(typeof item.grade)) {
      throw new ScoringError('The example\'s reference must be a list of ids, or their grades, such as {"d1": 2}.');
    }
    if (Number(item.grade) > 0) grades.set(item.id, Number(item.grade));
  }
  if (grades.size === 0)
    throw new ScoringError("The example's reference has no relevant id. Give it one, or remove it.");
  return grades;
}

function rankingOf(prediction: Json): string[] | undefined {
  const list = listIn(soleValue(jsonIn(prediction) ?? prediction) ?? null);
  const ids = list?.map((item) => readItem(item)?.id);
  return ids?.every((id) => id !== undefined) ? ids : undefined;
}

/** `measure` gets the grade at each of the first k ranks, and all the grades, highest first. */
function defineRanking(
  description: string,
  k: z.ZodType<number | undefined>,
  measure: (found: number[], relevant: number[], k: number | undefined) => number,
) {
  return defineScorer(description, { k, ...referenceOption, ...separatorOption }, (options) => (example) => {
    const grades = gradesOf(referenceOf(example, options.reference), options.separator);
    const relevant = [...grades.values()].sort((a, b) => b - a);
    return {
      reading: `${formatCount(grades.size, "relevant id")}: ${clipText([...grades.keys()].join(", "), 200)}`,
      score(prediction) {
        const ranking = rankingOf(prediction);
        if (!ranking)
          return scored(0, { explanation: "The reply is not a list of ids. options.output can point to one." });
        // An id that comes again takes up a rank, and earns nothing.
        const unseen = new Map(grades);
        const found = ranking.slice(0, options.k).map((id) => {
          const grade = unseen.get(id) ?? 0;
          unseen.delete(id);
          return grade;
        });
        return scored(measure(found, relevant, options.k));
      },
    };
  });
}

const ranks = z.int32().positive();
const anyDepth = ranks.optional().describe("How many of the first ids count. All, unless set.");

export const recallAtK = defineRanking(
  "The share of the relevant ids that are among the first k of the reply's list.",
  ranks.default(10).describe("How many of the first ids count."),
  (found, relevant) => found.filter(Boolean).length / relevant.length,
);

export const mrr = defineRanking("1 over the rank of the first relevant id in the reply's list.", anyDepth, (found) =>
  found.some(Boolean) ? 1 / (found.findIndex(Boolean) + 1) : 0,
);

const discounted = (grades: number[]) => grades.reduce((sum, grade, at) => sum + grade / Math.log2(at + 2), 0);

export const ndcg = defineRanking(
  "The sum of grade / log2(rank + 1) in the reply's list, over that of the best possible list.",
  anyDepth,
  (found, relevant, k) => Math.min(1, discounted(found) / discounted(relevant.slice(0, k))),
);
