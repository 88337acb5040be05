import { IconCpu } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { AssetList } from "../assets/asset-list.tsx";
import { ModelsDocument, type ModelVersionFragment } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { Page } from "../ui/page.tsx";
import { useListVariables } from "../ui/searchable-table.tsx";
import { Empty } from "../ui/states.tsx";
import { modelColumns } from "./model-columns.ts";
import { ModelDialog } from "./model-dialog.tsx";

export default function ModelsPage() {
  const read = useRead({ query: ModelsDocument, variables: { projectId: useProjectId(), ...useListVariables() } });
  const create = (
    <CreateButton label="Register model">
      <ModelDialog />
    </CreateButton>
  );
  const empty = (
    <Empty title="No models yet" icon={IconCpu}>
      Register a hosted or local model, or your own pipeline. To try Assay without one, choose the Mock provider.
    </Empty>
  );
  return (
    <Page
      title="Models"
      description="What answers the prompts, with the parameters that it takes and its prices."
      actions={create}
    >
      <AssetList
        label="Models"
        path="/models"
        read={read}
        empty={empty}
        columns={modelColumns((model: { latestVersion: ModelVersionFragment }) => model.latestVersion)}
      />
    </Page>
  );
}
