import { Button, Group, Stack, Text } from "@mantine/core";
import { mutate } from "../api/operations.ts";
import type { Upload } from "../datasets/upload.ts";
import { ApplyStudyDocument, StartStudyDocument, type RunPlanFragment } from "../generated/graphql.ts";
import { RunPlan } from "../studies/run-plan.tsx";
import { useFormFailure } from "../ui/failure.tsx";
import { formatCost, plural } from "../ui/format.ts";
import { Problems } from "../ui/states.tsx";
import { useTask } from "../ui/use-task.ts";
import { withBudgetLeft } from "./budget.ts";
import { saveStudyFile } from "./study-file.ts";
import { toTrialSpec, TRIAL_SIZE } from "./trial.tsx";
import { toWholeSpec, type Spec } from "./values.ts";

/** A set-up that the server has accepted. It refuses a key given in place of a reference, so this is safe to save. */
export interface Planned {
  spec: Spec;
  source: Upload;
  versionId: string;
  plan: RunPlanFragment;
  /** Left out where a try would be the whole study, or where the plan has problems. */
  trialPlan?: RunPlanFragment;
}

interface LaunchProps extends Planned {
  /** Nothing else starts during a try, because its unfinished calls could not be reused and would be paid for twice. */
  isTrying: boolean;
  triedIds: string[];
  onTry: (studyId: string) => void;
  onRun: (studyId: string) => void;
}

function describeTrial({ modelInvocationCount, estimatedCost }: RunPlanFragment): string {
  const cost = estimatedCost === null ? "" : `, for about ${formatCost(estimatedCost)}`;
  return `A try makes ${plural(modelInvocationCount, "model call")}${cost}. The whole study reuses its answers.`;
}

/** The plan, and what can be done with it. */
export function Launch({ spec, source, versionId, plan, trialPlan, isTrying, triedIds, onTry, onRun }: LaunchProps) {
  const failure = useFormFailure();
  const [isPending, run] = useTask(failure.show);
  const isHeld = plan.problems.length > 0 || isTrying || isPending;
  const canTry = plan.datasetItemCount > TRIAL_SIZE;
  const mayTry = !isHeld && trialPlan?.problems.length === 0;

  function start(complete: (spec: Spec, versionId: string) => object, onStarted: (studyId: string) => void) {
    failure.clear();
    run(async () => {
      const input = { projectId: source.projectId, spec: complete(await withBudgetLeft(spec, triedIds), versionId) };
      const { applyStudy } = await mutate(ApplyStudyDocument, { input });
      await mutate(StartStudyDocument, { input: { id: applyStudy.study.id } });
      onStarted(applyStudy.study.id);
    });
  }

  return (
    <Stack gap="sm">
      <RunPlan plan={plan} mayShrink isPromptShown />
      {trialPlan && <Text c="dimmed">{describeTrial(trialPlan)}</Text>}
      <Problems isWarning title="It cannot be tried first" messages={trialPlan?.problems ?? []} />
      <Group gap="xs">
        {canTry && (
          <Button variant="default" disabled={!mayTry} onClick={() => start(toTrialSpec, onTry)}>
            Try on {TRIAL_SIZE} examples
          </Button>
        )}
        <Button disabled={isHeld} onClick={() => start(toWholeSpec, onRun)}>
          Run on {plural(plan.datasetItemCount, "example")}
        </Button>
        <Button variant="default" onClick={() => run(async () => saveStudyFile(spec, source))}>
          Save as a study file
        </Button>
      </Group>
    </Stack>
  );
}
