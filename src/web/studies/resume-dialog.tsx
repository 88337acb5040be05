import { Checkbox, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { mutate, useRead } from "../api/operations.ts";
import { ResumePlanDocument, ResumeStudyDocument, type StudyFragment } from "../generated/graphql.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { Figures } from "../ui/facts.tsx";
import { formatCost, formatCount } from "../ui/format.ts";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, readNumber, type NumberField } from "../ui/numbers.ts";
import { Problems } from "../ui/states.tsx";

export function ResumeDialog({ study }: { study: StudyFragment }) {
  const { id, options, endReason } = study;
  const form = useForm<{ retryFailed: boolean; budget: NumberField }>({
    initialValues: { retryFailed: true, budget: options?.maxCostUsd ?? "" },
  });
  const { retryFailed, budget } = form.values;
  const cap = readNumber(budget, { min: 0 }).number || null;
  const [maxCostUsd] = useDebouncedValue(cap, 250);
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
      <NumberInput
        label="Budget in US dollars"
        placeholder={typeof options?.maxCostUsd === "number" ? "As before" : "No cap"}
        description={`For the whole study. Spent so far: ${formatCost(study.progress.costUsd)}.`}
        min={0}
        {...form.getInputProps("budget")}
        data-path="maxCostUsd"
      />
    </FormDialog>
  );
}
