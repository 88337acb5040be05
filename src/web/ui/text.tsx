import { Anchor, Box, Text, type BoxProps } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { formatCount, shorten } from "./format.ts";

/** About a screenful. More would bury what comes after it, such as a run's scores. */
const UNFOLDED_CHARACTERS = 2000;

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
