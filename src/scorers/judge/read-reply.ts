import { isJsonObject, toText, tryParseJson, type Json, type JsonObject } from "../../base/json.ts";
import type { Verdict } from "../../base/shapes.ts";
import { mendedJson } from "../json-in-text.ts";
import { splitReasoning } from "../reasoning.ts";
import { readVerdict, unscored } from "../verdict.ts";

const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g;
const OBJECT_START = /\{\s*["'“]?\w+["'”]?\s*:/;
const GRADE = /\b(label|score)[\s"'“”\\]{0,4}[:=][\s"'“”\\]{0,4}(\d*\.?\d+|[a-z_]+)/g;
/** An object that ends with its grade, whatever is wrong with the reason before it. */
const ENDS_IN_GRADE = /^\W*(?:json)?\s*\{\s*"reason".*,\s*("(?:label|score)"\s*:\s*(?:"\w+"|[\d.]+))[\s}`]*$/i;
/** A verdict comes last, and the search for one among prose can take time that is quadratic in the length. */
const SEARCHED_CHARACTERS = 10_000;

/** What stays the same when a piece of JSON is quoted with other spacing, quotes or capitals. */
const gist = (text: string) => text.toLowerCase().replaceAll(/[\s"'“”\\]/g, "");

/** Each label or score that a text gives, such as `label:correct` or `score:1`. */
function gradesIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(GRADE)].map(([, name, value = ""]) => `${name}:${Number(value) || value}`);
}

/**
 * Blanks out the verdicts that the judge only quotes: the judged text gives the same grade, and the rest of the object
 * is in that text too. Otherwise a reply could grade itself.
 */
function withoutQuotations(text: string, judged: string): string {
  const [material, proposed] = [gist(judged), new Set(gradesIn(judged))];
  function unquoted(object: string): string {
    if (!gradesIn(object).some((grade) => proposed.has(grade))) return object;
    const otherWords = gist(object.toLowerCase().replaceAll(GRADE, ",")).split(/[{},:…]|\.{3}/);
    return otherWords.every((words) => words === "reason" || material.includes(words)) ? "(quoted)" : object;
  }
  // The first pattern also finds an object inside a string whose quotes are not escaped.
  return text.replaceAll(/\{[^{}]*\}/g, unquoted).replaceAll(FLAT_OBJECT, unquoted);
}

function verdictIn(json: string, reply: string): JsonObject[] {
  const parsed: Json | undefined = json.length > SEARCHED_CHARACTERS ? tryParseJson(json) : mendedJson(json);
  if (!isJsonObject(parsed)) return [];
  const fields = Object.fromEntries(Object.entries(parsed).map(([name, value]) => [name.toLowerCase(), value]));
  if (!("score" in fields || "label" in fields)) return [];
  // Mending drops backslashes, and JSON takes LaTeX's \frac and \times for control characters.
  const isGarbled = tryParseJson(json) === undefined || /(?<!\\)\\[bft][a-z]/.test(json);
  return [isGarbled ? { ...fields, reason: reply } : fields];
}

function closingGrade(text: string, reply: string): JsonObject[] {
  const grade = gradesIn(text).length === 1 ? ENDS_IN_GRADE.exec(text)?.[1] : undefined;
  return grade ? verdictIn(`{${grade}}`, reply).map((fields) => ({ ...fields, reason: reply })) : [];
}

/** Reads JSON alone, in a code fence or among prose. Words are never searched: "incorrect" contains "correct". */
export function readJudgeReply(reply: string, labels: string[], judged: string): Verdict {
  // Small models break lines inside JSON strings.
  const spoken = toText(splitReasoning(reply).reply).replaceAll(/[\r\n\t]/g, " ");
  const ending = withoutQuotations(spoken.slice(-SEARCHED_CHARACTERS), judged);
  const text = spoken.slice(0, -SEARCHED_CHARACTERS) + ending;
  const outermost = verdictIn(text.slice(text.search(OBJECT_START), text.lastIndexOf("}") + 1), reply);
  const found =
    outermost.length > 0 ? outermost : (ending.match(FLAT_OBJECT) ?? []).flatMap((json) => verdictIn(json, reply));
  const verdicts = (found.length > 0 ? found : closingGrade(ending, reply)).map((object) =>
    readVerdict(object, reply, labels),
  );
  const last = verdicts.at(-1);
  if (!last) return unscored("The judge's reply holds no verdict. A stronger judge keeps to the format.", reply);
  const isAgreed = verdicts.every(({ score }) => score === last.score);
  return isAgreed ? last : unscored("The judge's reply holds several verdicts that differ.", reply);
}
