/** Answers that are one of two opposite words. */
import { bare } from "../math/notation.ts";
import type { AnswerKind } from "./kind.ts";
import { ALTERNATIVE, DOUBT, soleEmphasis, withoutOptionLetter } from "./sentences.ts";

const pairsOf = (text: string) => text.split(" ").map((pair) => pair.split("/"));

/** In "not True or False is False", only the last word is an answer. */
const EXPRESSION =
  /(?:(?:not|and|or|true|false|[()]) ?){2,200}(?<=(?:true|false|\)) )(?=is |evaluates |simplifies |=)/gi;
const plain = (text: string) => withoutOptionLetter(bare(text)).replaceAll(EXPRESSION, "it ");

/** Within a family, each pair says the same as the others. */
const FAMILIES = [
  pairsOf(
    "yes/no true/false ja/nein oui/non sí/no sim/não да/нет evet/hayır wahr/falsch vrai/faux verdadero/falso " +
      "是/否 是的/不是 はい/いいえ 예/아니요 네/아니오 हाँ/नहीं نعم/لا",
  ),
  pairsOf("valid/invalid"),
].map((pairs) => {
  const word = `(?:(not) (?:\\w+ly )?)?(${pairs.flat().join("|")})`;
  // "No one knows" does not start with a no.
  const end = String.raw`(?=$|[.,;:!。、)"]| [-—(]| (?:because|since|as|it|he|she|they|the|this|that|i)\b)`;
  return {
    pairs,
    leading: new RegExp(`^["(]?${word}(?:${end}|(?<=yes) )`, "iu"),
    hedge: new RegExp(String.raw`^${word}(?: ?[/,] ?| and |\b.*(?:${ALTERNATIVE}|actually) )${word}(?=$|[.,;:])`, "iu"),
    named: new RegExp(
      String.raw`(?:\b(?:is|are|be|to|say|it's)|[:=]) (?:\w+ly |therefore |indeed )?"?${word}${end}`,
      "giu",
    ),
  };
});

export function yesNoKind(reference: string): AnswerKind | undefined {
  const expected = reference.toLowerCase();
  const family = FAMILIES.find(({ pairs }) => pairs.flat().includes(expected));
  const pair = family?.pairs.find((words) => words.includes(expected));
  if (!family || !pair) return undefined;
  const { pairs, leading, hedge, named } = family;

  /** Uses the reference's words and capitals, so that a right answer's label equals it in a breakdown. */
  function spelt([, negation, word = ""]: string[]): string {
    const isYes = pairs.some(([yes]) => yes === word.toLowerCase()) === (negation === undefined);
    const said = pair?.[isYes ? 0 : 1] ?? "";
    if (reference === expected) return said;
    return reference === reference.toUpperCase() ? said.toUpperCase() : said.charAt(0).toUpperCase() + said.slice(1);
  }
  const right = spelt(leading.exec(reference) ?? []);

  function read(written: string): string | undefined {
    const text = plain(written);
    const match = leading.exec(text);
    return hedge.test(text) ? text : match ? spelt(match) : undefined;
  }

  function search(sentence: string): string | undefined {
    const text = plain(sentence);
    const [answer, ...others] = new Set([...text.matchAll(named)].map(spelt));
    if (others.length > 0 || DOUBT.test(text.replaceAll(named, "")) || / or\b/.test(text)) return undefined;
    return answer ?? read(soleEmphasis(sentence) ?? "");
  }

  return { description: `"${pair.join('" or "')}": ${expected}`, read, search, isRight: (answer) => answer === right };
}
