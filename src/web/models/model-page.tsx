import { SimpleGrid } from "@mantine/core";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { useChosenVersion, Versions } from "../assets/versions.tsx";
import { ModelDocument, type ModelFragment, type ModelVersionFragment } from "../generated/graphql.ts";
import { ManageButtons } from "../manage/manage-buttons.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { Facts, Subsection } from "../ui/facts.tsx";
import { formatPrice } from "../ui/format.ts";
import { LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Muted } from "../ui/text.tsx";
import { modelColumns } from "./model-columns.ts";
import { ModelDialog } from "./model-dialog.tsx";
import { formatRange, PARAMETERS } from "./parameters.ts";
import { PRICES } from "./pricing.tsx";

function Model({ model }: { model: ModelFragment }) {
  const versions = nodesOf(model.versions);
  const chosen = useChosenVersion(versions, model.latestVersion.id);
  if (!chosen) return null;
  const { pricing, capabilities } = chosen;
  const create = (
    <CreateButton label="New version">
      <ModelDialog model={model} original={chosen} />
    </CreateButton>
  );
  return (
    <Page
      title={model.name}
      parents={[{ label: "Models", href: "/models" }]}
      actions={
        <>
          <ManageButtons list="models" subject={model} />
          {create}
        </>
      }
    >
      <Section title={`Version ${chosen.number}`} note={chosen.providerModelId}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Subsection title="Parameters">
            <Facts facts={PARAMETERS.map(({ name, label }) => [label, formatRange(capabilities[name])])} />
          </Subsection>
          <Subsection title="Prices per million tokens">
            {pricing ? (
              <Facts facts={PRICES.map(({ name, label }) => [label, formatPrice(pricing[name])])} />
            ) : (
              <Muted>Unknown, and so are the costs of its runs. A new version can give them.</Muted>
            )}
          </Subsection>
        </SimpleGrid>
      </Section>
      <Versions
        versions={versions}
        path={paths.model(model.id)}
        chosen={chosen}
        columns={modelColumns((version: ModelVersionFragment) => version)}
      />
    </Page>
  );
}

export default function ModelPage({ id }: { id: string }) {
  const read = useRead({ query: ModelDocument, variables: { id } });
  return (
    <LoadedNode read={read} type="Model">
      {(model) => <Model model={model} />}
    </LoadedNode>
  );
}
