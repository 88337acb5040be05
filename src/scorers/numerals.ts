/** A reference that is a number has no spelling, so the reply's spelling must not count either. */
import { parseJson, toText, type Json } from "../base/json.ts";

/** A number with a fraction or an exponent, but no part of 4.0.1. It starts after the leading zeros of 1,000.50. */
const SPELLED = /(?<![\d.])(0{0,100}?)((?:0|[1-9]\d{0,100})(?=[.e])(?:\.\d{1,100})?(?:e[+-]?\d{1,3})?)(?!\.?\d)/gi;

/** The reply's text. Where the reference is a number, each of its numbers is written as that one is: 10.50 as 10.5. */
export function textBeside(reference: Json | undefined, reply: Json): string {
  const text = toText(reply);
  if (typeof reference !== "number") return text;
  return text.replaceAll(SPELLED, (_, zeros: string, numeral: string) => zeros + toText(parseJson(numeral)));
}
