import { SimpleGrid } from "@mantine/core";
import { Children, type ComponentProps, type ReactNode, type SyntheticEvent } from "react";
import { FieldError } from "../api/errors.ts";
import { parseJson } from "../api/http.ts";

/** How long after the last key a field's value is sent to the server. */
export const TYPING_PAUSE_MS = 250;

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

/** A form that the page's own code sends, so the browser must not load another page. */
export function Form({ onSubmit, ...form }: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }) {
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onSubmit();
  }
  return <form {...form} onSubmit={submit} />;
}
