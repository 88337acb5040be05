import { SimpleGrid } from "@mantine/core";
import { Children, type ReactNode } from "react";
import { parseJson } from "../api/http.ts";

/** What a number field holds: text while it is empty or half typed. */
export type NumberField = number | string;

/** Throws on a lone sign or point, which JSON would turn into null: for a budget, no cap at all. */
export function numberIn(field: NumberField): number | undefined {
  if (Number.isNaN(Number(field))) throw new Error(`"${field}" is not a number. Finish it, or leave the field empty.`);
  return field === "" ? undefined : Number(field);
}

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
