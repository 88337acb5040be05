/** Dates as people write them. */
const MONTHS = "january february march april may june july august september october november december".split(" ");

const MONTH = `(?:${MONTHS.join("|")})`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:1\d|20)\d\d`;
const BEFORE_YEAR = new RegExp(
  String.raw`\b(?:${DAY} (?:of )?${MONTH}|${MONTH} ${DAY}),? (?=${YEAR}\b|\d+ (?:BC|AD))`,
  "gi",
);

/** Where a number is asked for, "3 October 1990" offers the year. */
export const withYearsAlone = (text: string) => text.replaceAll(BEFORE_YEAR, "");

const ONLY_A_YEAR = new RegExp(`^${YEAR}$`);
export const isYear = (text: string) => ONLY_A_YEAR.test(text);

const IN_A_NAME = new RegExp(
  String.raw`(?<=\p{Lu}\p{Ll}{1,20}) \d{1,3}\b(?=.{0,200}\b(?:in|on) [^.]{0,30}\b${YEAR}\b)(?![.,:]\d)`,
  "gu",
);

/** Where a year is asked for, "Apollo 11 landed in 1969" offers no 11. */
export const withoutNumbersInNames = (text: string) => text.replaceAll(IN_A_NAME, "");

/** Year, month and day. A named month needs only one of the others. With slashes, the month is first wherever it can be. */
export function dateIn(text: string): string | undefined {
  const parts = text.replace(/^the |(?<=\d)(?:st|nd|rd|th)\b/g, "").split(/ of |[ /-]/);
  const named = parts.map((part) => (part.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(part)) + 1));
  const [a = 0, b = 0, c = 0] = parts.map((part, at) => named[at] || Number(part));
  if (parts.length === 2 && named.filter(Boolean).length === 1 && a + b > 0) {
    return named[0] ? `${MONTHS[a - 1]} ${b}` : `${MONTHS[b - 1]} ${a}`;
  }
  const isDayFirst = Boolean(named[1]) || a > 12;
  const [year, month, day] = a > 999 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
  return parts.length === 3 && year > 999 && month <= 12 && day <= 31 ? `${year}-${month}-${day}` : undefined;
}
