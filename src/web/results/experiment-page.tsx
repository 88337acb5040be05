import { Alert, Button } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { Link } from "wouter";
import { useRead } from "../api/operations.ts";
import { ExperimentDocument, type ExperimentFragment } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Facts, metadataFacts } from "../ui/facts.tsx";
import { formatCount } from "../ui/format.ts";
import { LineageButton, TextLink, VersionLink } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { experimentParents, paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { ExperimentStatus } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { ExperimentActions } from "./experiment-actions.tsx";
import { HaltReason } from "./halt.tsx";
import { Results } from "./results.tsx";
import { ScoringJobs } from "./scoring-jobs.tsx";
import { describeSelection } from "../datasets/selection.tsx";

const ExperimentGate = deferred(() => import("../gate/experiment-gate.tsx"));

function Experiment({ experiment }: { experiment: ExperimentFragment }) {
  const { id, datasetVersion, candidate, scoringJobs, progress } = experiment;
  const { dataset } = datasetVersion;
  const [params, change] = useUrlState();
  const isGated = params.has("gate");
  const actions = (
    <>
      <Needs role="EDITOR">
        <ExperimentActions experiment={experiment} />
      </Needs>
      <LineageButton id={id} />
      <Button variant="default" aria-expanded={isGated} onClick={() => change({ gate: isGated ? null : "1" })}>
        Gate
      </Button>
      <Button component={Link} href={`${paths.dataset(dataset.id, "experiments")}?picked=${id}`} variant="default">
        Compare with…
      </Button>
    </>
  );
  return (
    <Page
      title={experiment.name}
      parents={experimentParents(dataset)}
      badge={<ExperimentStatus status={progress.status} isPartial={experiment.isPartial} />}
      description={experiment.description}
      actions={actions}
    >
      {progress.failureReason && (
        <Alert color={progress.status === "ERROR" ? "red" : "yellow"} icon={<IconAlertTriangle size={18} />} p="sm">
          <HaltReason experiment={experiment} />
        </Alert>
      )}
      <Section>
        <Facts
          isInline
          facts={[
            ["Experiment", `#${experiment.sequenceNumber}`],
            [
              "Run by",
              candidate ? (
                <TextLink href={paths.study(candidate.study.id)}>{candidate.study.name}</TextLink>
              ) : (
                "An outside pipeline"
              ),
            ],
            ["Dataset", <VersionLink key="dataset" version={datasetVersion} />],
            ["Runs on", experiment.selection && describeSelection(experiment.selection)],
            ["Executed", `${formatCount(progress.executedCount)} of ${formatCount(progress.totalCount)}`],
            ["Evaluated", candidate && formatCount(progress.evaluatedCount)],
            ["Created", <Time key="created" value={experiment.createdAt} />],
            ...metadataFacts(experiment.metadata),
          ]}
        />
      </Section>
      {isGated && <ExperimentGate id={id} />}
      <ScoringJobs jobs={scoringJobs} />
      <Results experimentId={id} />
    </Page>
  );
}

export default function ExperimentPage({ id }: { id: string }) {
  const read = useRead({ query: ExperimentDocument, variables: { id } });
  return (
    <LoadedNode read={read} type="Experiment">
      {(experiment) => <Experiment experiment={experiment} />}
    </LoadedNode>
  );
}
