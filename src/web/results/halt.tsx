import { Group, Stack, Text } from "@mantine/core";
import type { HaltFragment } from "../generated/graphql.ts";
import { describeVersion, TextLink } from "../ui/links.tsx";

/** Links to the model or evaluation provider whose calls halted the experiment, and to its runtime connection. */
function causesOf({ progress: { status, haltedBy }, candidate }: HaltFragment) {
  if (status !== "ERROR" || !candidate) return [];
  const { runtime } = haltedBy ?? candidate;
  const model = describeVersion(candidate.modelVersion);
  return [
    haltedBy
      ? { label: `Evaluation provider ${haltedBy.name}`, href: "/evaluation-providers" }
      : { ...model, label: `Model ${model.label}` },
    ...(runtime ? [{ label: `Runtime connection ${runtime.name}`, href: "/runtimes" }] : []),
  ];
}

/** Why an experiment ended early, and where that is mended. */
export function HaltReason({ experiment }: { experiment: HaltFragment }) {
  const causes = causesOf(experiment);
  return (
    <Stack gap={2} style={{ overflowWrap: "anywhere" }}>
      <Text inherit>{experiment.progress.failureReason}</Text>
      {causes.length > 0 && (
        <Group gap="xs" style={{ rowGap: 0 }}>
          Check:
          {causes.map(({ label, href }) => (
            <TextLink key={href} href={href} c="inherit" underline="always">
              {label}
            </TextLink>
          ))}
        </Group>
      )}
    </Stack>
  );
}
