/** Finds the answer that a reply commits to. */
import { bare } from "../math/notation.ts";
import type { AnswerReader } from "./kind.ts";
import { DOUBT } from "./sentences.ts";
import { statementsIn } from "./statements.ts";
import { unmarkedAnswer, wordCount } from "./unmarked.ts";

const SHORT_REPLY = 200;

const FILLER =
  /^(?:(?:therefore|thus|then|indeed|simply|clearly|actually|definitely|still|(?:most )?likely|probably),? ){1,3}/i;
/** What is said about an answer, as in "the answer is correct". */
const REMARK =
  /^(?:correct|right|consistent|reasonable|confirmed|verified|unique|based on|supported|as follows|the same|derived|obtained|found|calculated|determined|independent|given|expected|required|rounded|expressed|in (?:the|simplest|lowest|\w+s$|terms)|let'?s|let me)\b/i;

/** The last answer that the text marks as one. Null where that is no answer, and undefined where nothing is marked. */
export function markedAnswer(text: string, reader: AnswerReader): string | null | undefined {
  const statements = statementsIn(text);
  const hasEnclosed = statements.some(({ isEnclosed }) => isEnclosed);
  const denied = new Set<string | undefined>();
  for (const { text: written, isEnclosed, mayBeWorking } of statements.reverse()) {
    const said = written.replace(FILLER, "");
    let answer = reader.read(written) ?? reader.read(said);
    if (answer === undefined && !isEnclosed) {
      const denial = /^\W{0,2}not\b\W{0,3} (.*)/i.exec(said)?.[1];
      if (denial) denied.add(reader.read(denial) ?? reader.search(denial, true));
      // After a box, "the answer is a fraction over 2" describes it.
      if (denial || mayBeWorking || REMARK.test(said) || (hasEnclosed && /^(?:an?|the) \S+ /.test(said))) continue;
    }
    answer ??= reader.search(said, true);
    if (answer !== undefined) return denied.has(answer) ? null : answer;
    // The reader found no answer here. A box, a word or two, or a doubt still replaces earlier answers, though a word
    // or two does not replace a box. Longer prose may only be about the answer, so the search goes on.
    if (isEnclosed || (wordCount(said) <= 2 && !hasEnclosed) || DOUBT.test(said)) return bare(said) || null;
  }
  return denied.size > 0 ? null : undefined;
}

/** The answer in a `spokenText`. Undefined where it commits to none. */
export function findAnswer(text: string, reader: AnswerReader): string | undefined {
  const marked = markedAnswer(text, reader);
  if (marked !== undefined) return marked ?? undefined;
  return unmarkedAnswer(text, reader) ?? ((text.length <= SHORT_REPLY && bare(text)) || undefined);
}
