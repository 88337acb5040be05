/** What can be told from a column's name. */
const REFERENCE_NAME = /^(answer|expected(answer|output)?|groundtruth|ideal|label|outputs?|reference|target)$/;
const OTHER_USUAL_NAME = /^(context|externalid|id|inputs?|prompt|query|question|text)$/;
/** These say what a column holds, but are also everyday words, so they are less sure a sign than a usual name. */
const NAMING_WORDS = new Set(
  `category city class code comment content country date description instruction intent language message name note
  number price rating reply request response result score sentence source status summary task title topic translation
  type url value word`.split(/\s+/),
);

const plain = (name: string) => name.toLowerCase().replaceAll(/[\s_-]/g, "");

export const isReferenceName = (name: string) => REFERENCE_NAME.test(plain(name));

export const isUsualName = (name: string) => isReferenceName(name) || OTHER_USUAL_NAME.test(plain(name));

/** Whether it ends as names often do, or starts so: `Customer message`, `Date of birth`. */
export function hasNamingWord(cell: string): boolean {
  const words = cell.toLowerCase().split(/[\s_]+/);
  const head = (words[1] === "of" ? words[0] : words.at(-1)) ?? "";
  return [head, head.replace(/s$/, "")].some((word) => isUsualName(word) || NAMING_WORDS.has(word));
}
