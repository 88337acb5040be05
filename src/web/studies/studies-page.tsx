import { Select, Text } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import { StudiesDocument, type StudiesQuery, type StudyStatus } from "../generated/graphql.ts";
import { QuickStartButton } from "../quick-start/quick-start-button.tsx";
import { useProjectId } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import type { Column } from "../ui/data-table.tsx";
import { labelOf, optionsOf, UNKNOWN } from "../ui/format.ts";
import { NameLink } from "../ui/links.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { SearchableTable, useListVariables } from "../ui/searchable-table.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { useListParam } from "../ui/url-state.ts";
import { CreateStudyDialog } from "./create-study-dialog.tsx";
import { FirstSteps } from "./first-steps.tsx";
import { StudyBadges } from "./outcome.tsx";
import { RunningNow } from "./running-now.tsx";

const STATUSES: StudyStatus[] = ["DRAFT", "RUNNING", "COMPLETED", "FAILED", "CANCELLED", "ARCHIVED"];

const COLUMNS: Column<StudiesQuery["page"]["edges"][number]["node"]>[] = [
  {
    title: "Name",
    kind: "prose",
    width: "55%",
    cell: (study) => (
      <>
        <NameLink href={paths.study(study.id)}>{study.name}</NameLink>
        <Text size="xs" c="dimmed" lineClamp={1}>
          {study.objective}
        </Text>
      </>
    ),
  },
  { title: "Status", cell: (study) => <StudyBadges study={study} /> },
  { title: "Owner", cell: (study) => study.owner ?? UNKNOWN },
  { title: "Last change", cell: (study) => <Time value={study.updatedAt} /> },
];

export default function StudiesPage() {
  const projectId = useProjectId();
  const [chosen, choose] = useListParam("status");
  const status = STATUSES.find((known) => known === chosen) ?? null;
  const read = useRead({ query: StudiesDocument, variables: { projectId, status, ...useListVariables() } });
  const actions = (
    <>
      <Select
        aria-label="Status"
        w={170}
        data={[{ value: "", label: "All but archived" }, ...optionsOf(STATUSES)]}
        value={status ?? ""}
        onChange={choose}
      />
      <QuickStartButton variant="default" />
      <CreateButton label="Create study">
        <CreateStudyDialog />
      </CreateButton>
    </>
  );
  const empty = status ? (
    <Empty title={`No ${labelOf(status).toLowerCase()} studies`}>Choose another status to see the rest.</Empty>
  ) : (
    <FirstSteps />
  );
  return (
    <Page
      title="Studies"
      description="Each asks which prompt, model or setting does better on one dataset."
      actions={actions}
    >
      <RunningNow key={projectId} />
      <Section isFlush>
        <Loaded read={read}>
          {({ page }) => (
            <SearchableTable page={page} isCurrent={read.isCurrent} label="Studies" columns={COLUMNS} empty={empty} />
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
