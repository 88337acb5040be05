import type { BoxProps } from "@mantine/core";
import type { PromptContentFragment } from "../generated/graphql.ts";
import { labelOf } from "../ui/format.ts";
import { toText } from "../ui/json.ts";
import { TextBlock } from "../ui/text.tsx";
import { WordDiff } from "../ui/word-diff.tsx";

/** Leaves out whichever the prompt lacks. */
export function toolsAndSchemaOf({ tools, responseSchema }: PromptContentFragment): [label: string, text: string][] {
  const parts = Object.entries({ Tools: tools, "Response schema": responseSchema });
  return parts.filter(([, value]) => value !== null).map(([label, value]) => [label, toText(value, 2)]);
}

function textOf(prompt: PromptContentFragment): string {
  const parts = [...prompt.messages.map(({ role, content }) => [labelOf(role), content]), ...toolsAndSchemaOf(prompt)];
  return parts.map(([label, text]) => `[${label}]\n${text}`).join("\n\n");
}

/** Shows nothing where the two are the same. */
export function PromptDiff({
  before,
  after,
  ...block
}: BoxProps & { label: string; before: PromptContentFragment; after: PromptContentFragment }) {
  if (textOf(before) === textOf(after)) return null;
  return (
    <TextBlock {...block}>
      <WordDiff before={textOf(before)} after={textOf(after)} />
    </TextBlock>
  );
}
