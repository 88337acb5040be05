import { UNKNOWN } from "./format.ts";
import { Muted } from "./text.tsx";

const DAY = { month: "short", day: "numeric" } as const;
const THIS_YEAR = new Intl.DateTimeFormat(undefined, { ...DAY, hour: "numeric", minute: "2-digit" });
const OTHER_YEAR = new Intl.DateTimeFormat(undefined, { ...DAY, year: "numeric" });

export function formatTime(time: string): string {
  const date = new Date(time);
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR).format(date);
}

export function Time({ value }: { value: string | null | undefined }) {
  if (!value) return UNKNOWN;
  return (
    <time dateTime={value} title={new Date(value).toLocaleString()} style={{ whiteSpace: "nowrap" }}>
      {formatTime(value)}
    </time>
  );
}

/** When something was done, and by which key. */
export function TimeAndAuthor({ at, by }: { at: string; by: string | null }) {
  return (
    <>
      <Time value={at} /> {by && <Muted>by {by}</Muted>}
    </>
  );
}
