const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
// The lengths are bounded because an unbroken run of megabytes would overflow the stack.
const WORD = new RegExp(String.raw`${UNSPACED}|\d{1,100}\.\d{1,100}|[[\p{L}\p{M}\p{N}]--${UNSPACED}]{1,1000}`, "gv");
const INNER_MARK = /['’]|(?<=\d),(?=\d{3})/g;

/** Lower-case words without punctuation. In a script that is written without spaces, each character is a word. */
export function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().replaceAll(INNER_MARK, "").match(WORD) ?? [];
}
