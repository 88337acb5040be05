/**
 * Tells a stalled worker from a dead one. While a budget has calls open, its worker holds a lock on a connection that
 * does nothing else. That lock outlasts any stall, and goes with the process.
 */
import { Pool, type ClientBase } from "pg";
import type { Core } from "../../core/context.ts";
import { PRESENCE_LOCK } from "../../core/execution/spending.ts";
import { preparePool } from "../../db/pool.ts";

/** A machine that vanishes closes no socket. With these, PostgreSQL closes it after a minute. */
const KEEPALIVES = "set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3";

export class Presence {
  readonly #pool: Pool;
  readonly #heldIds = new Set<string>();

  constructor({ upkeepPool }: Core) {
    const onConnect = (client: ClientBase) => client.query(KEEPALIVES);
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
    this.#pool = preparePool(new Pool({ ...upkeepPool.options, max: 1, idleTimeoutMillis: 0, onConnect }));
    this.#pool.on("remove", () => this.#heldIds.clear());
  }

  /** Takes the lock of a spending row, or takes it again after a lost connection. */
  async hold(id: string): Promise<void> {
    if (this.#heldIds.has(id) || this.#pool.ending) return;
    await this.#pool.query("select pg_advisory_lock_shared($1, hashtext($2))", [PRESENCE_LOCK, id]);
    this.#heldIds.add(id);
  }

  async release(id: string): Promise<void> {
    if (!this.#heldIds.delete(id) || this.#pool.ending) return;
    await this.#pool.query("select pg_advisory_unlock_shared($1, hashtext($2))", [PRESENCE_LOCK, id]);
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }
}
