/** Where nothing is marked as the answer, it is the conclusion, or what the reply opens with and then explains. */
import type { AnswerReader } from "./kind.ts";
import { sentencesOf, soleEmphasis } from "./sentences.ts";
import { LONGEST_ANSWER } from "./statements.ts";

const CONCLUSION =
  /^\W{0,3}(?:so|therefore|thus|hence|in (?:conclusion|summary|total)|overall|finally|所以|因此)(?![a-z])[,:，]? ?/i;
const COURTESY = /\b(?:hope (?:this|that|it)|let me know|feel free)\b|^[\W_]{3,}$(?<=[-`*=_])|^\\\]$|^\$\$$/i;
/** A remark that follows the conclusion, or stands in for one. */
const ASIDE =
  /^\W{0,3}(?:note\b|n\.?b\b|p\.s\b|remember\b|recall\b|keep in mind|by the way|incidentally|fun fact|(?:for|by|in) (?:example|instance|comparison|contrast|reference|context)|(?:as a|to) (?:check|verify)|(?:the|this|your) (?:question|problem|text|passage) (?:\w+ )?(?:mentions|says|states|gives|asks)|we (?:are|were) (?:given|told))/i;
const INFERENCE = /[,;] (?:and )?(?:so|therefore|thus|hence)\b/;
/** A sentence that sets out to do something has not done it. */
const PLAN =
  /^\W{0,3}(?:(?:first|next|now|then),? )?(?:let(?:'s| us| me)|(?:we|i) (?:need|have|want) to) (?:find|calculate|compute|determine|work|figure|solve|add|subtract|multiply|divide)\b[^=:]*$/i;
const GIVING_UP =
  /\b(?:I (?:do not|don't) know|I(?:'m| am) (?:not sure|unsure|unable)|(?:cannot|can't) (?:be )?(?:determine|answer|solve|tell|say)|(?:not enough|insufficient) information)/i;
export const SECOND_THOUGHT = /\b(?:wait|actually|correction|on (?:second thought|reflection))\b/i;
const CONTRAST = /\b(?:but|however|yet|instead)\b/i;
const ITEM = /^\W{0,2}(?:[-•] |option \(?[A-Z]\b|\(?[A-Z\d][.):])/i;
const LOOSE_END = /(?:\b(?:and|or|but|so|the|an?|of|to|in|for|is|are|which|that|then)|[-+*/=,:(\\])$/i;
const RESULT = /= ?\p{Sc}?-?\d[^=+*]{0,80}$/u;
const ASSIGNMENT = /^\W*\p{L} ?=[^=]+$/u;

export const wordCount = (text: string) => text.split(/\s+/).length;
const isBareLine = (line: string) => wordCount(line) <= 2 && /[\p{L}\d)]$/u.test(line);

/** Whether it is an item in a list of options. Coming first or last does not choose it; bold or "is correct" does. */
function isOneOfMany(sentence: string, others: string[]): boolean {
  const isAlike = (other: string) => ITEM.test(other) && other.startsWith("**") === sentence.startsWith("**");
  return ITEM.test(sentence) && !/ is (?:correct|right)\b/.test(sentence) && others.some(isAlike);
}

/** A reply that stops in the middle of a sentence was cut off. A result or a conclusion needs no stop after it. */
function isFinished(text: string, last: string, isAnnounced: boolean): boolean {
  if (/(?:[.!。।$)\]]|\S\*)$/.test(last)) return true;
  if (text.endsWith(`\n${last}`) && (isAnnounced || wordCount(last) <= 3)) return true;
  return !LOOSE_END.test(last) && (RESULT.test(last) || CONCLUSION.test(last));
}

/** An answer that stands first, alone or after "... is:". */
function openingAnswer(sentences: string[], reader: AnswerReader): string | undefined {
  const isAnnounced = /\b(?:is|are|be):\**$/.test(sentences[0] ?? "");
  const [first = "", ...rest] = isAnnounced ? sentences.slice(1) : sentences;
  const [second = ""] = rest;
  const isExplained = wordCount(second) > 2 || /[:*]$/.test(second) || COURTESY.test(second);
  const isWorking = first.includes("=") && (isAnnounced || !ASSIGNMENT.test(first)) && /\d/.test(rest.join(""));
  return isExplained && !isWorking && !isOneOfMany(first, rest) ? reader.read(first) : undefined;
}

/** An answer inside the first sentence. Working opens with numbers too, so a number has to be in bold. */
function openingClaim(sentences: string[], reader: AnswerReader): string | undefined {
  const [first = "", ...rest] = sentences;
  const answer =
    isOneOfMany(first, rest) || !/\b(?:is|are|was|were)\b/.test(first) ? undefined : reader.search(first, false);
  return answer !== undefined && (!/\d/.test(answer) || soleEmphasis(first)) ? answer : undefined;
}

/** The text's closing sentences, last first, without courtesies and the asides at the end. */
function closingSentences(text: string, opening: string[]): string[] {
  const ending = text.length > LONGEST_ANSWER ? sentencesOf(text.slice(-LONGEST_ANSWER)).slice(1) : opening;
  const sentences = ending.filter((sentence) => !COURTESY.test(sentence));
  const end = sentences.findLastIndex((sentence) => !ASIDE.test(sentence) || INFERENCE.test(sentence));
  return sentences.slice(0, end + 1).reverse();
}

export function unmarkedAnswer(text: string, reader: AnswerReader): string | undefined {
  const opening = sentencesOf(text.slice(0, LONGEST_ANSWER));
  const [last = "", ...earlier] = closingSentences(text, opening);
  const [previous] = earlier;
  const conclusion = last.replace(CONCLUSION, "");
  const closingAnswer = () => reader.read(conclusion) ?? reader.search(conclusion, false);
  if (previous === undefined) return text.length > LONGEST_ANSWER ? undefined : closingAnswer();

  const isAnnounced = previous.endsWith(":");
  const isListed = (!isAnnounced && isOneOfMany(last, earlier)) || [previous, last].every(isBareLine);
  const isConcluded = conclusion !== last;
  const isOpen = PLAN.test(last) || (!isConcluded && GIVING_UP.test(previous));
  const canClose = isFinished(text, last, isAnnounced) && !isListed && !isOpen;
  const closing = canClose ? closingAnswer() : undefined;
  if ((isConcluded && closing !== undefined) || SECOND_THOUGHT.test(text)) return closing;

  const claim = canClose && !isConcluded && !CONTRAST.test(text) ? openingClaim(opening, reader) : undefined;
  // What alone stands in bold outweighs what the last sentence happens to name.
  const isStressed = claim !== undefined && reader.read(soleEmphasis(text) ?? "") === claim;
  return openingAnswer(opening, reader) ?? (isStressed ? claim : (closing ?? claim));
}
