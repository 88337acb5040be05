/** Numbers that are written out in English. */
const SMALL = (
  "zero one two three four five six seven eight nine ten " +
  "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = ["thousand", "million", "billion"];
const PARTS = "half third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const anyOf = (words: string[]) => `(?:${words.join("|")})\\b`;
const UNDER_100 = `(?:${anyOf(TENS)}(?:[ -]${anyOf(SMALL.slice(1, 10))})?|${anyOf(SMALL)})`;
const UNDER_1000 = `${UNDER_100}(?: hundred\\b(?:(?: and)? ${UNDER_100})?)?`;
const WHOLE = `${UNDER_1000}(?: ${anyOf(SCALES)}(?:(?:,| and)? ${UNDER_1000})?){0,3}`;
const NUMBER = new RegExp(`\\b(${WHOLE})(?:[ -](${PARTS.join("|")})s?\\b)?`, "gi");
const HALVES = new RegExp(`\\b(?:(${UNDER_1000}) and a half\\b|half a(?= ${anyOf(SCALES)}))( ${anyOf(SCALES)})?`, "gi");

function wholeNumber(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/\W+/)) {
    if (SMALL.includes(word)) group += SMALL.indexOf(word);
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (word === "hundred") group *= 100;
    else if (SCALES.includes(word)) [total, group] = [total + group * 1000 ** (1 + SCALES.indexOf(word)), 0];
  }
  return total + group;
}

/** "Two hundred and five" becomes 205, and "two thirds" 2/3. */
export function withDigits(text: string): string {
  const withoutHalves = text.replaceAll(HALVES, (_all, whole?: string, scale?: string) =>
    String((wholeNumber(whole ?? "") + 0.5) * wholeNumber(`one${scale ?? ""}`)),
  );
  return withoutHalves.replaceAll(NUMBER, (_all, whole: string, part?: string) =>
    part ? `${wholeNumber(whole)}/${2 + PARTS.indexOf(part.toLowerCase())}` : String(wholeNumber(whole)),
  );
}

/** As in "the two are equal", "no one knows" and "one gets x". */
const NO_COUNT = new RegExp(
  String.raw`\b(?:no|the|this|that|these|those|which|each|any|every) ${UNDER_100}|\bone of\b|` +
    String.raw`(?<!\b(?:is|be|has|have|only|just|exactly|and) |ty[ -])\bone (?!hundred|and a half|${anyOf([...SCALES, ...PARTS])})\w`,
  "i",
);

/** As `withDigits`, for prose. Beside digits, a number in words is a circumstance: "in two days she has 18". */
export const withCountsInDigits = (text: string) => (/\d/.test(text) || NO_COUNT.test(text) ? text : withDigits(text));
