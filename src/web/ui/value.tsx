import { Anchor, Box, Stack, Text, type BoxProps } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { MessageFragment } from "../generated/graphql.ts";
import { formatCount, labelOf, shorten, UNKNOWN } from "./format.ts";

/** About a screenful. More would bury what comes after it, such as a run's scores. */
const UNFOLDED_CHARACTERS = 2000;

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

/** More than a clamped cell can show, or several screens of one that is not. Much more would stall the page. */
export function excerptLength(lines: number | null): number {
  return lines ? 1500 : 10_000;
}

/** The start of a value, for a table's cell. An object with one field shows only that field's value. */
export function Excerpt({ value, lines = 2 }: { value: unknown; lines?: number | null }) {
  if (isBlank(value)) return <Muted>{UNKNOWN}</Muted>;
  const fields = fieldsOf(value);
  const excerptOf = (part: unknown) => shorten(toText(part), excerptLength(lines));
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

function FoldedText({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(false);
  if (isWhole || text.length <= UNFOLDED_CHARACTERS) return text;
  return (
    <>
      {shorten(text, UNFOLDED_CHARACTERS)}{" "}
      <Anchor component="button" type="button" inherit underline="always" onClick={() => setWhole(true)}>
        Show all {formatCount(text.length)} characters
      </Anchor>
    </>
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
      <Text style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {typeof children === "string" ? <FoldedText text={children} /> : children}
      </Text>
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
