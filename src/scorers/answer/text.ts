/** Answers that are words, a date, a time or a row of signs. */
import { bare } from "../math/notation.ts";
import { withDigits } from "../math/number-words.ts";
import { CLASSES } from "./class.ts";
import type { AnswerKind } from "./kind.ts";
import { ALTERNATIVE, beforeReasons, DOUBT, soleEmphasis, withoutOptionLetter } from "./sentences.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const OFFERS_ANOTHER = new RegExp(ALTERNATIVE, "iu");
/** The words after which a sentence names its answer. */
const LINK = /(?:\b(?:is|are|was|were|it's|as|by|in|on|at|called|named):?|\D:) /gi;
const MOST_LINKS = 10;
/** As in "Paris is the capital", where no other clause follows. */
const SUBJECT = /^(.+?) (?:is|are|was|were) the (?!.*(?:[,;]|\b(?:but|while|is|are)\b))/;
/** Several choices, as in "(A) and (C)". */
const LETTERS = /^\(?[a-j]\)?(?:(?:,? and |[,、] ?| )\(?[a-j]\)?)+$/i;

/** Year, month and day. A date with slashes has its month first wherever it can. */
function dateIn(text: string): string | undefined {
  const parts = text.split(/(?:(?<=\d)(?:st|nd|rd|th))?(?: of |[ /-])/);
  if (parts.length !== 3) return undefined;
  const named = parts.map((part) => (part.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(part)) + 1));
  const [a = 0, b = 0, c = 0] = parts.map((part, at) => named[at] || Number(part));
  const isDayFirst = Boolean(named[1]) || a > 12;
  const [year, month, day] = a > 999 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
  return year > 999 && month <= 12 && day <= 31 ? `${year}-${month}-${day}` : undefined;
}

/** Equal for two texts that differ only in capitals, spacing, a leading article and the punctuation between words. */
function textKey(text: string): string {
  if (!/[\p{L}\d]/u.test(text)) return text.replaceAll(/[ "']|\\(?=[{}])/g, "");
  if (LETTERS.test(text)) return text.toLowerCase().replaceAll(/and|[^a-j]/g, "");
  const words = text
    .toLowerCase()
    .replaceAll(/^\[(?=["'])|(?<=["'])\]$|\\(?=[a-z])/g, "")
    .replace(/(?<=,.*\w),? and (?!.*,)/, " ")
    .replaceAll(/(?<=\d) ?([ap])(?:\.? ?m\b|(?<=:\d\d ?.)$)/g, "$1m")
    .replaceAll(/(?<=\p{L})\.(?=\p{L}(?:\.|$))|'|(?<=\d),(?=\d{3})/gu, "")
    .replaceAll(/[,;"!。、]|\.(?!\d)(?<=\p{L}\.)|(?<=\p{L}) ?[-_] ?(?=\p{L})/gu, " ")
    .replaceAll(/ +/g, " ")
    .trim()
    .replace(/^0(?=\d:\d\d)/, "");
  return dateIn(words) ?? withDigits(words).replaceAll(/ ?([^\p{L}\p{M}\d ]) ?/gu, "$1");
}

export function textKind(reference: string): AnswerKind {
  const expected = textKey(reference);
  // In a list of words, "a" may be the first of them.
  const withoutArticle = (key: string) => key.replace(expected.split(" ").length > 4 ? /^the / : /^(?:the|an?) /, "");

  function isRight(answer: string): boolean {
    const key = textKey(answer);
    return withoutArticle(key) === withoutArticle(expected) || key.replace(/(?<=:\d\d)[ap]m$/, "") === expected;
  }

  /** Free text has no form that shows where an answer starts and ends, so this finds only an answer that is right. */
  function read(written = ""): string | undefined {
    const text = bare(written.replaceAll(/^(?:[-*•]|\d+\.) (?=.*\n|(?<=\n.*))/gm, ""));
    const forms = OFFERS_ANOTHER.test(text)
      ? [text]
      : [text, withoutOptionLetter(text), bare(beforeReasons(text)), text.replace(/ ?(?:です|입니다)$/, "")];
    const answer = forms.find(isRight);
    return answer?.toLowerCase() === reference.toLowerCase() ? reference : answer;
  }

  function search(sentence: string, isStated: boolean): string | undefined {
    const text = bare(sentence);
    const isSure = !DOUBT.test(text) && !OFFERS_ANOTHER.test(text);
    const outcomes = [...text.matchAll(LINK)]
      .slice(0, MOST_LINKS)
      .map((link) => text.slice(link.index + link[0].length));
    const places = isSure ? [soleEmphasis(sentence), SUBJECT.exec(text)?.[1], ...outcomes] : [];
    const found = places.map(read).find(Boolean);
    return found ?? (isStated ? text : undefined);
  }

  return { description: `the text "${reference}"`, read, search, isRight, wrongAnswers: CLASSES };
}
