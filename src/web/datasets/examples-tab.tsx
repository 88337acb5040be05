import { Badge, Button } from "@mantine/core";
import { useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { PromoteButtons, useChosenVersion } from "../assets/versions.tsx";
import {
  ExamplesDocument,
  MatchCountDocument,
  type DatasetFragment,
  type DatasetVersionFragment,
  type ListedExampleFragment as ExampleFragment,
} from "../generated/graphql.ts";
import { useHasRole } from "../shell/session.tsx";
import type { Column } from "../ui/data-table.tsx";
import { ExportMenu } from "../ui/export-menu.tsx";
import { formatCount, plural } from "../ui/format.ts";
import { fieldOf } from "../ui/json.ts";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { OpenButton } from "../ui/open-button.tsx";
import { useOrder } from "../ui/order-select.tsx";
import { PagedTable } from "../ui/paged-table.tsx";
import { idColumn } from "../ui/searchable-table.tsx";
import { Section, Separator } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { useCursor, useUrlState } from "../ui/url-state.ts";
import { Excerpt } from "../ui/value.tsx";
import { kindOf } from "./change-columns.tsx";
import { ExampleDrawer, NewExampleDrawer } from "./example-drawer.tsx";
import { EXAMPLE_ORDERS, ExampleSearch } from "./example-search.tsx";
import { usePendingEdits, type PendingEdit } from "./pending-edits.ts";
import { VersionSelect } from "./version-select.tsx";

const TITLE_SUFFIXES = [
  { part: "input", suffix: "" },
  { part: "output", suffix: " (reference)" },
  { part: "metadata", suffix: " (metadata)" },
] as const;
/** A part with more fields than this gets one column for them all. */
const MAX_COLUMNS = 4;

function columnsOf(
  { columns }: DatasetVersionFragment,
  open: (example: ExampleFragment) => void,
): Column<ExampleFragment>[] {
  const shown = TITLE_SUFFIXES.flatMap(({ part, suffix }) => {
    const names = columns[part];
    if (names.length > MAX_COLUMNS || (part === "input" && names.length === 0))
      return {
        title: names.length > 0 ? `${names.length} fields${suffix}` : "Input",
        valueOf: (example: ExampleFragment) => example.revision[part],
      };
    return names.map((name) => ({
      title: name + suffix,
      valueOf: (example: ExampleFragment) => fieldOf(example.revision[part], name),
    }));
  });
  return shown.map(({ title, valueOf }, index) => ({
    title,
    kind: "prose",
    cell(example) {
      const excerpt = <Excerpt value={valueOf(example)} lines={3} />;
      return index === 0 ? <OpenButton onClick={() => open(example)}>{excerpt}</OpenButton> : excerpt;
    },
  }));
}

function useMatching({ id }: DatasetVersionFragment) {
  const [params] = useUrlState();
  return { id, split: params.get("split"), filter: params.get("filter"), search: params.get("search") };
}

function EditBadge({ edit }: { edit?: PendingEdit }) {
  return edit ? <Badge variant="default">{kindOf(edit)}</Badge> : null;
}

interface ExamplesProps {
  dataset: DatasetFragment;
  version: DatasetVersionFragment;
  isEditable: boolean;
}

function Examples({ dataset, version, isEditable }: ExamplesProps) {
  const [params, change] = useUrlState();
  const pending = usePendingEdits();
  const variables = { ...useMatching(version), sort: useOrder(EXAMPLE_ORDERS).sort, after: params.get("after") };
  const read = useRead({ query: ExamplesDocument, variables });
  const open = (example: ExampleFragment) => change({ example: example.id });
  const close = () => change({ example: null });
  const examples = isType(read.data?.node, "DatasetVersion") ? nodesOf(read.data.node.examples) : [];
  const opened = examples.find(({ id }) => id === params.get("example"));

  const editOf = (example: ExampleFragment) => (isEditable ? pending.find(dataset.id, example) : undefined);
  function asEdited(node: ExampleFragment): ExampleFragment {
    const after = editOf(node)?.after;
    return after ? { ...node, revision: after, splits: after.splits } : node;
  }
  const columns = columnsOf(version, open);
  if (version.splits.length > 0)
    columns.push({ title: "Splits", kind: "label", cell: ({ splits }) => splits.join(", ") });
  columns.push(idColumn(({ id, externalId }) => externalId ?? id));
  if (examples.some(editOf)) {
    columns.push({
      title: "Unsaved",
      kind: "label",
      width: 110,
      cell: (example) => <EditBadge edit={editOf(example)} />,
    });
  }
  return (
    <>
      <LoadedNode read={read} type="DatasetVersion">
        {({ examples: page }) => (
          <PagedTable
            label="Examples"
            page={{ ...page, edges: examples.map((node) => ({ node: asEdited(node) })) }}
            isCurrent={read.isCurrent}
            columns={columns}
            onRowClick={open}
            empty={<Empty title="No example matches" />}
          />
        )}
      </LoadedNode>
      {opened && (
        <ExampleDrawer key={opened.id} dataset={dataset} example={opened} isEditable={isEditable} onClose={close} />
      )}
      {isEditable && params.get("example") === "new" && <NewExampleDrawer dataset={dataset} onClose={close} />}
    </>
  );
}

function useTitle(version: DatasetVersionFragment): string {
  const variables = useMatching(version);
  const isNarrowed = Boolean(variables.split ?? variables.filter ?? variables.search);
  const { data, isCurrent } = useRead({ query: MatchCountDocument, variables, pause: !isNarrowed });
  const whole = plural(version.exampleCount, "example");
  return isNarrowed && isCurrent && isType(data?.node, "DatasetVersion")
    ? `${formatCount(data.node.matchCount)} of ${whole}`
    : whole;
}

function VersionExamples({ dataset, version }: Omit<ExamplesProps, "isEditable">) {
  const [, change] = useUrlState();
  const isEditable = useHasRole("EDITOR") && version.id === dataset.latestVersion.id && version.status !== "ARCHIVED";
  const actions = (
    <>
      <StatusBadge status={version.status} />
      <PromoteButtons version={version} size="xs" canFreeze />
      <VersionSelect label="Version" param="version" versions={nodesOf(dataset.versions)} value={version.id} />
      {isEditable && (
        <Button size="xs" variant="default" onClick={() => change({ example: "new" })}>
          Add an example
        </Button>
      )}
      <ExportMenu path={`/datasets/versions/${version.id}`} narrowedBy={["filter", "split", "search"]} />
    </>
  );
  const note =
    version.id === dataset.latestVersion.id
      ? version.status === "DRAFT" && "Freeze or activate this version to use it in a study"
      : `Version ${dataset.latestVersion.number} is the current one`;
  return (
    <Section title={useTitle(version)} note={note} actions={actions} isFlush>
      <ExampleSearch splits={version.splits} />
      <Separator />
      <Examples dataset={dataset} version={version} isEditable={isEditable} />
    </Section>
  );
}

export function ExamplesTab({ dataset }: { dataset: DatasetFragment }) {
  // A cursor is valid in one version only, so a newly saved version is shown only once the user is on the first page.
  const isPaging = useCursor() !== null;
  const [currentId, setCurrentId] = useState(dataset.latestVersion.id);
  if (!isPaging && currentId !== dataset.latestVersion.id) setCurrentId(dataset.latestVersion.id);
  const version = useChosenVersion(nodesOf(dataset.versions), currentId);
  return version ? <VersionExamples key={version.id} dataset={dataset} version={version} /> : null;
}
