import { Button, Group, Select, Text, Textarea } from "@mantine/core";
import type { MessageRole } from "../generated/graphql.ts";
import { optionsOf } from "../ui/format.ts";
import { RemoveButton } from "../ui/remove-button.tsx";

export interface MessageValues {
  role: MessageRole;
  content: string;
}

const MESSAGE_ROLES = optionsOf<MessageRole>(["SYSTEM", "DEVELOPER", "USER", "ASSISTANT", "HISTORY"]);
export const BLANK_MESSAGE: MessageValues = { role: "USER", content: "" };

interface MessageFieldsProps {
  form: {
    getInputProps(path: string): object;
    insertListItem(path: string, item: unknown): void;
    removeListItem(path: string, index: number): void;
  };
  /** Where the form holds the messages. */
  path: string;
  messages: MessageValues[];
}

export function MessageFields({ form, path, messages }: MessageFieldsProps) {
  return (
    <>
      {messages.map(({ role }, index, all) => (
        <Group key={index} align="flex-start" gap="xs">
          <Select
            aria-label={`Role of message ${index + 1}`}
            w={120}
            data={MESSAGE_ROLES}
            {...form.getInputProps(`${path}.${index}.role`)}
          />
          <Textarea
            aria-label={`Message ${index + 1}`}
            flex="1 1 12rem"
            required
            autosize
            minRows={role === "HISTORY" ? 1 : 4}
            placeholder={
              role === "HISTORY" ? "The input field that holds the earlier turns" : "Answer briefly: {{question}}"
            }
            {...form.getInputProps(`${path}.${index}.content`)}
          />
          {all.length > 1 && (
            <RemoveButton of={`message ${index + 1}`} mt={4} onRemove={() => form.removeListItem(path, index)} />
          )}
        </Group>
      ))}
      <Group justify="space-between">
        <Button variant="default" size="xs" onClick={() => form.insertListItem(path, { ...BLANK_MESSAGE })}>
          Add a message
        </Button>
        <Text size="xs" c="dimmed">
          {"{{name}} inserts a field of the example's input, and {{user.plan}} a nested one."}
        </Text>
      </Group>
    </>
  );
}
