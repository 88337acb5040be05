import { notifications } from "@mantine/notifications";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../api/errors.ts";

export function announceFailure(message: string): void {
  notifications.show({ color: "red", title: "That did not work", message, autoClose: 10_000 });
}

const announce = (error: unknown) => announceFailure(messageOf(error));

/** Runs something that the user asked for, and tells while it is under way and why it failed. */
export function useTask(onFailure: (error: unknown) => void = announce) {
  const [isPending, setPending] = useState(false);
  // What would have shown the failure may have left the screen by then, as after the browser's Back.
  const isOnScreen = useRef(true);
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);
  function run(task: () => Promise<unknown>): void {
    if (isPending) return;
    setPending(true);
    void task()
      .catch((error: unknown) => (isOnScreen.current ? onFailure : announce)(error))
      .finally(() => setPending(false));
  }
  return [isPending, run] as const;
}
