import { Box, Stack, Text, type BoxProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { MessageFragment } from "../generated/graphql.ts";
import { formatCount, labelOf, UNKNOWN } from "./format.ts";

/** More than a clamped cell can show. Laying out the rest of a very long output would stall the page. */
const EXCERPT_CHARACTERS = 1500;

export function toText(value: unknown, indent?: number): string {
  return typeof value === "string" ? value : (JSON.stringify(value, null, indent) ?? "");
}

/** The fields of an object, and none for any other value. */
export function fieldsOf(value: unknown): [string, unknown][] {
  // A long integer is held as raw JSON, which has no prototype and so is no instance of Object.
  return value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [];
}

export function fieldOf(value: unknown, name: string): unknown {
  return fieldsOf(value).find(([key]) => key === name)?.[1];
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || toText(value) === "{}";
}

export function Muted({ children }: { children: ReactNode }) {
  return (
    <Text span inherit c="dimmed">
      {children}
    </Text>
  );
}

export function Share({ part, whole }: { part: number; whole: number }) {
  return (
    <>
      {formatCount(part)} <Muted>of {formatCount(whole)}</Muted>
    </>
  );
}

/** The start of a value, for a table's cell. An object with one field shows only that field's value. With `lines` null it is all shown. */
export function Excerpt({ value, lines = 2 }: { value: unknown; lines?: number | null }) {
  if (isBlank(value)) return <Muted>{UNKNOWN}</Muted>;
  const fields = fieldsOf(value);
  const excerptOf = (part: unknown) => toText(part).slice(0, lines ? EXCERPT_CHARACTERS : undefined);
  return (
    <Text lineClamp={lines ?? undefined} inherit style={lines ? undefined : { whiteSpace: "pre-wrap" }}>
      {fields.length < 2
        ? excerptOf(fields[0] ? fields[0][1] : value)
        : fields.map(([name, field]) => (
            <span key={name}>
              <Muted>{name}:</Muted> {excerptOf(field)}{" "}
            </span>
          ))}
    </Text>
  );
}

export function TextBlock({ label, children, ...box }: BoxProps & { label?: string; children: ReactNode }) {
  return (
    <Box bg="var(--canvas)" px="sm" py={8} bdrs={6} bd="1px solid var(--mantine-color-default-border)" {...box}>
      {label && (
        <Text size="xs" c="dimmed" fw={500} mb={2}>
          {label}
        </Text>
      )}
      <Text style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{children}</Text>
    </Box>
  );
}

/** A whole value, as text, one block for each field. */
export function Value({ value }: { value: unknown }) {
  if (isBlank(value)) return <Muted>None</Muted>;
  const fields = fieldsOf(value);
  if (fields.length === 0) return <TextBlock>{toText(value, 2) || <Muted>Empty</Muted>}</TextBlock>;
  return (
    <Stack gap={6}>
      {fields.map(([name, field]) => (
        <TextBlock key={name} label={name}>
          {toText(field, 2)}
        </TextBlock>
      ))}
    </Stack>
  );
}

export function Messages({ messages }: { messages: MessageFragment[] }) {
  return (
    <Stack gap={6}>
      {messages.map(({ role, content }, index) => (
        <TextBlock key={index} label={labelOf(role)}>
          {content}
        </TextBlock>
      ))}
    </Stack>
  );
}
