/** Finds JSON in the text of a reply or a reference. */
import { createRequire } from "node:module";
import type { jsonrepair } from "jsonrepair";
import { tryParseJson, type Json } from "../base/json.ts";

/** Undefined for text that is not JSON. */
export function asJson(value: Json): Json | undefined {
  return typeof value === "string" ? tryParseJson(value) : value;
}

/** As `asJson`, but the JSON may stand in a code fence. Of several, the last counts. */
export function jsonIn(value: Json): Json | undefined {
  const whole = asJson(value);
  if (whole !== undefined || typeof value !== "string") return whole;
  const fenced = value.split("```", 200).filter((_part, index) => index % 2 === 1);
  const widest = value.slice(value.indexOf("```") + 3, Math.max(0, value.lastIndexOf("```")));
  return [widest, ...fenced]
    .map((code) => tryParseJson(code.replace(/^json\w?/i, "")))
    .findLast((json) => json !== undefined);
}

// Most JSON is whole, so the library is loaded when first needed.
const require = createRequire(import.meta.url);
const repair = (text: string) => (require("jsonrepair") as { jsonrepair: typeof jsonrepair }).jsonrepair(text);

/** Reads JSON that has single quotes, stray backslashes and the like. Undefined for text that is past mending. */
export function mendedJson(text: string): Json | undefined {
  try {
    return tryParseJson(text) ?? tryParseJson(repair(text));
  } catch {
    return undefined;
  }
}

/** A list, or a text that spells one as JSON or Python does. */
export function listIn(value: Json): Json[] | undefined {
  const text = typeof value === "string" ? value.trim() : "";
  const isPython = text.length < 100_000 && /^\[\s*['"]/.test(text) && /['"],?\s*\]$/.test(text);
  const list = isPython ? mendedJson(text) : text.startsWith("[") ? tryParseJson(text) : value;
  return Array.isArray(list) ? list : undefined;
}
