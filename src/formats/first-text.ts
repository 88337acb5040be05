import type { Json } from "../base/json.ts";
import { valueAtPath } from "./path.ts";

/** The string at the first of these paths that has one, else "". For replies whose writers disagree on a name. */
export function firstText(value: Json, paths: string[]): string {
  return paths.map((path) => valueAtPath(value, path)).find((found) => typeof found === "string") ?? "";
}
