import { Checkbox, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { mutate, useRead } from "../api/operations.ts";
import {
  DeleteExperimentDocument,
  EnabledEvaluationProvidersDocument,
  EvaluateExperimentDocument,
  type ExperimentFragment,
} from "../generated/graphql.ts";
import { BudgetInput } from "../ui/budget.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { plural } from "../ui/format.ts";
import { TextLink } from "../ui/links.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";
import { paths } from "../ui/paths.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";
import { isUnderWay } from "./scoring-jobs.tsx";

function ScoreDialog({ experiment }: { experiment: ExperimentFragment }) {
  const read = useRead({ query: EnabledEvaluationProvidersDocument, variables: { projectId: experiment.project.id } });
  const [chosen, setChosen] = useState<string[]>([]);
  const [budget, setBudget] = useState<NumberField>("");
  const input = { experimentId: experiment.id, evaluationProviderIds: chosen };
  return (
    <FormDialog
      title="Add scores"
      size="md"
      submitLabel="Score"
      isDisabled={chosen.length === 0}
      onSubmit={async () => mutate(EvaluateExperimentDocument, { input: { ...input, maxCostUsd: numberIn(budget) } })}
    >
      <Text>
        The stored outputs get the scores that they lack. Nothing is run again, but a judge's calls are paid for.
      </Text>
      <Loaded read={read}>
        {({ evaluationProviders }) =>
          evaluationProviders.edges.length === 0 ? (
            <TextLink href="/evaluation-providers">Create an evaluation provider first</TextLink>
          ) : (
            <Checkbox.Group label="Evaluation providers" value={chosen} onChange={setChosen}>
              <Stack gap="xs" mt={6}>
                {nodesOf(evaluationProviders).map(({ id, name, metrics }) => (
                  <Checkbox
                    key={id}
                    value={id}
                    label={name}
                    description={metrics.map((metric) => metric.name).join(", ")}
                  />
                ))}
              </Stack>
            </Checkbox.Group>
          )
        }
      </Loaded>
      <BudgetInput description="For these scores alone." value={budget} onChange={setBudget} />
    </FormDialog>
  );
}

function DeleteDialog({ experiment: { id, name, progress, datasetVersion } }: { experiment: ExperimentFragment }) {
  const navigate = useNavigateAfterSave();
  async function erase() {
    await mutate(DeleteExperimentDocument, { id });
    navigate(paths.dataset(datasetVersion.dataset.id, "experiments"), { replace: true });
  }
  return (
    <FormDialog title={`Delete ${name}?`} size="md" submitLabel="Delete" isDestructive onSubmit={erase}>
      <Text>This deletes {plural(progress.executedCount, "run")}, with all scores, and cannot be undone.</Text>
    </FormDialog>
  );
}

/** A study's experiment is its evidence, so only an outside pipeline's can be deleted. */
export function ExperimentActions({ experiment }: { experiment: ExperimentFragment }) {
  const { candidate, scoringJobs, progress } = experiment;
  const isBusy = scoringJobs.some(isUnderWay) || candidate?.study.status === "RUNNING";
  return (
    <>
      {!candidate && (
        <DialogButton label="Delete" variant="default">
          <DeleteDialog experiment={experiment} />
        </DialogButton>
      )}
      <DialogButton
        label="Add scores"
        variant="default"
        disabled={isBusy || progress.executedCount === progress.errorCount}
      >
        <ScoreDialog experiment={experiment} />
      </DialogButton>
    </>
  );
}
