import { Button, Group, Stack, TextInput } from "@mantine/core";
import type { HeaderInput, RuntimeFragment } from "../generated/graphql.ts";
import { Subsection } from "../ui/facts.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";

/** One field holds either a plain value or a secret reference. */
export interface HeaderValues {
  name: string;
  text: string;
}

export function headerValuesOf(runtime?: RuntimeFragment): HeaderValues[] {
  return runtime?.headers.map(({ name, value, secretRef }) => ({ name, text: value ?? secretRef ?? "" })) ?? [];
}

const isFilled = ({ name, text }: HeaderValues) => Boolean(name || text);

export function toHeaders(headers: HeaderValues[]): HeaderInput[] {
  return headers
    .filter(isFilled)
    .map(({ name, text }) => (/^\s*(env|file):\/\//.test(text) ? { name, secretRef: text } : { name, value: text }));
}

export function HeaderFields({
  headers,
  onChange,
}: {
  headers: HeaderValues[];
  onChange: (next: HeaderValues[]) => void;
}) {
  // The server numbers only the rows that it is sent.
  const pathOf = (header: HeaderValues, part = "") => `headers.${headers.filter(isFilled).indexOf(header)}${part}`;
  return (
    <Subsection title="Headers">
      <Stack gap="xs" align="flex-start" data-path="headers">
        {headers.map((header, at) => (
          <Group key={at} gap="xs" wrap="nowrap" align="flex-start" w="100%">
            <TextInput
              aria-label={`Name of header ${at + 1}`}
              placeholder="x-team"
              w="35%"
              data-path={pathOf(header, ".name")}
              value={header.name}
              onChange={({ target }) => onChange(headers.with(at, { ...header, name: target.value }))}
            />
            <TextInput
              aria-label={`Value of header ${at + 1}`}
              placeholder="Text, or env://ASSAY_SECRET_NAME for a secret"
              autoComplete="off"
              flex={1}
              data-path={pathOf(header)}
              value={header.text}
              onChange={({ target }) => onChange(headers.with(at, { ...header, text: target.value }))}
            />
            <RemoveButton of={`header ${at + 1}`} mt={4} onRemove={() => onChange(headers.toSpliced(at, 1))} />
          </Group>
        ))}
        <Button variant="default" size="xs" onClick={() => onChange([...headers, { name: "", text: "" }])}>
          Add a header
        </Button>
      </Stack>
    </Subsection>
  );
}
