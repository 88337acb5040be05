import { Text } from "@mantine/core";
import { IconScale } from "@tabler/icons-react";
import { mutate, useRead } from "../api/operations.ts";
import { endpointColumns } from "../endpoints/endpoint-columns.tsx";
import { toTest } from "../endpoints/endpoint-values.ts";
import {
  DeleteEvaluationProviderDocument,
  EvaluationProvidersDocument,
  UpdateEvaluationProviderDocument,
  type EvaluationProviderFragment,
} from "../generated/graphql.ts";
import { formatPricing } from "../models/pricing.tsx";
import { useProjectId } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import type { Column } from "../ui/data-table.tsx";
import { labelOf } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { LoadedTable } from "../ui/paged-table.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useCursor } from "../ui/url-state.ts";
import { CreateProviderDialog, EditProviderDialog, testEvaluationProvider } from "./evaluation-provider-dialog.tsx";
import { MetricsButton } from "./provider-details.tsx";

const PARTICULAR: Column<EvaluationProviderFragment>[] = [
  {
    title: "Type",
    cell: ({ type, model, pricing }) => (
      <>
        {labelOf(type)}
        <Text size="xs" c="dimmed">
          {model}
        </Text>
        {pricing && (
          <Text size="xs" c="dimmed" textWrap="nowrap">
            {formatPricing(pricing)}
          </Text>
        )}
      </>
    ),
  },
  { title: "Metrics", cell: (provider) => <MetricsButton provider={provider} /> },
];

function test(saved: EvaluationProviderFragment) {
  const { type, runtime, model } = saved;
  const metrics = saved.metrics.map(({ name, scorer, options }) => ({ name, scorer, options }));
  const address = runtime && { runtimeId: runtime.id, baseUrl: null, secretRef: null };
  return testEvaluationProvider({ ...toTest(saved), ...address, type, model, metrics });
}

const COLUMNS = endpointColumns(PARTICULAR, {
  setEnabled: ({ id }, enabled) => mutate(UpdateEvaluationProviderDocument, { input: { id, enabled } }),
  test,
  deletion: DeleteEvaluationProviderDocument,
  copier: (provider) => <CreateProviderDialog original={provider} />,
  editor: (provider) => <EditProviderDialog provider={provider} />,
});

export default function EvaluationProvidersPage() {
  const read = useRead({
    query: EvaluationProvidersDocument,
    variables: { projectId: useProjectId(), after: useCursor() },
  });
  const create = (
    <CreateButton label="New provider">
      <CreateProviderDialog />
    </CreateButton>
  );
  const empty = (
    <Empty title="No evaluation providers yet" icon={IconScale}>
      Built-in metrics need no key. An LLM judge, or a scoring service of your own, can rate what they cannot.
    </Empty>
  );
  return (
    <Page title="Evaluation providers" description="Sets of metrics, and what scores them." actions={create}>
      <Section isFlush>
        <LoadedTable read={read} label="Evaluation providers" columns={COLUMNS} empty={empty} />
      </Section>
    </Page>
  );
}
