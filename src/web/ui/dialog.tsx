import { Button, Drawer, Group, Modal, Stack, type ButtonProps } from "@mantine/core";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { Problems } from "./states.tsx";
import { useTask } from "./use-task.ts";

const CloseContext = createContext(() => {});

/** Closes the dialog that the nearest DialogButton opened. */
export const useCloseDialog = () => use(CloseContext);

interface DialogButtonProps extends ButtonProps {
  label: string;
  /** The dialog. It exists only while it is open, so each opening starts afresh and a closed one reads nothing. */
  children: ReactNode;
}

export function DialogButton({ label, children, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && <CloseContext value={() => setOpen(false)}>{children}</CloseContext>}
    </>
  );
}

/** The library returns focus when a dialog is hidden, but not when it is removed. */
function useReturnFocus() {
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined), [opener]);
}

export function Dialog({ title, size = "lg", children }: { title: string; size?: string; children: ReactNode }) {
  useReturnFocus();
  return (
    <Modal opened title={title} size={size} padding="lg" onClose={useCloseDialog()} closeOnClickOutside={false}>
      {children}
    </Modal>
  );
}

export interface FormProps {
  submitLabel: string;
  /** The dialog closes once this succeeds, and shows the reason if it fails. */
  onSubmit: () => Promise<unknown>;
  isDisabled?: boolean;
  isDestructive?: boolean;
  /** For a dialog that has a result to show. */
  staysOpen?: boolean;
  children: ReactNode;
}

export function DialogForm({ submitLabel, onSubmit, isDisabled, isDestructive, staysOpen, children }: FormProps) {
  const close = useCloseDialog();
  const [failure, setFailure] = useState<string>();
  const [isPending, run] = useTask(setFailure);
  async function submit() {
    setFailure(undefined);
    await onSubmit();
    if (!staysOpen) close();
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <Stack gap="sm">
        {children}
        <Problems messages={[failure]} />
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={close}>
            Close
          </Button>
          <Button type="submit" color={isDestructive ? "red.9" : undefined} loading={isPending} disabled={isDisabled}>
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

export function FormDialog({ title, size, ...form }: FormProps & { title: string; size?: string }) {
  return (
    <Dialog title={title} size={size}>
      <DialogForm {...form} />
    </Dialog>
  );
}

export function DetailDrawer({
  title,
  size = "xl",
  onClose,
  children,
}: {
  title: string;
  size?: string;
  onClose: () => void;
  children: ReactNode;
}) {
  useReturnFocus();
  return (
    <Drawer
      opened
      title={title}
      position="right"
      size={size}
      padding="lg"
      onClose={onClose}
      overlayProps={{ backgroundOpacity: 0.3 }}
    >
      <Stack>{children}</Stack>
    </Drawer>
  );
}
