/**
 * Parsing and planning are half of the database's work for a page. A prepared statement's plan, though, could outlast a
 * bulk load that makes it a bad one, so a connection drops its plans once they are a moment old.
 */
import type { PoolClient } from "pg";
import { getOrCreate } from "../../base/maps.ts";
import { PREPARE_MARK } from "../planner.ts";

const PLAN_LIFE_MS = 1000;
/** A connection keeps every statement that it has prepared, so both of these bound the database's memory. */
export const MOST_STATEMENTS = 100;
const MOST_CHARACTERS = 5000;

const connections = new WeakMap<PoolClient, { names: Map<string, string>; plannedSince: number }>();

/** The name under which the connection is to prepare the statement. Undefined where it is not to. */
export async function preparedName(client: PoolClient, text: string): Promise<string | undefined> {
  if (text.length > MOST_CHARACTERS || !text.includes(PREPARE_MARK)) return undefined;
  const now = performance.now();
  const prepared = getOrCreate(connections, client, () => ({ names: new Map(), plannedSince: now }));
  if (now - prepared.plannedSince >= PLAN_LIFE_MS) {
    prepared.plannedSince = now;
    await client.query("discard plans");
  }
  return getOrCreate(prepared.names, text, () => `read-${prepared.names.size}`);
}

/** Such a connection is to be replaced. */
export const hasTooManyPrepared = (client: PoolClient) => (connections.get(client)?.names.size ?? 0) >= MOST_STATEMENTS;
