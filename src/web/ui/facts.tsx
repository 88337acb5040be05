import { Box, DataList, Group, Paper, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { fieldsOf, toText } from "./json.ts";

export type Fact = [label: string, value: ReactNode];

const INLINE = { flexFlow: "row wrap", columnGap: "2.5rem" };

/** Labelled values. One that is null or false is left out. */
export function Facts({ facts, isInline }: { facts: Fact[]; isInline?: boolean }) {
  const known = facts.filter(([, value]) => value !== null && value !== undefined && value !== false);
  return (
    <DataList
      gap={8}
      labelWidth={isInline ? 0 : 130}
      orientation={isInline ? "vertical" : "horizontal"}
      style={{ overflowWrap: "anywhere", ...(isInline && INLINE) }}
    >
      {known.map(([label, value], index) => (
        <DataList.Item key={index}>
          <DataList.ItemLabel>{label}</DataList.ItemLabel>
          <DataList.ItemValue>{value}</DataList.ItemValue>
        </DataList.Item>
      ))}
    </DataList>
  );
}

/** The few numbers that a view is about. */
export function Figures({ figures }: { figures: { label: string; value: ReactNode; note?: string }[] }) {
  return (
    <Group component="dl" m={0} gap="sm" align="stretch">
      {figures.map(({ label, value, note }) => (
        <Paper key={label} withBorder px="md" py="sm" flex="1 1 7.5rem">
          <Text component="dt" size="xs" c="dimmed" fw={500} style={{ overflowWrap: "anywhere" }}>
            {label}
          </Text>
          <Box component="dd" m={0}>
            <Text size="xl" fw={600} lh={1.5} style={{ fontVariantNumeric: "tabular-nums" }}>
              {value}
            </Text>
            <Text size="xs" c="dimmed" style={{ whiteSpace: "pre-line" }}>
              {note}
            </Text>
          </Box>
        </Paper>
      ))}
    </Group>
  );
}

/** A titled part of a dialog or drawer. */
export function Subsection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box miw={0}>
      <Title order={3} mb={6}>
        {title}
      </Title>
      {children}
    </Box>
  );
}

export function Disclosure({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details open={isOpen}>
      <Text component="summary" fw={500} className="mantine-focus-auto" style={{ cursor: "pointer" }}>
        {title}
      </Text>
      <Box mt="xs">{children}</Box>
    </details>
  );
}

export function metadataFacts(metadata: unknown): Fact[] {
  return fieldsOf(metadata).map(([name, value]) => [name, toText(value)]);
}
