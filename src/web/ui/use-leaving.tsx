import { Alert, Button, Group, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useEffectEvent, useState, type SyntheticEvent } from "react";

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

/** Calls `hold` before the browser's Back or Forward, if the browser lets a page stop it. It allows no two in a row. */
function useTraversal(hold: (event: NavigateEvent) => void) {
  const hear = useEffectEvent(hold);
  useEffect(() => {
    const listener = (event: NavigateEvent) => event.navigationType === "traverse" && event.cancelable && hear(event);
    globalThis.navigation?.addEventListener("navigate", listener);
    return () => globalThis.navigation?.removeEventListener("navigate", listener);
  }, []);
}

/** How a user leaves a dialog or a drawer: not while it saves, and only after a question if typed text would go. */
export function useLeaving(close: () => void) {
  const [typedIn] = useState(() => new Set<HTMLInputElement>());
  const [isSaving, setSaving] = useState(false);
  /** Set while the question shows. `entryKey` is the place in the history that the user was going to. */
  const [asking, setAsking] = useState<{ entryKey?: string } | null>(null);
  useReturnFocus();
  const hasTypedText = () => [...typedIn].some((field) => field.isConnected && field.value !== "");
  useWindowEvent("beforeunload", (event) => hasTypedText() && event.preventDefault());

  useTraversal((event) => {
    if (!hasTypedText()) return;
    event.preventDefault();
    if (!isSaving) setAsking({ entryKey: event.destination.key });
  });

  function discard() {
    typedIn.clear();
    close();
    // Closing a drawer adds to the history, which drops the entries ahead.
    const entry = asking?.entryKey && navigation.entries().find(({ key }) => key === asking.entryKey);
    if (entry) navigation.traverseTo(entry.key);
  }
  function leave() {
    if (isSaving) return;
    if (hasTypedText()) setAsking(asking ? null : {});
    else close();
  }
  function onInput(event: SyntheticEvent) {
    const field = event.target as HTMLInputElement;
    if (field.matches(TEXT_FIELD)) typedIn.add(field);
    setAsking(null);
  }
  return {
    leave,
    setSaving,
    modalProps: { onClose: leave, onInput, closeButtonProps: { disabled: isSaving } },
    question: asking && !isSaving && <DiscardQuestion onKeep={() => setAsking(null)} onDiscard={discard} />,
  };
}
