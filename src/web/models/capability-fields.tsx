import { Checkbox, Group, Stack } from "@mantine/core";
import type { ModelCapabilitiesInput } from "../generated/graphql.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";
import { byParameter, PARAMETERS, type ParameterName } from "./parameters.ts";

type RangeValues = { min: NumberField; max: NumberField | null } | null;
export type CapabilityValues = Partial<Record<ParameterName, RangeValues>>;

export function toCapabilities(values: CapabilityValues): ModelCapabilitiesInput {
  return byParameter((name) => {
    const range = values[name];
    return range && { min: numberIn(range.min) ?? 0, max: numberIn(range.max ?? "") };
  });
}

export function CapabilityFields({
  values,
  onEdit,
}: {
  values: CapabilityValues;
  onEdit: (change: CapabilityValues) => void;
}) {
  return (
    <Stack gap={6}>
      {PARAMETERS.map(({ name, label, isWhole }) => {
        const range = values[name];
        const set = (next: RangeValues) => onEdit({ [name]: next });
        return (
          <Group key={name} gap="xs" mih={30} wrap="nowrap" align="baseline">
            <Checkbox
              label={label}
              size="sm"
              w={110}
              flex="none"
              style={{ alignSelf: "flex-start" }}
              mt={5}
              checked={Boolean(range)}
              onChange={() => set(range ? null : { min: isWhole ? 1 : 0, max: null })}
            />
            {range && (
              <>
                <NumberInput
                  aria-label={`Lowest ${label}`}
                  data-path={`capabilities.${name}`}
                  size="xs"
                  flex={1}
                  isWhole={isWhole}
                  value={range.min}
                  onChange={(min) => set({ ...range, min })}
                />
                to
                <NumberInput
                  aria-label={`Highest ${label}`}
                  size="xs"
                  flex={1}
                  isWhole={isWhole}
                  placeholder="No limit"
                  value={range.max ?? ""}
                  onChange={(max) => set({ ...range, max })}
                />
              </>
            )}
          </Group>
        );
      })}
    </Stack>
  );
}
