import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { GateReportFragment } from "../generated/graphql.ts";
import { Facts } from "../ui/facts.tsx";
import { numberedName } from "../ui/format.ts";
import { fieldOf, toText } from "../ui/json.ts";
import { TextLink } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";
import { Section, Separator } from "../ui/section.tsx";
import { Time } from "../ui/time.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";
import { Configuration } from "./configuration.tsx";
import { useThresholds } from "./criteria.ts";

function Baseline({ baseline }: { baseline: NonNullable<GateReportFragment["baseline"]> }) {
  const study = baseline.candidate?.study;
  const note = (key: string) => toText(fieldOf(baseline.metadata, key) ?? "") || null;
  return (
    <Facts
      isInline
      facts={[
        [
          "Baseline",
          <TextLink key="baseline" href={paths.experiment(baseline.id)}>
            {numberedName(baseline)}
          </TextLink>,
        ],
        ["Its study", study ? <TextLink href={paths.study(study.id)}>{study.name}</TextLink> : "An outside pipeline"],
        ["Branch", note("branch")],
        ["Commit", note("commit")?.slice(0, 12)],
        ["Run on", <Time key="date" value={baseline.createdAt} />],
      ]}
    />
  );
}

/** The verdict, and all that the server says of it. */
export function GateReport({ gate, children }: { gate: GateReportFragment; children?: ReactNode }) {
  const { verdict, experiment, baseline, findings, notes } = gate;
  const title = `${numberedName(experiment)}${baseline ? ` against ${numberedName(baseline)}` : ""}`;
  return (
    <Section title={title} badge={<VerdictBadge verdict={verdict} />} isFlush>
      <Stack p="md" gap="sm" style={{ overflowWrap: "anywhere" }}>
        {verdict === "PASS" && <Text>No harm was shown.</Text>}
        {findings.map(({ kind, message }) => (
          <Group key={message} gap="xs" wrap="nowrap" align="flex-start">
            {findings.length > 1 && <VerdictBadge verdict={kind} />}
            <Text>{message}</Text>
          </Group>
        ))}
        {baseline && <Baseline baseline={baseline} />}
        {notes.length > 0 && (
          <Text size="xs" c="dimmed" style={{ whiteSpace: "pre-line" }}>
            {notes.join("\n")}
          </Text>
        )}
      </Stack>
      {children}
    </Section>
  );
}

/** For a page that does not itself compare the two: it adds what differs, and the way to the rest. */
export function GateSummary({ gate }: { gate: GateReportFragment }) {
  const { experiment, baseline, configuration } = gate;
  const { search } = useThresholds();
  if (!baseline) return <GateReport gate={gate} />;
  const changed = configuration.filter((row) => row.changed);
  const page = paths.comparison(experiment.dataset.id, [baseline.id, experiment.id]);
  return (
    <GateReport gate={gate}>
      <Separator />
      {changed.length > 0 && (
        <Configuration rows={changed} names={[numberedName(baseline), numberedName(experiment)]} />
      )}
      <Text px="md" py="xs">
        {changed.length === 0 && "Nothing differs in the configuration. "}
        <TextLink href={search.size > 0 ? `${page}&${search}` : page} underline="always">
          Every metric and example, side by side
        </TextLink>
      </Text>
    </GateReport>
  );
}
