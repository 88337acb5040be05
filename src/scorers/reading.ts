/** The one step between a run's output and every scorer: reasoning is dropped, then `output` and `extract` apply. */
import { LRUCache } from "lru-cache";
import type { RE2JS } from "re2js";
import { toText, type Json, type JsonObject } from "../base/json.ts";
import { getOrCreate } from "../base/maps.ts";
import { valueAtPath } from "../formats/path.ts";
import { jsonIn } from "./json-in-text.ts";
import { compilePattern } from "./pattern.ts";
import { splitReasoning } from "./reasoning.ts";
import { isBlankText, unwrapped } from "./subject.ts";

export interface ReplyReading {
  /** All of the output but its reasoning. */
  reply: Json;
  /** The part that the options picked out. Undefined where there are no such options. */
  picked?: Json;
}

function lastMatch(pattern: RE2JS, text: string): string | undefined {
  const matcher = pattern.matcher(text);
  let found: string | undefined;
  // Of `a(x)|b(y)`, only one group takes part in a match; and `(.*)` also matches the nothing after the last line.
  const groups = pattern.groupCount() === 0 ? [0] : Array.from({ length: pattern.groupCount() }, (_, at) => at + 1);
  while (matcher.find()) {
    if (matcher.group(0)) found = groups.map((group) => matcher.group(group)).find((part) => part !== null);
  }
  return found;
}

const extractors = new LRUCache<string, RE2JS>({ max: 1000 });

/** Throws a `ScoringError` for a pattern that does not compile. */
export function extractorOf({ extract }: JsonObject) {
  if (typeof extract !== "string") return undefined;
  return getOrCreate(extractors, extract, () => compilePattern(extract));
}

/** What a metric with these options scores, or why the reply holds nothing for it. */
export function readReply(options: JsonObject, output: Json): ReplyReading | { lack: string } {
  const { reasoning, reply } = splitReasoning(output);
  if (isBlankText(reply))
    return { lack: reasoning ? "The reply holds reasoning, and no answer." : "The reply is empty." };

  let picked: Json | undefined;
  if (typeof options["output"] === "string") {
    const json = jsonIn(reply);
    if (json === undefined) return { lack: "The reply is not JSON." };
    picked = valueAtPath(json, options["output"]);
    if (picked === undefined) return { lack: "The reply has nothing at options.output." };
  }
  const extract = extractorOf(options);
  if (extract) {
    picked = lastMatch(extract, toText(picked === undefined ? unwrapped(reply) : picked));
    if (picked === undefined || isBlankText(picked)) return { lack: "Nothing in the reply matches options.extract." };
  }
  return { reply, picked };
}

export const predictionOf = ({ reply, picked }: ReplyReading): Json => (picked === undefined ? reply : picked);
