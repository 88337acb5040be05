/** Dates as people write them. */
const MONTHS = "january february march april may june july august september october november december".split(" ");

const MONTH = `(?:${MONTHS.join("|")})`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const BEFORE_YEAR = new RegExp(
  String.raw`\b(?:${DAY} (?:of )?${MONTH}|${MONTH} ${DAY}),? (?=(?:1\d|20)\d\d\b|\d+ (?:BC|AD))`,
  "gi",
);

/** Where a number is asked for, "3 October 1990" offers the year. */
export const withYearsAlone = (text: string) => text.replaceAll(BEFORE_YEAR, "");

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
