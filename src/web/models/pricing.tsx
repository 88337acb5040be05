import { FieldError } from "../api/errors.ts";
import type { ModelPricingInput, PricingFragment } from "../generated/graphql.ts";
import { FieldRow } from "../ui/fields.tsx";
import { formatPrice } from "../ui/format.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";

export const PRICES = [
  { name: "inputUsdPerMillion", label: "Input" },
  { name: "outputUsdPerMillion", label: "Output" },
  { name: "cachedInputUsdPerMillion", label: "Cached input" },
  { name: "cacheWriteUsdPerMillion", label: "Cache write" },
] as const;

export type PriceValues = Partial<Record<(typeof PRICES)[number]["name"], NumberField | null>>;

/** Undefined where no price is given, which leaves it to what the server knows of the model. */
export function toPricing(values: PriceValues | null | undefined, path = "pricing"): ModelPricingInput | undefined {
  const [input, output, cached, written] = PRICES.map(({ name }) => numberIn(values?.[name] ?? ""));
  if ([input, output, cached, written].every((price) => price === undefined)) return undefined;
  if (input === undefined || output === undefined) {
    const missing = input === undefined ? "inputUsdPerMillion" : "outputUsdPerMillion";
    throw new FieldError(`${path}.${missing}`, "Give both the input and the output price, or no price at all.");
  }
  return {
    inputUsdPerMillion: input,
    outputUsdPerMillion: output,
    cachedInputUsdPerMillion: cached,
    cacheWriteUsdPerMillion: written,
  };
}

export function formatPricing(pricing: PricingFragment | null): string {
  return pricing
    ? `${formatPrice(pricing.inputUsdPerMillion)} in, ${formatPrice(pricing.outputUsdPerMillion)} out`
    : "Unknown";
}

interface PriceFieldsProps {
  values: PriceValues;
  onEdit: (change: PriceValues) => void;
  /** Tells the fields apart, where a form has the prices of several models. */
  path?: string;
}

export function PriceFields({ values, onEdit, path = "pricing" }: PriceFieldsProps) {
  return (
    <FieldRow>
      {PRICES.map(({ name, label }) => (
        <NumberInput
          key={name}
          label={label}
          size="xs"
          min={0}
          data-path={`${path}.${name}`}
          leftSection="$"
          value={values[name] ?? ""}
          onChange={(price) => onEdit({ [name]: price })}
        />
      ))}
    </FieldRow>
  );
}
