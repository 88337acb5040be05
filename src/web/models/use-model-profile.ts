import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { ask, useRead } from "../api/operations.ts";
import { ModelDefaultsDocument, type ModelProvider } from "../generated/graphql.ts";
import { TYPING_PAUSE_MS } from "../ui/fields.tsx";
import type { CapabilityValues } from "./capability-fields.tsx";
import type { PriceValues } from "./pricing.tsx";

interface ModelName {
  provider: ModelProvider;
  providerModelId: string;
}

interface Profile {
  capabilities?: CapabilityValues;
  pricing?: PriceValues | null;
}

/**
 * The parameters and prices of the model that a form names. Each field follows that model until it is edited, so one
 * model's prices are never saved under another's id. `original` is what the form started from.
 */
export function useModelProfile({ provider, providerModelId }: ModelName, original?: ModelName & Profile) {
  const [edits, setEdits] = useState<Profile>({});
  const [askedId] = useDebouncedValue(providerModelId, TYPING_PAUSE_MS);
  const read = useRead({
    query: ModelDefaultsDocument,
    variables: { provider, providerModelId: askedId },
    pause: !askedId,
  });
  const inherited = original?.provider === provider && original.providerModelId === providerModelId ? original : null;
  const withEdits = (listed?: Profile) => ({
    capabilities: { ...(inherited?.capabilities ?? listed?.capabilities), ...edits.capabilities },
    pricing: { ...(inherited?.pricing ?? listed?.pricing), ...edits.pricing },
  });
  return {
    shown: withEdits(read.isCurrent && askedId === providerModelId ? read.data?.modelDefaults : undefined),
    editCapabilities: (change: CapabilityValues) =>
      setEdits({ ...edits, capabilities: { ...edits.capabilities, ...change } }),
    editPricing: (change: PriceValues) => setEdits({ ...edits, pricing: { ...edits.pricing, ...change } }),
    /** What to save. It asks afresh, since what is shown can lag behind the last key that was pressed. */
    settle: async () =>
      withEdits(providerModelId ? (await ask(ModelDefaultsDocument, { provider, providerModelId })).modelDefaults : {}),
  };
}
