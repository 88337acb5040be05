import type { RangeFragment } from "../generated/graphql.ts";

/** Stands for a value that is unknown, which is never the same as zero. */
export const UNKNOWN = "–";

type Maybe = number | null | undefined;
export type Format = (value: Maybe) => string;

/** Below this, a value is what floating point leaves of zero. */
const EPSILON = 1e-12;

/** A value too small for the given decimals gets its first digit, so that only zero looks like zero. */
function formatWith(options: Intl.NumberFormatOptions): Format {
  const format = new Intl.NumberFormat("en", {
    maximumSignificantDigits: 1,
    roundingPriority: "morePrecision",
    ...options,
  });
  return (value) =>
    typeof value === "number" ? format.format(Math.abs(value) < EPSILON ? 0 : value).replace("-", "−") : UNKNOWN;
}

const USD = { style: "currency", currency: "USD" } as const;
const formatDollars = formatWith(USD);
const formatCents = formatWith({ ...USD, maximumSignificantDigits: 3 });
const formatTenths = formatWith({ maximumFractionDigits: 1 });
const formatTwoDigits = formatWith({ maximumFractionDigits: 1, maximumSignificantDigits: 2 });
const formatThousandths = formatWith({ minimumFractionDigits: 3, maximumFractionDigits: 3 });
export const formatPrice = formatWith({ ...USD, maximumFractionDigits: 6 });
export const formatCount = formatWith({ maximumFractionDigits: 0 });
export const formatNumber = formatWith({ maximumFractionDigits: 3 });
export const formatPercent = formatWith({ style: "percent", maximumFractionDigits: 1 });

/** Three decimals would make a large score, such as a length, look a thousand times larger. */
export function formatScore(score: Maybe): string {
  return score && Math.abs(score) >= 1000 ? formatTenths(score) : formatThousandths(score);
}

export function formatCost(usd: Maybe): string {
  return usd && Math.abs(usd) < 0.1 ? formatCents(usd) : formatDollars(usd);
}

export function formatDuration(ms: Maybe): string {
  if (typeof ms !== "number") return UNKNOWN;
  const size = Math.abs(ms);
  if (size < 10) return `${formatTwoDigits(ms)} ms`;
  if (size < 1000) return `${formatCount(ms)} ms`;
  if (size < 120_000) return `${formatTenths(ms / 1000)} s`;
  return size < 7_200_000 ? `${formatTenths(ms / 60_000)} min` : `${formatTenths(ms / 3_600_000)} h`;
}

export function formatInterval(interval: RangeFragment | null | undefined, format: Format = formatScore): string {
  return interval ? `${format(interval.low)} to ${format(interval.high)}` : UNKNOWN;
}

export function withSign(format: Format): Format {
  return (value) => (value && value >= EPSILON ? `+${format(value)}` : format(value));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Experiments often share a name, so their number within the dataset tells them apart. */
export function numberedName({ sequenceNumber, name }: { sequenceNumber: number; name: string }): string {
  return `#${sequenceNumber} ${name}`;
}

const SPELLINGS: Record<string, string> = {
  OPENAI: "OpenAI",
  OPENAI_COMPATIBLE: "OpenAI-compatible",
  HTTP: "HTTP",
  LLM: "LLM",
  LLM_JUDGE: "LLM judge",
  BUILTIN: "Built-in",
};

/** An enum value as people read it. */
export function labelOf(value: string): string {
  return SPELLINGS[value] ?? value.charAt(0).toUpperCase() + value.slice(1).toLowerCase().replaceAll("_", " ");
}

export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

export function namedOptions(things: { id: string; name: string }[]): { value: string; label: string }[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}
