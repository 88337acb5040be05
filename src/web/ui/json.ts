/** Reading the JSON of examples, outputs and options, whose shape is the user's own. */

export function toText(value: unknown, indent?: number): string {
  return typeof value === "string" ? value : (JSON.stringify(value, null, indent) ?? "");
}

/** The fields of an object, and none for any other value. */
export function fieldsOf(value: unknown): [string, unknown][] {
  // A long integer is held as raw JSON, which has no prototype and so is no instance of Object.
  return value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [];
}

export function fieldOf(value: unknown, name: string): unknown {
  return fieldsOf(value).find(([key]) => key === name)?.[1];
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || toText(value) === "{}";
}

/** A value as a form's field shows it for editing. */
export function toFieldText(value: unknown): string {
  return isBlank(value) ? "" : toText(value, 2);
}
