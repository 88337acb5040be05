/** The tries and the whole study are studies of their own, which share the one budget that was typed. */
import { FieldError } from "../api/errors.ts";
import { ask } from "../api/operations.ts";
import { TrialSpendingDocument } from "../generated/graphql.ts";
import { formatCost } from "../ui/format.ts";
import { isType } from "../ui/loaded.tsx";
import type { Spec } from "./values.ts";

/** The spec, capped at what these tries have left. A call that got no reply counts, as it does under any cap. */
export async function withBudgetLeft(spec: Spec, triedIds: string[]): Promise<Spec> {
  if (!spec.maxCostUsd || triedIds.length === 0) return spec;
  const { nodes } = await ask(TrialSpendingDocument, { ids: triedIds });
  const spendings = nodes.flatMap((node) => (isType(node, "Study") ? node.progress : []));
  const usedUsd = spendings.reduce((sum, each) => sum + (each.costUsd ?? 0) + (each.possiblyBilledUsd ?? 0), 0);
  if (usedUsd < spec.maxCostUsd) return { ...spec, maxCostUsd: spec.maxCostUsd - usedUsd };
  throw new FieldError("maxCostUsd", `The tries have already used ${formatCost(usedUsd)}. Give a higher budget.`);
}
