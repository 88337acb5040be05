/** A stop ends no sentence after an initial or an abbreviation, or where the next one offers an alternative. */
const END =
  /\n|(?<=[。！？।])|(?<=(?<!\\)[.!?][*"”]{0,3})(?<!(?:^|[\s(.*])(?:[A-Z]|St|Mt|Dr|Mrs?|Ms|Jr|Sr|vs|Inc|Rs|approx|sq|cu|fl|[a-z]\.[a-z])\.\**) (?!Or\b)/;

/** Mathematics that is set on lines of its own belongs to the sentence before it. */
const DISPLAYED = /\s{0,4}(\\\[|\$\$)\s{0,8}([^]{1,500}?)\s{0,8}(\\\]|\$\$)/g;

export function sentencesOf(text: string): string[] {
  return text
    .replaceAll(
      DISPLAYED,
      (_all, open: string, formula: string, close: string) => ` ${open}${formula.replaceAll("\n", " ")}${close}`,
    )
    .split(END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export function firstSentence(text: string): string {
  return (text.split(END, 1)[0] ?? "").trim();
}

/** Words with which a sentence does not commit to what it names. */
export const UNSURE =
  /\b(?:cannot|neither|nor|unknown|unclear|unsure|not sure|unable|impossible|wrong|incorrect|maybe|perhaps|might|whether|either|wait)\b|(?:can't|n't (?:think|know))\b|\?$|不是|不对/i;

/** `UNSURE`, and the words that deny an answer or make it conditional. */
export const DOUBT = new RegExp(String.raw`${UNSURE.source}|\b(?:not|never|none|could|if)\b|n't\b`, "i");

/** As in "(B) Paris", where the reference is the option's text. */
export const withoutOptionLetter = (text: string) => text.replace(/^\(?[A-J]\) (?=\S)/, "");

/** "Or", and what else brings in a second candidate. */
export const ALTERNATIVE = String.raw`(?:(?<!\p{L})(?:or|oder|ou|o|или|maybe|perhaps|possibly|alternatively|(?:could|might|may) (?:also )?be)(?!\p{L})|或者?|还是|または)`;

/** The one part in bold, if there is just one. A label such as "**Total:**" is none. */
export function soleEmphasis(sentence: string): string | undefined {
  const parts = [...sentence.matchAll(/\*\*([^*]+)\*\*/g)].map(([, part = ""]) => part);
  const [only, ...others] = parts.filter((part) => !part.endsWith(":"));
  return others.length === 0 ? only : undefined;
}

/** What a statement says before it starts to explain. */
export function beforeReasons(text: string): string {
  return (
    text.split(
      /,? (?:because|since|which|where)\b|, (?:as|so|not|i\.e)\b|(?: [-—]|(?<=\p{L}):) (?=\p{L}{2})| \((?=[^()]*[\p{L}\d][^()]*\)\.?$)/u,
    )[0] ?? ""
  );
}
