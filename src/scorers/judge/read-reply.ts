import { isJsonObject, tryParseJson, type JsonObject } from "../../base/json.ts";
import type { Verdict } from "../../base/shapes.ts";
import { readVerdict, unscored } from "../verdict.ts";

const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g;
/** A verdict comes last, and the search for one among prose can take time that is quadratic in the length. */
const SEARCHED_CHARACTERS = 10_000;

function verdictsIn(candidates: string[]): JsonObject[] {
  return candidates
    .map(tryParseJson)
    .filter(isJsonObject)
    .filter((object) => "score" in object || "label" in object);
}

/** Reads JSON alone, in a code fence or among prose. Words are never searched: "incorrect" contains "correct". */
export function readJudgeReply(reply: string, labels: [string, string]): Verdict {
  // Local reasoning models think aloud first, and small ones break lines inside JSON strings.
  const spoken = tryParseJson(reply) === undefined ? reply.replace(/^[^]*<\/think>/, "") : reply;
  const text = spoken.replaceAll(/[\r\n\t]/g, " ");
  const outermost = verdictsIn([text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)]);
  const found =
    outermost.length > 0 ? outermost : verdictsIn(text.slice(-SEARCHED_CHARACTERS).match(FLAT_OBJECT) ?? []);
  const verdicts = found.map((object) => readVerdict(object, reply, labels));
  const last = verdicts.at(-1);
  if (!last) return unscored("The judge's reply holds no verdict. A stronger judge keeps to the format.", reply);
  // One of them may be quoted from the very answer that is being judged.
  const isAgreed = verdicts.every(({ score }) => score === last.score);
  return isAgreed ? last : unscored("The judge's reply holds several verdicts that differ.", reply);
}
