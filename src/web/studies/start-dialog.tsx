import { Checkbox, Group, Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { mutate, refresh, useRead } from "../api/operations.ts";
import { RunPlanDocument, StartStudyDocument, type StudyOptionsFragment } from "../generated/graphql.ts";
import { BudgetInput, plannedCapIn } from "../ui/budget.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { FieldRow, TYPING_PAUSE_MS } from "../ui/fields.tsx";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, readNumber, type NumberField } from "../ui/numbers.ts";
import { paths } from "../ui/paths.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";
import { RunPlan } from "./run-plan.tsx";

const REPETITIONS = { min: 1, isWhole: true };

/** `defaults` are the options of the study's spec. Its cap and its early stopping can be changed here, but not removed. */
export function StartDialog({ studyId, defaults }: { studyId: string; defaults: StudyOptionsFragment | null }) {
  const navigate = useNavigateAfterSave();
  const rule = defaults?.earlyStopping;
  const numbers: Record<"repetitions" | "budget" | "alpha" | "tolerance", NumberField> = {
    repetitions: defaults?.repetitions ?? 1,
    budget: defaults?.maxCostUsd ?? "",
    alpha: rule?.alpha ?? 0.05,
    tolerance: rule?.tolerance ?? "",
  };
  const form = useForm({
    initialValues: {
      ...numbers,
      stopsEarly: Boolean(rule),
      stopWhenDecided: rule?.stopWhenDecided ?? false,
      reuseOutputs: defaults?.reuseOutputs ?? false,
    },
  });
  const { stopsEarly, stopWhenDecided, reuseOutputs, budget, alpha, tolerance } = form.values;
  const hasTolerance = readNumber(tolerance).number !== undefined;
  const cap = plannedCapIn(budget);
  const repetitions = readNumber(form.values.repetitions, REPETITIONS).number ?? 1;
  const [plannedRepetitions] = useDebouncedValue(repetitions, TYPING_PAUSE_MS);
  const [plannedCap] = useDebouncedValue(cap, TYPING_PAUSE_MS);
  const read = useRead({
    query: RunPlanDocument,
    variables: { id: studyId, repetitions: plannedRepetitions, maxCostUsd: plannedCap },
    requestPolicy: "network-only",
  });
  const plan =
    isType(read.data?.node, "Study") && read.isCurrent && repetitions === plannedRepetitions && cap === plannedCap
      ? read.data.node.runPlan
      : null;
  const checkbox = (name: string) => form.getInputProps(name, { type: "checkbox" });

  async function start() {
    const earlyStopping = stopsEarly
      ? { alpha: numberIn(alpha), stopWhenDecided, tolerance: numberIn(tolerance) }
      : null;
    const input = { id: studyId, repetitions, maxCostUsd: numberIn(budget), earlyStopping, reuseOutputs };
    // The server refuses a plan that is out of date, so the plan is read again after a refusal too.
    await mutate(StartStudyDocument, { input: { ...input, planChecksum: plan?.checksum } }).finally(refresh);
    navigate(paths.study(studyId));
  }

  return (
    <FormDialog
      title="Run plan"
      size="xl"
      submitLabel="Confirm and start"
      isDisabled={plan?.problems.length !== 0}
      onSubmit={start}
    >
      <LoadedNode read={read} type="Study">
        {(study) => <RunPlan plan={study.runPlan} mayShrink={stopsEarly || reuseOutputs || budget !== ""} />}
      </LoadedNode>
      <FieldRow>
        <NumberInput
          label="Repetitions"
          description="Runs of each example by each candidate."
          {...REPETITIONS}
          {...form.getInputProps("repetitions")}
        />
        <BudgetInput
          placeholder={defaults?.maxCostUsd?.toString()}
          description="Candidates and judges together."
          {...form.getInputProps("budget")}
        />
      </FieldRow>
      <Stack gap="sm" mt={4}>
        <Checkbox
          label="Reuse earlier outputs"
          description="Make no call whose result this project already holds."
          {...checkbox("reuseOutputs")}
        />
        <Checkbox
          label="Stop losers early"
          description="Drop a candidate as soon as another has clearly outscored it."
          disabled={Boolean(rule)}
          {...checkbox("stopsEarly")}
        />
        {stopsEarly && (
          <Group pl={32} grow align="flex-start">
            <Checkbox
              label="End once one candidate is left"
              description="The winner's score then rests on a sample."
              {...checkbox("stopWhenDecided")}
              checked={stopWhenDecided || hasTolerance}
              disabled={hasTolerance}
            />
            <NumberInput
              label="Tolerance"
              size="xs"
              placeholder="None"
              description="End once one is within this of the best score."
              min={0}
              max={0.5}
              {...form.getInputProps("tolerance")}
              data-path="earlyStopping.tolerance"
            />
            <NumberInput
              label="Alpha"
              size="xs"
              description="The risk of dropping an equally good candidate."
              min={0}
              max={0.5}
              {...form.getInputProps("alpha")}
              data-path="earlyStopping.alpha"
            />
          </Group>
        )}
      </Stack>
    </FormDialog>
  );
}
