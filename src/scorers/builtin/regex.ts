import { toText } from "../../base/json.ts";
import { textSchema } from "../../base/validate.ts";
import { compilePattern } from "../pattern.ts";
import { flag } from "../shared-options.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";

export const regex = defineScorer(
  "1 if the pattern matches anywhere in the reply.",
  {
    pattern: textSchema.min(1).max(4000).describe("A regular expression in RE2 syntax. Anchor it with ^ and $."),
    ignoreCase: flag(false, "Treat capital and small letters alike."),
  },
  ({ pattern, ignoreCase }) => {
    const compiled = compilePattern(pattern, ignoreCase);
    return () => ({
      score(prediction) {
        const text = toText(prediction);
        // Some models end every reply with a line break, and RE2's $ does not match before one.
        return scored(Number(compiled.test(text) || (text.endsWith("\n") && compiled.test(text.trimEnd()))));
      },
    });
  },
);
