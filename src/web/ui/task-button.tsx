import { Button, type ButtonProps } from "@mantine/core";
import { onFirstClick } from "./remove-button.tsx";
import { useTask } from "./use-task.ts";

/** For the actions in a table's row. */
export const ROW_BUTTON = { variant: "default", size: "compact-sm", fz: "xs" } as const;

export function TaskButton({ task, ...button }: ButtonProps & { task: () => Promise<unknown> }) {
  const [isPending, run] = useTask();
  return <Button variant="default" {...button} loading={isPending} onClick={onFirstClick(() => run(task))} />;
}
