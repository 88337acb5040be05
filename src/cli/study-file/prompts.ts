import { existsSync } from "node:fs";
import type { PromptMessage } from "../../base/shapes.ts";
import type { StudyDefinition } from "./schema.ts";
import { besideSource, blame, readSmallFile, type Path, type Source } from "./source.ts";

export interface Prompt {
  name: string;
  path: Path;
  messages: PromptMessage[];
}

/** So that a misspelt path is an error, and is never sent to a model as if it were the prompt. */
const LOOKS_LIKE_A_PATH = /^[^\s{]*(\/|\.\w+$)[^\s{]*$|^[^\n{]+\.(txt|md|prompt)$/;

async function readPromptFile(source: Source, path: Path, file: string): Promise<string> {
  const text = await blame(source, path, () => readSmallFile(besideSource(source, file)));
  // Editors end a file with a line break of their own accord.
  return text.replace(/\n$/, "");
}

async function readMessages(source: Source, path: Path, entry: StudyDefinition["prompts"][string]) {
  if (typeof entry === "string") {
    const isFile = LOOKS_LIKE_A_PATH.test(entry) || existsSync(besideSource(source, entry));
    return [{ role: "USER" as const, content: isFile ? await readPromptFile(source, path, entry) : entry }];
  }
  return Promise.all(
    entry.map(async ({ role, content, file }, index) => {
      if (content !== undefined && !file) return { role, content };
      if (content === undefined && file) return { role, content: await readPromptFile(source, [...path, index], file) };
      throw source.mistake([...path, index], "Give either content or file.");
    }),
  );
}

export function readPrompts(source: Source, entries: StudyDefinition["prompts"]): Promise<Prompt[]> {
  return Promise.all(
    Object.entries(entries).map(async ([name, entry]) => {
      const path = ["prompts", name];
      return { name, path, messages: await readMessages(source, path, entry) };
    }),
  );
}
