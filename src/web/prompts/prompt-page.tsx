import { Stack } from "@mantine/core";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { useChosenVersion, Versions } from "../assets/versions.tsx";
import { PromptDocument, type PromptFragment } from "../generated/graphql.ts";
import { ManageButtons } from "../manage/manage-buttons.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { TextBlock } from "../ui/text.tsx";
import { Messages } from "../ui/value.tsx";
import { PromptDialog } from "./prompt-dialog.tsx";
import { PromptDiff, toolsAndSchemaOf } from "./prompt-diff.tsx";

function Prompt({ prompt }: { prompt: PromptFragment }) {
  const versions = nodesOf(prompt.versions);
  const chosen = useChosenVersion(versions, prompt.latestVersion.id);
  if (!chosen) return null;
  const previous = versions[versions.indexOf(chosen) + 1];
  const create = (
    <CreateButton label="New version">
      <PromptDialog prompt={prompt} from={chosen} />
    </CreateButton>
  );
  return (
    <Page
      title={prompt.name}
      parents={[{ label: "Prompts", href: "/prompts" }]}
      actions={
        <>
          <ManageButtons list="prompts" subject={prompt} />
          {create}
        </>
      }
    >
      <Section title={`Version ${chosen.number}`}>
        <Stack>
          <Messages messages={chosen.messages} />
          {toolsAndSchemaOf(chosen).map(([label, text]) => (
            <TextBlock key={label} label={label}>
              {text}
            </TextBlock>
          ))}
          {previous && (
            <PromptDiff label={`Changes since version ${previous.number}`} before={previous} after={chosen} />
          )}
        </Stack>
      </Section>
      <Versions
        versions={versions}
        path={paths.prompt(prompt.id)}
        chosen={chosen}
        columns={[{ title: "Variables", cell: (version) => version.variables.join(", ") }]}
      />
    </Page>
  );
}

export default function PromptPage({ id }: { id: string }) {
  const read = useRead({ query: PromptDocument, variables: { id } });
  return (
    <LoadedNode read={read} type="Prompt">
      {(prompt) => <Prompt prompt={prompt} />}
    </LoadedNode>
  );
}
