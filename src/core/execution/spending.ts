/** What an execution has spent and reserved, across all workers. */
import { sql } from "kysely";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";

export type Spending = Omit<Row<"spending">, "savedAt">;

/** The sum of an execution's spending rows, without that of the worker who asks. */
export interface OtherSpending {
  spentUsd: number;
  /** Held for calls under way, or possibly billed. */
  reservedUsd: number;
  /** Whether a live worker has a call open, whose end may free some of the budget. */
  isBusy: boolean;
  /** Whether such a worker has fallen silent, though its process still exists. */
  isStalled: boolean;
  dearestUsd: Spending["dearestUsd"][];
}

/** An execution's money, in US dollars. */
export interface Money {
  /** What replies reported. Null where the cost of a call is unknown. */
  spentUsd: number | null;
  /** Reserved for the calls under way. This and the next are null without a cap, where nothing is reserved. */
  heldUsd: number | null;
  /** The most that the calls which got no reply can have cost. */
  possiblyBilledUsd: number | null;
}

export const MONEY_DESCRIPTIONS = {
  heldUsd: "US dollars reserved under the cap for calls under way: the most that they can cost. Null without a cap.",
  possiblyBilledUsd:
    "The most that calls which got no whole reply, as after a timeout or a cancel, can have cost in US dollars. " +
    "It counts against the cap. Null without a cap.",
};

/** A worker holds this lock, with the hash of its row's id, for as long as it has calls open and its process exists. */
export const PRESENCE_LOCK = 0x55_53_45;

const IS_FRESH = sql`saved_at > now() - interval '5 seconds'`;
/** A restart of PostgreSQL frees every lock, so the workers get as long again to take theirs back. */
const IS_HEARD_FROM = sql`(${IS_FRESH} or pg_postmaster_start_time() > now() - interval '5 seconds')`;
/** A silent worker whose lock cannot be taken still exists. The `case` keeps the lock from being tried on other rows. */
const IS_STALLED = sql`case when open_call_count = 0 or ${IS_HEARD_FROM} then false
  else not pg_try_advisory_xact_lock(${PRESENCE_LOCK}, hashtext(id::text)) end`;
/**
 * A worker that is silent, or whose execution has ended, may never settle what it holds. That counts as possibly billed.
 */
const IS_UNDER_WAY = sql`phase <> 'ENDED' and ${IS_FRESH}`;

/** Joined to a query's `execution`, it gives the columns of `Money`. */
export const MONEY = sql`lateral (
  select case when bool_or(has_unknown_cost) then null else coalesce(sum(spent_usd), 0) end as spent_usd,
    case when max_cost_usd is not null then coalesce(sum(held_usd) filter (where ${IS_UNDER_WAY}), 0) end as held_usd,
    case when max_cost_usd is not null
      then coalesce(sum(possibly_billed_usd + case when ${IS_UNDER_WAY} then 0 else held_usd end), 0)
    end as possibly_billed_usd
  from spending where execution_id = execution.id
) as money`;

const SPENDING_LOCK = 0x55_53_44;

export async function saveSpending(db: Db, spending: Spending): Promise<void> {
  const row = { ...spending, dearestUsd: JSON.stringify(spending.dearestUsd), savedAt: sql<Date>`clock_timestamp()` };
  await db.kysely
    .insertInto("spending")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

/** Stores the row that `decide` gives. No other worker reserves between its look at theirs and the commit. */
export function reserveSpending(
  db: Db,
  { id, executionId }: Pick<Spending, "id" | "executionId">,
  decide: (others: OtherSpending) => Spending,
): Promise<void> {
  return transaction(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(${SPENDING_LOCK}, ${executionId})`.execute(tx.kysely);
    const { rows } = await sql<OtherSpending>`
      select coalesce(sum(spent_usd), 0) as spent_usd, coalesce(sum(held_usd + possibly_billed_usd), 0) as reserved_usd,
        coalesce(bool_or(open_call_count > 0 and ${IS_HEARD_FROM} or is_stalled), false) as is_busy,
        coalesce(bool_or(is_stalled), false) as is_stalled,
        coalesce(json_agg(dearest_usd), '[]') as dearest_usd
      from (
        select *, ${IS_STALLED} as is_stalled from spending where execution_id = ${executionId} and id <> ${id}
      ) as others`.execute(tx.kysely);
    for (const others of rows) await saveSpending(tx, decide(others));
  });
}
