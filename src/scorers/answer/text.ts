/** Answers that are words, a date, a time or a row of signs. */
import { bare } from "../math/notation.ts";
import { withDigits } from "../math/number-words.ts";
import { CLASSES } from "./class.ts";
import { dateIn } from "./dates.ts";
import type { AnswerKind } from "./kind.ts";
import { ALTERNATIVE, beforeReasons, DOUBT, soleEmphasis, withoutOptionLetter } from "./sentences.ts";

const OFFERS_ANOTHER = new RegExp(ALTERNATIVE, "iu");
/** The words after which a sentence names its answer. */
const LINK = /(?:\b(?:is|are|was|were|it's|as|by|in|on|at|called|named):?|\D:) /gi;
const MOST_LINKS = 10;
/** As in "Paris is the capital", where no other clause follows. */
const SUBJECT = /^(.+?) (?:is|are|was|were) the (?!.*(?:[,;]|\b(?:but|while|is|are)\b))/;
/** Several choices, as in "(A) and (C)". */
const LETTERS = /^\(?[a-j]\)?(?:(?:,? and |[,、] ?| )\(?[a-j]\)?)+$/i;

/** Equal for two texts that differ only in capitals, spacing, a leading article and the punctuation between words. */
function textKey(text: string): string {
  if (!/[\p{L}\d]/u.test(text)) return text.replaceAll(/[ "']|\\(?=[{}])/g, "");
  if (LETTERS.test(text)) return text.toLowerCase().replaceAll(/and|[^a-j]/g, "");
  const words = text
    .toLowerCase()
    .replaceAll(/^\[(?=["'])|(?<=["'])\]$|\\(?=[a-z])/g, "")
    .replace(/(?<=,.*\w),? and (?!.*,)/, " ")
    .replaceAll(/(?<=\d) ?([ap])(?:\.? ?m\b|(?<=:\d\d ?.)$)/g, "$1m")
    .replaceAll(/(?<=(?<![\d:.])\d\d?)(?=[ap]m\b)/g, ":00")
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
