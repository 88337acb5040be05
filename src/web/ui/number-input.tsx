import { TextInput, type TextInputProps } from "@mantine/core";
import { readNumber, type NumberField, type NumberRule } from "./numbers.ts";

interface NumberInputProps extends NumberRule, Omit<TextInputProps, "value" | "onChange" | "min" | "max"> {
  value?: NumberField;
  onChange?: (text: string) => void;
}

/**
 * Keeps the text as it is typed, and stops its form from being sent while the text is no fit number. Mantine's
 * drops the keys that it does not expect, which turns 50c into 50.
 */
export function NumberInput({ value = "", onChange, min, max, isWhole, error, ...input }: NumberInputProps) {
  const { problem } = readNumber(value, { min, max, isWhole });
  return (
    <TextInput
      {...input}
      ref={(element) => element?.setCustomValidity(problem ?? "")}
      // A phone's keypad for numbers has no minus sign.
      inputMode={min !== undefined && min >= 0 ? "decimal" : undefined}
      autoComplete="off"
      value={value}
      error={problem ?? error}
      onChange={(event) => onChange?.(event.target.value)}
    />
  );
}
