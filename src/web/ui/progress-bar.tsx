import { Progress } from "@mantine/core";

export function ProgressBar({ label, fraction, isRunning }: { label: string; fraction: number; isRunning: boolean }) {
  return (
    <Progress
      aria-label={label}
      value={Math.floor(fraction * 100)}
      color={isRunning ? undefined : "var(--settled)"}
      size={isRunning ? 6 : 4}
      miw={80}
      transitionDuration={200}
    />
  );
}
