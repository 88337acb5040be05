import { IconDatabase } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { AssetList } from "../assets/asset-list.tsx";
import { DatasetsDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { formatCount } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { useListVariables } from "../ui/searchable-table.tsx";
import { Empty } from "../ui/states.tsx";
import { UploadDialog } from "./upload-dialog.tsx";

export default function DatasetsPage() {
  const read = useRead({
    query: DatasetsDocument,
    variables: { projectId: useProjectId(), ...useListVariables() },
  });
  const create = (
    <CreateButton label="Upload dataset">
      <UploadDialog />
    </CreateButton>
  );
  const empty = (
    <Empty title="No datasets yet" icon={IconDatabase}>
      Upload a CSV or JSONL file with one test case a row: its inputs, and the answer that you expect.
    </Empty>
  );
  return (
    <Page
      title="Datasets"
      description="The test cases that candidates and outside pipelines are run on."
      actions={create}
    >
      <AssetList
        label="Datasets"
        path="/datasets"
        read={read}
        empty={empty}
        columns={[
          { title: "Examples", kind: "number", cell: (dataset) => formatCount(dataset.latestVersion.exampleCount) },
          { title: "Experiments", kind: "number", cell: (dataset) => formatCount(dataset.experimentCount) },
        ]}
      />
    </Page>
  );
}
