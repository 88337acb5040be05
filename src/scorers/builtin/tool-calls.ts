import { z } from "zod";
import { isJsonObject, toText, type Json } from "../../base/json.ts";
import type { ExampleContent, ToolCall } from "../../base/shapes.ts";
import { clipText } from "../../formats/clip.ts";
import { readToolCall } from "../../formats/tools.ts";
import { asJson, jsonIn } from "../json-in-text.ts";
import { flag, referenceOption } from "../shared-options.ts";
import { referenceOf, ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";

/** A list of calls, one call, or a message with `tool_calls`. Null for anything else. */
function callsIn(value: Json | undefined): ToolCall[] | null {
  if (value === undefined) return null;
  const list = isJsonObject(value) && "tool_calls" in value ? (value["tool_calls"] ?? []) : value;
  const calls = (Array.isArray(list) ? list : [list]).map(readToolCall);
  return calls.every((call) => call !== null) ? calls : null;
}

const UNREADABLE = 'The reply\'s calls cannot be read. Give only calls, each as {"name": ..., "arguments": {...}}.';

function hasCalls(value: Json | undefined): boolean {
  const isCall = (item: Json) =>
    isJsonObject(item) && (readToolCall(item) !== null || ("name" in item && "parameters" in item));
  return (isJsonObject(value) && "tool_calls" in value) || [value ?? []].flat().some(isCall);
}

function expectedCalls(example: ExampleContent, path: string | undefined): ToolCall[] {
  const { output } = example;
  const isWhole = path === undefined && isJsonObject(output) && ("tool_calls" in output || "name" in output);
  const calls = callsIn(isWhole ? output : asJson(referenceOf(example, path)));
  if (calls) return calls;
  throw new ScoringError(
    'The reference is no list of calls. Give [{"name": ..., "arguments": {...}}], or [] for none.',
  );
}

const quote = (value: Json) => clipText(JSON.stringify(value), 200);

/** How `given` first differs from `expected`, or null. `mayAdd` lets it have more keys, at this level only. */
function differenceAt(path: string, expected: Json, given: Json, mayAdd = false): string | null {
  const wrong = () => `${path ? `argument ${path} is` : "the arguments are"} ${quote(given)}, not ${quote(expected)}`;
  const bothLists = Array.isArray(expected) && Array.isArray(given) && expected.length === given.length;
  if (!bothLists && !(isJsonObject(expected) && isJsonObject(given))) {
    return JSON.stringify(expected) === JSON.stringify(given) ? null : wrong();
  }
  const [wanted, found] = [expected, given].map((value) => new Map(Object.entries(value as Record<string, Json>)));
  const pathTo = (key: string) => (path ? `${path}.${key}` : key);
  for (const [key, value] of wanted ?? []) {
    const other = found?.get(key);
    const difference =
      other === undefined ? `argument ${pathTo(key)} is missing` : differenceAt(pathTo(key), value, other);
    if (difference) return difference;
  }
  const added = mayAdd ? undefined : found?.keys().find((key) => !wanted?.has(key));
  return added === undefined ? null : `argument ${pathTo(added)} was not expected`;
}

type Difference = (expected: ToolCall, given: ToolCall) => string | null;

/**
 * The calls that are left over once as many as possible are paired, by augmenting paths. Where arguments may be a
 * subset, pairing each with its first match could leave over a call that has a partner.
 */
function unpaired(expected: ToolCall[], given: ToolCall[], differ: Difference) {
  const partners = new Map<ToolCall, ToolCall>();
  function pair(wanted: ToolCall, tried: Set<ToolCall>): boolean {
    return given.some((call) => {
      if (tried.has(call) || differ(wanted, call) !== null) return false;
      tried.add(call);
      const rival = partners.get(call);
      if (rival && !pair(rival, tried)) return false;
      partners.set(call, wanted);
      return true;
    });
  }
  const missing = expected.filter((wanted) => !pair(wanted, new Set()));
  return { missing, surplus: given.filter((call) => !partners.has(call)) };
}

const describe = (call: ToolCall) => `${clipText(call.name, 200)}(${clipText(toText(call.arguments), 200)})`;

function faultOf(expected: ToolCall[], given: ToolCall[], differ: Difference, ordered: boolean): string | null {
  const {
    missing: [lacking],
    surplus,
  } = unpaired(expected, given, differ);
  if (lacking) {
    const near = surplus.find(({ name }) => name === lacking.name);
    if (near) return `In the call of ${lacking.name}, ${differ(lacking, near)}.`;
    return `${describe(lacking)} was not called${surplus[0] ? `; ${describe(surplus[0])} was` : ""}.`;
  }
  if (surplus[0]) return `${describe(surplus[0])} was called, and not expected.`;
  const at = ordered ? expected.findIndex((wanted, index) => differ(wanted, given[index] ?? wanted) !== null) : -1;
  const due = expected[at];
  return due ? `The order is wrong: call ${at + 1} should be ${describe(due)}.` : null;
}

export const toolCallMatch = defineScorer(
  "1 if the reply makes exactly the reference's tool calls, with the same arguments. An empty list means no call.",
  {
    ...referenceOption,
    ordered: flag(false, "Whether the calls must come in the reference's order."),
    arguments: z
      .enum(["exact", "subset", "ignore"])
      .default("exact")
      .describe("subset: a call may have more arguments than the reference. ignore: only the names count."),
  },
  (options) => (example) => {
    const expected = expectedCalls(example, options.reference);
    const differ: Difference = (wanted, call) => {
      if (wanted.name !== call.name) return "the name differs";
      if (options.arguments === "ignore") return null;
      return differenceAt("", wanted.arguments, call.arguments, options.arguments === "subset");
    };
    return {
      reading: expected.length === 0 ? "no call" : expected.map(describe).join(", "),
      score(prediction) {
        const reply = jsonIn(prediction);
        const given = callsIn(reply);
        // Taken for no call, it would be right wherever none is expected.
        if (!given && hasCalls(reply)) return scored(0, { explanation: UNREADABLE });
        const explanation = faultOf(expected, given ?? [], differ, options.ordered);
        return explanation === null ? scored(1) : scored(0, { explanation });
      },
    };
  },
);
