import { Text } from "@mantine/core";
import type { StudyProgressFragment } from "../generated/graphql.ts";
import { formatCost } from "../ui/format.ts";

type Money = Pick<StudyProgressFragment, "heldUsd" | "possiblyBilledUsd">;

/** What counts against a cap beside the money that is spent. */
export function HeldMoney({ heldUsd, possiblyBilledUsd }: Money) {
  const amounts = [
    heldUsd && `${formatCost(heldUsd)} held for calls under way`,
    possiblyBilledUsd && `${formatCost(possiblyBilledUsd)} possibly billed, for calls whose cost never came back`,
  ].filter(Boolean);
  if (amounts.length === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      {amounts.join(" · ")}
    </Text>
  );
}
