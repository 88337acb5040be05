import { RE2JS, RE2JSException } from "re2js";
import { toText } from "../../base/json.ts";
import { textSchema } from "../../base/validate.ts";
import { flag, ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";
import { timeLimited } from "./time-limit.ts";

/** RE2 matches in linear time, whatever the pattern. */
export function compilePattern(pattern: string, ignoreCase = false): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern), ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new ScoringError(`${error.message}. Patterns use RE2 syntax, which has no lookaround or backreferences.`);
  }
}

export const regex = defineScorer(
  "1 if the pattern matches anywhere in the reply.",
  {
    pattern: textSchema.min(1).max(4000).describe("A regular expression in RE2 syntax. Anchor it with ^ and $."),
    ignoreCase: flag(false, "Treat capital and small letters alike."),
  },
  ({ pattern, ignoreCase }) => {
    const matches = timeLimited("pattern", () => {
      const compiled = compilePattern(pattern, ignoreCase);
      return (text: string) => compiled.test(text);
    });
    // A pattern that does not compile fails here, when it is saved.
    matches("");
    return () => (prediction) => {
      const text = toText(prediction);
      // Some models end every reply with a line break, and RE2's $ does not match before one.
      return scored(Number(matches(text) || (text.endsWith("\n") && matches(text.trimEnd()))));
    };
  },
);
