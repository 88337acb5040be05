/** What a number field holds: the number that it began with, or the text as it was typed. */
export type NumberField = number | string;

export interface NumberRule {
  min?: number;
  max?: number;
  isWhole?: boolean;
}

const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
/** A comma is a decimal mark, and the only one on many phones. Before three digits it may also mark thousands. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}(?!\d)/;

/** An empty field has neither a number nor a problem. */
export function readNumber(
  field: NumberField,
  { min = -Infinity, max = Infinity, isWhole }: NumberRule = {},
): { number?: number; problem?: string } {
  const text = String(field).trim();
  if (text === "") return {};
  if (AMBIGUOUS.test(text)) return { problem: `"${text}" can be read in two ways. Write it without a comma.` };
  const number = Number(text.replace(",", "."));
  if (!NUMBER.test(text) || !Number.isFinite(number)) {
    return { problem: `"${text}" is not a number. Write it in digits, with no unit.` };
  }
  if (isWhole && !Number.isSafeInteger(number)) return { problem: "Give a whole number." };
  if (number < min) return { problem: `Give ${min} or more.` };
  return number > max ? { problem: `Give ${max} or less.` } : { number };
}

/** Throws on what is no number, which JSON would turn into null: for a budget, no cap at all. */
export function numberIn(field: NumberField): number | undefined {
  const { number, problem } = readNumber(field);
  if (problem) throw new Error(problem);
  return number;
}
