/**
 * Parsing and planning are half of the database's work for a page. A prepared statement's plan, though, could outlast a
 * bulk load that makes it a bad one, so a connection drops its plans once they are a moment old.
 */
import type { PoolClient } from "pg";
import { PREPARE_MARK } from "../planner.ts";

const PLAN_LIFE_MS = 1000;
/** Each connection keeps every statement that it has prepared. */
const MOST_STATEMENTS = 100;

const names = new Map<string, string>();
const plannedSince = new WeakMap<PoolClient, number>();

/** Undefined for a statement that is not to be prepared. */
export function preparedName(text: string): string | undefined {
  if (!text.includes(PREPARE_MARK)) return undefined;
  if (!names.has(text) && names.size < MOST_STATEMENTS) names.set(text, `read-${names.size}`);
  return names.get(text);
}

export async function dropOldPlans(client: PoolClient): Promise<void> {
  const now = performance.now();
  if (now - (plannedSince.get(client) ?? -Infinity) < PLAN_LIFE_MS) return;
  plannedSince.set(client, now);
  await client.query("discard plans");
}
