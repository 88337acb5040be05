/** Answers that are the letter of an option. */
import { bare } from "../math/notation.ts";
import type { AnswerKind } from "./kind.ts";
import type { Options } from "./options.ts";
import { ALTERNATIVE, DOUBT, soleEmphasis } from "./sentences.ts";

const REFERENCE = /^(?:\(?([A-Za-z])\)?|\(?([A-Z])\) (.+))$/;
const NOUN = String.raw`(?:(?:[Tt]he )?(?:[Oo]ption|[Cc]hoice|[Ll]etter|[Oo]pción|[Aa]lternativa|选项):? ?)`;
const NO_NOUN = String.raw`(?!(?:is|or|and|because|since|as|but|seems|which|due|best|would|\w+ly|ist|es|est|oder|ou|o)\b)`;
/** Before a noun, a capital is a word or a part of a name: "A cat", "B cells". */
const CAPITAL = String.raw`(?:[B-HJ-Z](?! ${NO_NOUN}[a-z])|[AI](?! ${NO_NOUN}\p{L}))(?![\p{sc=Latin}\d'^_+=]|[-.]\w| [+=] )`;
const LETTER = String.raw`(?:[(\[]{1,2} ?([A-Za-z]) ?[)\]]{1,2}|([A-Za-z])\)|(${CAPITAL}))`;
const LEADING = new RegExp(String.raw`^(?:- |[*•"'{] ?)?(?:${NOUN}([A-Z])\b|${NOUN}?${LETTER}|([a-z])(?:$|\. ))`, "u");
const JOINED = new RegExp(
  String.raw`^\.? ?(?:[,/&+、和] ?|,? ?and (?:also )?)${NOUN}?${LETTER}(?! is (?:not|wrong|incorrect|a distractor))|^\W+${NOUN}?${LETTER} is also (?:correct|right)`,
  "u",
);
const OFFERED = new RegExp(
  String.raw`(?<!\b[A-Z]\)? )(?:${ALTERNATIVE}|\bOr)(?: ${ALTERNATIVE})? ?${NOUN}?${LETTER}|(?<=\w{2},? and )\([A-J]\) \w`,
  "u",
);
/** As in "(B)(C)" and "B C D". */
const ADJACENT = /^ ?\(([A-J])\)(?!-)|^ ([A-Z])(?: [A-Z])*$/;
const LISTED = /\n\W{0,3}[A-Z][.)]/;
const NAMED = new RegExp(
  String.raw`\(([A-Z])\)|${NOUN}([A-Z])\b|\b(?:is|be|choose|pick|select|with|say|it's) ([A-Z])(?:$|[).,])`,
  "gu",
);
const REJECTED =
  /^ (?:(?:is|seems|would be) (?:not|wrong|incorrect|false|tempting|less|unlikely)|\w+n't|cannot|does not|fails)/;
/** A sentence that turns to an option, or away from it, does not choose it. */
const WEIGHING =
  /\b(?:rul\w+ out|eliminat\w+|exclud\w+|discard\w*|reject\w*|examine|consider|look at|check) (?:\w+ )?(?:option|choice|\()/i;
/** As in "The one that is not a mammal is (B)", where the "not" casts no doubt on the answer. */
const DEFINITION =
  /^the (?!.*\b(?:if|whether|either|but)\b)(?!(?:wrong|incorrect) (?:answer|option|choice))[^()]* is:? (?:option )?(\([A-Z]\).*|[A-Z]$)/i;

const letterIn = (match: string[]) => match.slice(1).find(Boolean)?.toUpperCase();

function namesAnother(leading: RegExpExecArray, rest: string): boolean {
  // In "(B) C", the C is the option's text.
  const isOptionText = leading[0].endsWith(")") && !rest.includes("(");
  const other = JOINED.exec(rest) ?? OFFERED.exec(rest) ?? (isOptionText ? null : ADJACENT.exec(rest));
  return other !== null && letterIn(other) !== letterIn(leading);
}

const optionKey = (option: string) => bare(option).toLowerCase().replace(/^the /, "").replaceAll(" ", "");

export function choiceKind(reference: string, findOptions: () => Options = () => new Map()): AnswerKind | undefined {
  const [, alone, labelled, optionText] = REFERENCE.exec(reference) ?? [];
  const expected = alone ?? labelled;
  if (!expected) return undefined;
  /** Spells a letter as the reference is spelt, so that a right answer's label equals the reference in a breakdown. */
  function spelt(letter = ""): string {
    if (!alone) return letter;
    return reference.replace(alone, alone === alone.toUpperCase() ? letter : letter.toLowerCase());
  }
  const right = spelt(expected.toUpperCase());

  /** The choice that is given by its option's text, without the letter. */
  function byText(text: string): string | undefined {
    if (text === "") return undefined;
    const key = optionKey(text);
    if (optionText !== undefined && key === optionKey(optionText)) return right;
    const [letter, ...others] = [...findOptions()].flatMap(([label, option]) =>
      optionKey(option) === key ? label : [],
    );
    return letter !== undefined && others.length === 0 ? spelt(letter) : undefined;
  }

  function read(written: string): string | undefined {
    const text = bare(written);
    const leading = LEADING.exec(text);
    const meant = leading?.[0] === text ? undefined : byText(text);
    if (meant !== undefined || !leading) return meant;
    const rest = text.slice(leading[0].length);
    if (REJECTED.test(rest)) return undefined;
    return namesAnother(leading, rest) || LISTED.test(written) ? text : spelt(letterIn(leading));
  }

  function search(sentence: string, isStated: boolean): string | undefined {
    const text = bare(sentence);
    // Straight after "the answer is", B is the choice even before a noun.
    const claim = isStated && /^[B-HJ-Z] /.test(text) ? text.replace(" ", ") ") : DEFINITION.exec(text)?.[1];
    if (claim !== undefined) return read(claim);
    const letters = new Set([...text.matchAll(NAMED)].map(letterIn));
    const [ownWords = ""] = text.split(/\([A-Z]\) (?!is\b)/);
    if (DOUBT.test(ownWords) || WEIGHING.test(ownWords) || letters.size > 1) return undefined;
    if (OFFERED.test(text.replace(/^.*?\b[A-Z]\)?(?= or\b)/, ""))) return undefined;
    if (letters.size === 1) return spelt([...letters][0]);
    return read(soleEmphasis(sentence) ?? "") ?? byText(/ (?:is|are):? (.+)$/.exec(text)?.[1] ?? "");
  }

  return { description: `the choice ${expected}`, read, search, isRight: (answer) => answer === right };
}
