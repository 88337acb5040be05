import { SimpleGrid } from "@mantine/core";
import { Children, type ReactNode } from "react";
import { parseJson } from "../api/http.ts";

export function textIn(field: string | null): string | undefined {
  return field?.trim() || undefined;
}

export function jsonIn(field: string, label: string): unknown {
  try {
    return field.trim() ? parseJson(field) : undefined;
  } catch (cause) {
    throw new Error(`${label} is not valid JSON. Check its quotes, commas and brackets.`, { cause });
  }
}

export const MONOSPACE = { input: { fontFamily: "var(--mantine-font-family-monospace)" } };

/** Fields side by side. */
export function FieldRow({ children }: { children: ReactNode }) {
  const count = Children.toArray(children).length;
  return count === 0 ? null : (
    <SimpleGrid cols={count} spacing="sm">
      {children}
    </SimpleGrid>
  );
}
