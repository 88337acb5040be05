/** Finds the field, line or tag in which a reply gives its class, apart from whatever stands beside it. */
import { isJsonObject, type Json } from "../../base/json.ts";
import { asJson, jsonIn } from "../json-in-text.ts";
import { unwrapped } from "../subject.ts";
import { CLASS_NOUN, CLASS_NOUNS } from "./class.ts";
import { withoutDigressions } from "./digressions.ts";
import { statementsIn } from "./statements.ts";
import { SECOND_THOUGHT } from "./unmarked.ts";

const NAMES = CLASS_NOUNS.map((nouns) => new RegExp(`^(?:${nouns})$`, "i"));
const LINE = new RegExp(
  String.raw`^[-#* ]{0,8}(?:(?:final|predicted) )?(${CLASS_NOUN})\*{0,2}:(?:\*\*(?=\s))?\s{0,4}([^\s*].*|\*\*.+)$`,
  "gim",
);
const TAG = new RegExp(String.raw`<(${CLASS_NOUN})>([^<]{1,400})</\1>`, "gi");

/** The part whose name comes first in `CLASS_NOUNS`. Undefined where two are tied. */
function surest<Value>(parts: readonly (readonly [name: string, value: Value])[]): Value | undefined {
  const ranks = NAMES.map((names) => parts.filter(([name]) => names.test(name)));
  const [part, ...others] = ranks.find((named) => named.length > 0) ?? [];
  return others.length === 0 ? part?.[1] : undefined;
}

export function classField(reply: Json): Json {
  const json = asJson(reply) ?? jsonIn(typeof reply === "string" ? withoutDigressions(reply) : reply);
  const sole = Array.isArray(json) && json.length === 1 ? json[0] : undefined;
  const holder = sole ?? json;
  return (isJsonObject(holder) ? surest(Object.entries(holder)) : undefined) ?? unwrapped(sole ?? reply);
}

/**
 * The class in a line such as "Label: spam" or a tag, in a `spokenText`. Undefined too where the text marks an answer
 * in another way, or changes its mind.
 */
export function classLine(text: string): string | undefined {
  const parts = [...text.matchAll(LINE), ...text.matchAll(TAG)];
  const line = surest(parts.map(([, name = "", value = ""]) => [name, value.trim()] as const));
  if (line === undefined || statementsIn(text).length > 0) return undefined;
  return SECOND_THOUGHT.test(text.slice(text.indexOf(line) + line.length)) ? undefined : line;
}
