/** Tells a model's thinking aloud from its reply. */
import { isJsonObject, orderedObject, type Json } from "../base/json.ts";
import { jsonIn } from "./json-in-text.ts";

/** How each family of models opens and closes its thinking. */
export const MARKS = [
  ...["think", "thinking", "thought", "reasoning", "scratchpad", "seed:think"].map((tag) => [`<${tag}>`, `</${tag}>`]),
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|START_THINKING|>", "<|END_THINKING|>"],
  ["<|channel|>analysis<|message|>", "<|channel|>final<|message|>"],
].map(([open = "", close = ""]) => {
  const patternOf = (mark: string) => new RegExp(mark.replaceAll(/[[\]|]/g, "\\$&"), "i");
  return { open: patternOf(open), close: patternOf(close) };
});
const ANY_MARK = new RegExp(MARKS.flatMap(({ open, close }) => [open.source, close.source]).join("|"), "i");
const MOST_BLOCKS = 100;

function leadingBlock(text: string, isFirst: boolean): { thought: string; rest: string } | undefined {
  const first = ANY_MARK.exec(text);
  if (!first) return undefined;
  const before = text.slice(0, first.index);
  const after = text.slice(first.index + first[0].length);
  const opened = MARKS.find(({ open }) => open.test(first[0]));
  // Some chat templates put the opening mark in the prompt, so a lone closing one ends reasoning, even where no reply
  // follows: a limit of tokens may have cut it there. Inside JSON, it is only quoted.
  if (!opened) return isFirst && jsonIn(text) === undefined ? { thought: before, rest: after } : undefined;
  if (before.trim() !== "") return undefined;
  const end = opened.close.exec(after);
  if (!end) return { thought: after, rest: "" };
  return { thought: after.slice(0, end.index), rest: after.slice(end.index + end[0].length) };
}

function withoutThoughts(text: string, thoughts: string[]): string {
  let rest = text;
  for (let count = 0; count < MOST_BLOCKS; count++) {
    const block = leadingBlock(rest, count === 0);
    if (!block) break;
    thoughts.push(block.thought.trim());
    rest = block.rest.trimStart();
  }
  return rest;
}

/** Reasoning leads a reply, or a text field of one. Where it never ends, it is all that there is. */
export function splitReasoning(output: Json): { reasoning: string | null; reply: Json } {
  const thoughts: string[] = [];
  const spoken = (value: Json) => (typeof value === "string" ? withoutThoughts(value, thoughts) : value);
  const reply = isJsonObject(output)
    ? orderedObject(Object.entries(output).map(([name, field]) => [name, spoken(field)]))
    : spoken(output);
  return { reasoning: thoughts.join("\n\n").trim() || null, reply };
}
