import { useRef, useState, type ReactNode } from "react";
import { findNamesake, NameQuestion, nameTaken } from "../assets/use-new-version.tsx";
import { useProjectId } from "../shell/session.tsx";
import { modelNameOf, type ModelValues, type StudyValues } from "./values.ts";

interface Named {
  noun: "prompt" | "model";
  name: string;
}

export type QuestionAbout = (named: Named) => ReactNode;

/** A study's prompt or model becomes the current version of any that has its name, so the screen asks first. */
export function useAssetNames() {
  const projectId = useProjectId();
  const keyOf = ({ noun, name }: Named) => `${projectId} ${noun} ${name.trim()}`;
  /** For each name that is taken, whether the user has ticked its box. */
  const [answers, setAnswers] = useState(new Map<string, boolean>());
  /** These were free. A try takes them, which is no reason to ask. */
  const own = useRef(new Set<string>());
  const answer = (named: Named, isConfirmed: boolean) => setAnswers(new Map(answers).set(keyOf(named), isConfirmed));

  async function confirmOne(named: Named, path: string, model?: ModelValues) {
    if (own.current.has(keyOf(named)) || answers.get(keyOf(named))) return;
    const namesake = await findNamesake(named.noun, projectId, named.name.trim());
    if (!namesake) return void own.current.add(keyOf(named));
    // A model is named by its id unless the user says otherwise, so every later study finds its own model there.
    const current = "latestVersion" in namesake ? namesake.latestVersion : undefined;
    if (model && current?.provider === model.provider && current.providerModelId === model.model.trim()) return;
    answer(named, false);
    throw nameTaken(named.noun, named.name.trim(), path);
  }

  async function confirm({ prompts, models }: StudyValues) {
    for (const [at, { name }] of prompts.entries()) await confirmOne({ noun: "prompt", name }, `prompts.${at}.name`);
    for (const [at, model] of models.entries()) {
      await confirmOne({ noun: "model", name: modelNameOf(model) }, `models.${at}.name`, model);
    }
  }

  function questionAbout(named: Named) {
    const isConfirmed = answers.get(keyOf(named));
    if (isConfirmed === undefined) return null;
    return <NameQuestion noun={named.noun} isConfirmed={isConfirmed} onAnswer={(ticked) => answer(named, ticked)} />;
  }

  return { answers, confirm, questionAbout };
}
