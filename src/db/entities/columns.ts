import { p, Type } from "@mikro-orm/postgresql";
import type { UsageDetails } from "../../base/shapes.ts";

/** A `json` column. MikroORM's own type makes `jsonb`, which reorders keys. The driver parses it: see `pool.ts`. */
class ExactJsonType<Value> extends Type<Value, string | null> {
  override convertToDatabaseValue(value: Value) {
    return value === null || value === undefined ? null : JSON.stringify(value);
  }
  override getColumnType() {
    return "json";
  }
  override compareAsType() {
    return "string";
  }
}

export const json = <Value>() => p.type(ExactJsonType).$type<Value>();
export const id = () => p.integer().primary().autoincrement();
export const double = () => p.double().$type<number>();
export const timestamp = () => p.datetime().defaultRaw("now()");

export const creationColumns = () => ({
  createdAt: timestamp(),
  /** The name of the key that made it; null on a server without keys. */
  createdBy: p.text().strictNullable(),
});

export const USAGE_COLUMNS = [
  "promptTokens",
  "completionTokens",
  "promptCost",
  "completionCost",
  "usageDetails",
] as const;

export const usageColumns = () => ({
  promptTokens: double().strictNullable(),
  completionTokens: double().strictNullable(),
  promptCost: double().strictNullable(),
  completionCost: double().strictNullable(),
  usageDetails: json<UsageDetails>().strictNullable(),
});
