import { Checkbox, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { mutate, useRead } from "../api/operations.ts";
import { ResumePlanDocument, ResumeStudyDocument, type StudyFragment } from "../generated/graphql.ts";
import { BudgetInput, plannedCapIn } from "../ui/budget.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { Figures } from "../ui/facts.tsx";
import { TYPING_PAUSE_MS } from "../ui/fields.tsx";
import { formatCost, formatCount } from "../ui/format.ts";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";
import { Problems } from "../ui/states.tsx";

export function ResumeDialog({ study }: { study: StudyFragment }) {
  const { id, options, endReason } = study;
  const form = useForm<{ retryFailed: boolean; budget: NumberField }>({
    initialValues: { retryFailed: true, budget: options?.maxCostUsd ?? "" },
  });
  const { retryFailed, budget } = form.values;
  const cap = plannedCapIn(budget);
  const [maxCostUsd] = useDebouncedValue(cap, TYPING_PAUSE_MS);
  const read = useRead({
    query: ResumePlanDocument,
    variables: { id, retryFailed, maxCostUsd },
    requestPolicy: "network-only",
  });
  const plan = isType(read.data?.node, "Study") ? read.data.node.resumePlan : null;
  const atMost = options?.earlyStopping || options?.reuseOutputs || cap ? "At most" : undefined;
  const resume = () => mutate(ResumeStudyDocument, { input: { id, retryFailed, maxCostUsd: numberIn(budget) } });
  return (
    <FormDialog
      title="Resume the study"
      submitLabel="Resume"
      isDisabled={!read.isCurrent || cap !== maxCostUsd || plan?.problems.length !== 0}
      onSubmit={resume}
    >
      <Problems isWarning messages={[endReason]} />
      <LoadedNode read={read} type="Study">
        {() =>
          plan && (
            <>
              <Figures
                figures={[
                  { label: "Candidates", value: formatCount(plan.candidateCount), note: "With work left" },
                  { label: "Model calls", value: formatCount(plan.modelInvocationCount), note: atMost },
                  { label: "Evaluator calls", value: formatCount(plan.evaluatorCallCount), note: atMost },
                  {
                    label: "Further cost",
                    value: formatCost(plan.estimatedCost),
                    note: plan.estimatedCost === null ? "Unknown" : "Estimated",
                  },
                ]}
              />
              <Problems title="Fix this before resuming" messages={plan.problems} />
            </>
          )
        }
      </LoadedNode>
      <Text>
        Everything that is missing will run, except for candidates that were stopped early. No successful call is paid
        for twice.
      </Text>
      <Checkbox label="Retry failed calls and scores" {...form.getInputProps("retryFailed", { type: "checkbox" })} />
      <BudgetInput
        placeholder={typeof options?.maxCostUsd === "number" ? "As before" : undefined}
        description={`For the whole study. Spent so far: ${formatCost(study.progress.costUsd)}.`}
        {...form.getInputProps("budget")}
      />
    </FormDialog>
  );
}
