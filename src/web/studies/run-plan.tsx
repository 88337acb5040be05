import { Stack, Text } from "@mantine/core";
import type { RunPlanFragment } from "../generated/graphql.ts";
import { Disclosure, Figures } from "../ui/facts.tsx";
import { formatCost, formatCount, plural } from "../ui/format.ts";
import { Problems } from "../ui/states.tsx";
import { Muted } from "../ui/text.tsx";
import { Messages } from "../ui/value.tsx";

interface RunPlanProps {
  plan: RunPlanFragment;
  mayShrink: boolean;
  isPromptShown?: boolean;
}

export function RunPlan({ plan, mayShrink, isPromptShown }: RunPlanProps) {
  return (
    <>
      <Figures
        figures={[
          { label: "Candidates", value: formatCount(plan.candidateCount) },
          { label: "Examples", value: formatCount(plan.datasetItemCount) },
          {
            label: "Model calls",
            value: formatCount(plan.modelInvocationCount),
            note: mayShrink ? "At most" : undefined,
          },
          {
            label: "Evaluations",
            value: formatCount(plan.evaluationItemCount),
            note: plan.evaluatorCallCount > 0 ? plural(plan.evaluatorCallCount, "evaluator call") : undefined,
          },
          {
            label: "Cost",
            value: formatCost(plan.estimatedCost),
            note:
              plan.estimatedCost === null ? "Unknown" : plan.isCostAssumed ? "A guess: no earlier runs" : "Estimated",
          },
        ]}
      />
      <Problems
        title="Fix this before starting"
        messages={plan.problems.map((problem) => problem.replace(/^maxCostUsd:/, "Budget:"))}
      />
      {plan.renderedPrompts.length > 0 && (
        <Disclosure title="The first example, as it will be sent" isOpen={isPromptShown}>
          <Stack gap="xs">
            {plan.renderedPrompts.map(({ candidateNames, messages }) => (
              <div key={candidateNames[0]}>
                <Text size="xs" c="dimmed" mb={4} style={{ overflowWrap: "anywhere" }}>
                  {candidateNames.join(", ")}
                </Text>
                <Messages messages={messages} />
              </div>
            ))}
          </Stack>
        </Disclosure>
      )}
      {plan.referenceReadings.map(({ metricName, reading }) => (
        <Text key={metricName + reading} style={{ overflowWrap: "anywhere" }}>
          {metricName} <Muted>reads the first reference as</Muted> {reading}
        </Text>
      ))}
      {plan.judgePrompt && (
        <Disclosure title="What the judge will be asked">
          <Messages messages={plan.judgePrompt} />
        </Disclosure>
      )}
    </>
  );
}
