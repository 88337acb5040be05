import { Badge, Group } from "@mantine/core";
import type { AssetStatus, ExperimentJobStatus, StudyStatus } from "../generated/graphql.ts";
import { labelOf } from "./format.ts";

type Status = AssetStatus | StudyStatus | ExperimentJobStatus | "REVOKED";

const COLORS: Partial<Record<Status, string>> = {
  RUNNING: "indigo",
  FROZEN: "indigo",
  ACTIVE: "teal",
  CANCELLED: "yellow",
  STOPPED: "yellow",
  FAILED: "red",
  ERROR: "red",
};

export function StatusBadge({ status, count }: { status: Status; count?: number }) {
  const counted = status === "ERROR" ? "in error" : labelOf(status).toLowerCase();
  const label = count === undefined ? labelOf(status) : `${count} ${counted}`;
  return <Badge color={COLORS[status] ?? "gray"}>{label}</Badge>;
}

/** Only a completed experiment is marked Partial, since every other status already implies that runs may be missing. */
export function ExperimentStatus({ status, isPartial }: { status: ExperimentJobStatus; isPartial: boolean }) {
  return (
    <Group gap={4}>
      <StatusBadge status={status} />
      {isPartial && status === "COMPLETED" && <Badge color="yellow">Partial</Badge>}
    </Group>
  );
}
