/** Answers that name a class. */
import { bare } from "../math/notation.ts";
import { choiceKind } from "./choice.ts";
import type { AnswerReader } from "./kind.ts";
import { DOUBT, soleEmphasis } from "./sentences.ts";
import { yesNoKind } from "./yes-no.ts";

/** Whether it has no letter or digit. A class such as `$$` or `***` must not be stripped as markup. */
export const isSigns = (text: string) => !/[\p{L}\p{N}]/u.test(text);

/** Equal for two spellings of one class. Signs are kept, since `C`, `C++` and `C#` are three. */
export function classKey(name: string): string {
  const text = (isSigns(name) ? name.trim() : bare(name)).toLowerCase().replace(/(?<=^\d+)[ _-]stars?$/, "");
  if (/^[+-]?\d{1,15}\.0+$/.test(text)) return String(Number(text));
  return text
    .replace(/^\+(?=\d+$)|(?<=\p{L})[!?]+$/u, "")
    .replaceAll(/(?<=[\p{L}\p{M}\p{N}])[ _-]+(?=[\p{L}\p{N}])/gu, " ");
}

/** Words that introduce a class, the surest first: of a label and a topic, the label is the reply's class. */
export const CLASS_NOUNS = ["label|class|classification|prediction", "category|intent", "sentiment|topic|rating"];
export const CLASS_NOUN = CLASS_NOUNS.join("|");
const NAMED = new RegExp(String.raw`^(?:[\w']+ ){0,3}(?:${CLASS_NOUN})(?: (?:of|for) [\w ]{1,40}?)?(?: is:?|:) `, "i");
const REASONS = /,? (?:because|since)\b|, (?:as|so|which)\b|(?: [-–—]|:) (?=(?:the|this|it) \w+ \w)/i;
const CONFIDENCE = / \((?:confidence:? [\w.%]+|\w+ confidence|0?\.\d+|[\d.]+%(?: confiden\w+)?)\)$/i;
/** "Mostly true" is a class of its own, beside "true". */
const DEGREE = /\b(?:most|part|partial|bare|large|main|slight|hard)ly (?:true|false|yes|no|valid|invalid)\b/i;
const PROSE = /^(?:the|this|that|it|i|let|here|based|sure|okay|first|looking)\b[ ,'!]|^sure!?$|:\**$/i;
const MOST_WORDS = 8;

function read(written = ""): string | undefined {
  const [text = ""] = bare(written).split(REASONS);
  const name = bare(text.replace(NAMED, "").replace(CONFIDENCE, ""));
  const isName = name.split(" ").length <= MOST_WORDS && !PROSE.test(NAMED.test(text) ? name : written.trim());
  return (isName && name.replace(/(?<=^\d+) out of \d+$/, "")) || undefined;
}

function search(sentence: string): string | undefined {
  const [claim = ""] = sentence.split(REASONS);
  const quotes = [...claim.matchAll(/["“`]([^"”`]+)["”`]/g)].map(([, quoted]) => quoted);
  const marked = soleEmphasis(claim) ?? (quotes.length === 1 ? quotes[0] : undefined);
  const name = marked ?? /(?:\b(?:is|as):?|:) (?!.*\b(?:is|as) )(.+)$/.exec(claim)?.[1];
  return name === undefined || DOUBT.test(claim.replace(name, "")) ? undefined : read(name);
}

/** Reads a class without knowing the right one. Finding only the right one would leave false positives uncounted. */
export const CLASSES: AnswerReader = { read, search };

/** The reference only chooses the reader: for option letters, for a yes or a no, or for any class. */
export function classReader(reference: string): AnswerReader {
  const kind = choiceKind(reference) ?? yesNoKind(reference);
  if (!kind) return CLASSES;
  // "A+" and "B-PER" are classes of their own, beside "A" and "B".
  const isOneName = (text: string) => /^[^\s().]{2,}$/.test(bare(text)) && !/^[\p{L}]+$/u.test(bare(text));
  return {
    read: (text) => (isOneName(text) ? undefined : kind.read(text)) ?? read(text),
    search: (sentence, isStated) =>
      (DEGREE.test(sentence) ? undefined : kind.search(sentence, isStated)) ?? search(sentence),
  };
}
