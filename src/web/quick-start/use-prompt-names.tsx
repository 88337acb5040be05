import { useRef, useState } from "react";
import { findNamesake, NameQuestion, nameTaken } from "../assets/use-new-version.tsx";
import { useProjectId } from "../shell/session.tsx";
import type { PromptValues } from "./values.ts";

/** A study's prompt becomes the current version of any prompt that has its name, so the screen asks first. */
export function usePromptNames() {
  const projectId = useProjectId();
  const keyOf = (name: string) => `${projectId} ${name.trim()}`;
  /** For each name that is taken, whether the user has ticked its box. */
  const [answers, setAnswers] = useState(new Map<string, boolean>());
  /** These were free. A try takes them, which is no reason to ask. */
  const own = useRef(new Set<string>());
  const answer = (name: string, isConfirmed: boolean) => setAnswers(new Map(answers).set(keyOf(name), isConfirmed));

  async function confirm(prompts: PromptValues[]) {
    for (const [index, { name }] of prompts.entries()) {
      if (own.current.has(keyOf(name)) || answers.get(keyOf(name))) continue;
      if (await findNamesake("prompt", projectId, name.trim())) {
        answer(name, false);
        throw nameTaken("prompt", name.trim(), `prompts.${index}.name`);
      }
      own.current.add(keyOf(name));
    }
  }

  function questionAbout(name: string) {
    const isConfirmed = answers.get(keyOf(name));
    if (isConfirmed === undefined) return null;
    return <NameQuestion noun="prompt" isConfirmed={isConfirmed} onAnswer={(ticked) => answer(name, ticked)} />;
  }

  return { answers, confirm, questionAbout };
}
