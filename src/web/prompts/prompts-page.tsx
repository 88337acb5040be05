import { IconMessage } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { AssetList } from "../assets/asset-list.tsx";
import { PromptsDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { Page } from "../ui/page.tsx";
import { useListVariables } from "../ui/searchable-table.tsx";
import { Empty } from "../ui/states.tsx";
import { PromptDialog } from "./prompt-dialog.tsx";

export default function PromptsPage() {
  const read = useRead({
    query: PromptsDocument,
    variables: { projectId: useProjectId(), ...useListVariables() },
  });
  const create = (
    <CreateButton label="New prompt">
      <PromptDialog />
    </CreateButton>
  );
  const empty = (
    <Empty title="No prompts yet" icon={IconMessage}>
      {"Write the messages to send, with placeholders such as {{question}} for a dataset's columns."}
    </Empty>
  );
  return (
    <Page title="Prompts" description="Chat templates that are filled from each example's input." actions={create}>
      <AssetList
        label="Prompts"
        path="/prompts"
        read={read}
        empty={empty}
        columns={[{ title: "Variables", cell: (prompt) => prompt.latestVersion.variables.join(", ") }]}
      />
    </Page>
  );
}
