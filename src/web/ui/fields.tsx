import { SimpleGrid } from "@mantine/core";
import { Children, type ReactNode } from "react";
import { FieldError } from "../api/errors.ts";
import { parseJson } from "../api/http.ts";

export function textIn(field: string | null): string | undefined {
  return field?.trim() || undefined;
}

/** `path` is the field's `data-path`, where it has one. */
export function jsonIn(field: string, label: string, path = ""): unknown {
  try {
    return field.trim() ? parseJson(field) : undefined;
  } catch {
    throw new FieldError(path, `${label} is not valid JSON. Check its quotes, commas and brackets.`);
  }
}

export const MONOSPACE = { input: { fontFamily: "var(--mantine-font-family-monospace)" } };

/** Fields side by side, as far as the screen has room. */
export function FieldRow({ children }: { children: ReactNode }) {
  const count = Children.toArray(children).length;
  return count === 0 ? null : (
    <SimpleGrid cols={{ base: count > 3 ? 2 : 1, xs: count }} spacing="sm">
      {children}
    </SimpleGrid>
  );
}
