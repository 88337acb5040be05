import { Progress } from "@mantine/core";

export function ProgressBar({ label, fraction }: { label: string; fraction: number }) {
  return <Progress aria-label={label} value={Math.floor(fraction * 100)} size={6} miw={80} transitionDuration={200} />;
}
