/** At most `limit` UTF-16 units, ending in an ellipsis where it was cut, and never through half an emoji. */
export function clipText(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
