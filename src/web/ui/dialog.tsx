import { Button, Drawer, Group, Modal, Stack, type ButtonProps } from "@mantine/core";
import { createContext, use, useState, type ReactNode } from "react";
import { FailureContext, useFailure } from "./failure.tsx";
import { Form } from "./fields.tsx";
import { useLeaving } from "./use-leaving.tsx";
import { useTask } from "./use-task.ts";

const CloseContext = createContext(() => {});
const LeavingContext = createContext({ leave: () => {}, setSaving: (_isSaving: boolean) => {} });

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

export function Dialog({ title, size = "lg", children }: { title: string; size?: string; children: ReactNode }) {
  const leaving = useLeaving(useCloseDialog());
  return (
    <Modal opened title={title} size={size} padding="lg" closeOnClickOutside={false} {...leaving.modalProps}>
      <LeavingContext value={leaving}>{children}</LeavingContext>
      {leaving.question}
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
  const { leave, setSaving } = use(LeavingContext);
  const failure = useFailure();
  const [isPending, run] = useTask(failure.show);
  async function submit() {
    failure.clear();
    setSaving(true);
    try {
      await onSubmit();
    } finally {
      setSaving(false);
    }
    if (!staysOpen) close();
  }
  return (
    <Form {...failure.formProps} onSubmit={() => run(submit)}>
      <Stack gap="sm">
        <FailureContext value={failure}>{children}</FailureContext>
        {failure.shown}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" disabled={isPending} onClick={leave}>
            Close
          </Button>
          <Button type="submit" color={isDestructive ? "red.9" : undefined} loading={isPending} disabled={isDisabled}>
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </Form>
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
  const leaving = useLeaving(onClose);
  return (
    <Drawer
      opened
      title={title}
      position="right"
      size={size}
      padding="lg"
      {...leaving.modalProps}
      overlayProps={{ backgroundOpacity: 0.3 }}
    >
      <Stack>{children}</Stack>
      {leaving.question}
    </Drawer>
  );
}
