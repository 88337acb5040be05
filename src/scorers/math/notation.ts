/** Takes the differences of script, typography and markup out of a text. */
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}

/** ASCII digits, signs and spaces, in place of any script's. */
function inPlainCharacters(text: string): string {
  if (!/[^\t-~]/.test(text)) return text;
  return text
    .replaceAll(/[¼-¾⅐-⅞]/g, " $&")
    .replaceAll(/[⁻⁰¹²³⁴-⁹]+/g, "^{$&}")
    .replaceAll(/(?<=\d)[₀-₉]+/g, "_{$&}")
    .replaceAll("，", ", ")
    .normalize("NFKC")
    .replaceAll(/[\p{Nd}--\d]/gv, asciiDigit)
    .replaceAll(/[\u2010-\u2013\u2212]/g, "-")
    .replaceAll(/[\u200B\u200E\u200F\u2060\uFEFF]/g, "")
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[“”„«»「」]/g, '"')
    .replaceAll("⁄", "/")
    .replaceAll("٫", ".")
    .replaceAll("٬", ",");
}

const STYLE = String.raw`\\(?:text(?:bf|it|rm|normal|sf|tt)?|math(?:rm|bf|it|sf)|mbox|bm|boldsymbol|boxed|operatorname|underline)\s?`;
const STYLED = new RegExp(String.raw`${STYLE}\{((?:[^{}]|\^\{-?\d\})*)\}`, "g");
const STYLE_OF_A_GROUP = new RegExp(String.raw`${STYLE}(?=\{)`, "g");

/** As in "25 m2" and "9.8 m/s2". */
const POWER_ON_THE_LINE = /[23](?<=\d ?(?:[a-zA-Z]{1,3}\/)?(?:[cdkm]?m|ft|m\/s).)(?![\w^]|[.,]\d)/g;

/** What a reader would see, once Markdown's emphasis and LaTeX's delimiters, fonts and spacing are drawn. */
export function withoutMarkup(text: string): string {
  return inPlainCharacters(text)
    .replaceAll(/(?<=^[^*]{0,100}[\w)])\*\*(?=[\d(][^*]{0,100}$)/g, "^")
    .replaceAll(/(?<![$\w\\])(?:US|AU?|CA?|NZ|HK|R)(?=\\?\$\d)/g, "")
    .replaceAll(/\*\*|__|`|\\?\$|(?<!\\)\\[()[\]]|<\/?(?:b|strong|em|i|u)>/g, "")
    .replaceAll(/(?<=\d)(?:\{, ?\}|,\\! ?|\\,)(?=\d{3}(?!\d))/g, "")
    .replaceAll("{,}", ",")
    .replaceAll(
      /\\(?:left|right|[bB]igg?[lr]?|displaystyle|rm|bf|[lL]arge)(?![a-zA-Z])|\\!|\\(?:text)?color\{\w+\}/g,
      "",
    )
    .replaceAll(/(?<!\\)\\[,;: ]|\\q?quad|~/g, " ")
    .replaceAll(/\\[dtc]frac/g, "\\frac")
    .replaceAll(/\\(?=[%#_&])(?<!\\\\)/g, "")
    .replaceAll(STYLED, " $1")
    .replaceAll(STYLED, " $1")
    .replaceAll(STYLE_OF_A_GROUP, "")
    .replaceAll(/\s+/g, " ")
    .replaceAll(POWER_ON_THE_LINE, "^$&")
    .trim();
}

const DECORATION = /[\p{Emoji_Presentation}✔✓]\uFE0F?/gu;

/** An answer without its markup, the quotes and emoji around it and the stop after it. */
export function bare(text: string): string {
  const withoutStop = (part: string) => part.replace(/(?<=.)[\s.,;:。।]{1,20}$/, "");
  const plain = withoutStop(withoutMarkup(/[\p{L}\d]/u.test(text) ? text.replaceAll(DECORATION, "") : text));
  return withoutStop(/^(["'*_])((?:(?!\1).)+)\1$/.exec(plain)?.[2] ?? plain).trim();
}
