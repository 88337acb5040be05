import type { ChatMessage, ExampleContent } from "../../../base/shapes.ts";
import { checkPrompt } from "../../../formats/prompt-check.ts";
import type { CandidateSetup } from "../setups.ts";

export interface RenderedPrompt {
  candidateNames: string[];
  messages: ChatMessage[];
}

/** Each of the study's prompts that has messages, and that the example can fill. */
export function renderPrompts(example: ExampleContent, setups: readonly CandidateSetup[]): RenderedPrompt[] {
  return [...Map.groupBy(setups, ({ prompt }) => prompt.id).values()].flatMap((same) => {
    const [first] = same;
    const messages = first && checkPrompt(first.prompt, first.candidate.parameters).inspect(example)?.messages;
    return messages?.length ? { candidateNames: same.map(({ candidate }) => candidate.name), messages } : [];
  });
}
