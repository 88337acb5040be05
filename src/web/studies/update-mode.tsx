import { Group, SegmentedControl, Text } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { useEffect } from "react";
import { usePauseInFollowing } from "../api/follow.ts";
import { refresh } from "../api/operations.ts";

const MODES = [
  { value: "live", label: "Live" },
  { value: "5", label: "5 s" },
  { value: "10", label: "10 s" },
  { value: "off", label: "Off" },
];

function useUpdateMode() {
  return useSessionStorage<string>({ key: "updates", defaultValue: "live", getInitialValueInEffect: false });
}

/** Chooses how the Runs tab keeps up, and does the polling. */
export function UpdateModeControl() {
  const [mode, setMode] = useUpdateMode();
  usePauseInFollowing(mode !== "live");
  useEffect(() => {
    const seconds = Number(mode);
    const timer = seconds ? setInterval(refresh, seconds * 1000) : undefined;
    return () => clearInterval(timer);
  }, [mode]);
  return (
    <Group gap="xs">
      <Text size="xs" c="dimmed">
        Updates
      </Text>
      <SegmentedControl aria-label="Updates" size="xs" data={MODES} value={mode} onChange={setMode} />
    </Group>
  );
}
