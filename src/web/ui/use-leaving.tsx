import { Alert, Button, Group, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useState, type SyntheticEvent } from "react";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** The library returns focus when a dialog is hidden, but not when it is removed. */
function useReturnFocus() {
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined), [opener]);
}

function DiscardQuestion({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  useReturnFocus();
  return (
    <Alert color="yellow" p="sm" mt="sm" pos="sticky" bottom="1rem" style={{ zIndex: 2 }}>
      <Group justify="flex-end" gap="xs">
        <Text mr="auto">Discard what you typed?</Text>
        <Button variant="default" size="xs" autoFocus onClick={onKeep}>
          Keep editing
        </Button>
        <Button color="red.9" size="xs" onClick={onDiscard}>
          Discard
        </Button>
      </Group>
    </Alert>
  );
}

/** How a user leaves a dialog or a drawer: not while it saves, and only after a question if typed text would go. */
export function useLeaving(close: () => void) {
  const [typedIn] = useState(() => new Set<HTMLInputElement>());
  const [isSaving, setSaving] = useState(false);
  const [isAsking, setAsking] = useState(false);
  useReturnFocus();
  const hasTypedText = () => [...typedIn].some((field) => field.isConnected && field.value !== "");
  useWindowEvent("beforeunload", (event) => hasTypedText() && event.preventDefault());

  function leave() {
    if (isSaving) return;
    if (hasTypedText()) setAsking(!isAsking);
    else close();
  }
  function onInput(event: SyntheticEvent) {
    const field = event.target as HTMLInputElement;
    if (field.matches(TEXT_FIELD)) typedIn.add(field);
    setAsking(false);
  }
  return {
    leave,
    setSaving,
    modalProps: { onClose: leave, onInput, closeButtonProps: { disabled: isSaving } },
    question: isAsking && !isSaving && <DiscardQuestion onKeep={() => setAsking(false)} onDiscard={close} />,
  };
}
