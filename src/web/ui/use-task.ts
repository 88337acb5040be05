import { notifications } from "@mantine/notifications";
import { useState } from "react";
import { messageOf } from "../api/operations.ts";

export function announceFailure(message: string): void {
  notifications.show({ color: "red", title: "That did not work", message, autoClose: 10_000 });
}

/** Runs something that the user asked for, and tells while it is under way and why it failed. */
export function useTask(onFailure: (message: string) => void = announceFailure) {
  const [isPending, setPending] = useState(false);
  function run(task: () => Promise<unknown>): void {
    if (isPending) return;
    setPending(true);
    void task()
      .catch((error: unknown) => onFailure(messageOf(error)))
      .finally(() => setPending(false));
  }
  return [isPending, run] as const;
}
