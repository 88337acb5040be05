import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { MessageFragment } from "../generated/graphql.ts";
import { labelOf, shorten, UNKNOWN } from "./format.ts";
import { fieldOf, fieldsOf, isBlank, toText } from "./json.ts";
import { Muted, TextBlock } from "./text.tsx";

const REFERENCE = /^assay:image\/(png|jpeg|gif|webp);sha256,([0-9a-f]{64})$/;

/** Never SVG, which can hold a script, and never an address, which the browser would fetch. */
export function isImage(value: unknown): value is string {
  return typeof value === "string" && (REFERENCE.test(value) || /^data:image\/(png|jpeg|gif|webp);base64,/.test(value));
}

function Picture({ url, height = 240 }: { url: string; height?: number }) {
  return (
    <img
      src={url.replace(REFERENCE, "/api/v1/images/$2.$1")}
      loading="lazy"
      alt="The example's image"
      style={{ maxHeight: height, maxWidth: "100%", verticalAlign: "top" }}
    />
  );
}

/** A list of tool calls as `name(argument: value)`, one to a line. Null for any other value. */
function callsText(value: unknown): string | null {
  const isCall = (item: unknown) =>
    typeof fieldOf(item, "name") === "string" && fieldOf(item, "arguments") !== undefined;
  if (!Array.isArray(value) || value.length === 0 || !value.every(isCall)) return null;
  const lines = value.map((call) => {
    const given = fieldOf(call, "arguments");
    const named = fieldsOf(given).map(([name, field]) => `${name}: ${JSON.stringify(field)}`);
    return `${toText(fieldOf(call, "name"))}(${named.length > 0 || isBlank(given) ? named.join(", ") : toText(given)})`;
  });
  return lines.join("\n");
}

/** Leaves out the empty `text` of a reply that holds only tool calls. */
function shownFields(value: unknown): [string, unknown][] {
  const hasCalls = callsText(fieldOf(value, "tool_calls")) !== null;
  return fieldsOf(value).filter(([name, field]) => !(hasCalls && name === "text" && field === ""));
}

/** How many characters a cell gets: enough to fill its `lines`, or several screens. Whole texts would stall the page. */
export function excerptLength(lines: number | null): number {
  return lines ? 1500 : 10_000;
}

/** The start of a value, for a table's cell. An object with one field shows only that field's value. */
export function Excerpt({ value, lines = 2 }: { value: unknown; lines?: number | null }) {
  if (isBlank(value)) return <Muted>{UNKNOWN}</Muted>;
  const fields = shownFields(value);
  const excerptOf = (part: unknown) =>
    isImage(part) ? <Picture url={part} height={40} /> : shorten(callsText(part) ?? toText(part), excerptLength(lines));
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

function contentOf(value: unknown): ReactNode {
  const items: unknown[] = [value].flat();
  if (items.length > 0 && items.every(isImage)) return items.map((url, at) => <Picture key={at} url={url} />);
  return callsText(value) ?? toText(value, 2);
}

/** A whole value, one block for each field. */
export function Value({ value }: { value: unknown }) {
  if (isBlank(value)) return <Muted>None</Muted>;
  const fields = shownFields(value);
  if (fields.length === 0) return <TextBlock>{contentOf(value) || <Muted>Empty</Muted>}</TextBlock>;
  return (
    <Stack gap={6}>
      {fields.map(([name, field]) => (
        <TextBlock key={name} label={name}>
          {contentOf(field)}
        </TextBlock>
      ))}
    </Stack>
  );
}

export function Messages({ messages }: { messages: MessageFragment[] }) {
  return (
    <Stack gap={6}>
      {messages.flatMap(({ role, content, toolCalls, images }, index) => {
        const others = [toolCalls, images].filter((list) => list.length > 0);
        return (content || others.length === 0 ? [content, ...others] : others).map((part, at) => (
          <TextBlock key={`${index} ${at}`} label={labelOf(role)}>
            {contentOf(part)}
          </TextBlock>
        ));
      })}
    </Stack>
  );
}
