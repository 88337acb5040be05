import { Client, type Pool } from "pg";
import { log } from "../base/log.ts";
import { getOrCreate } from "../base/maps.ts";

export type Topic =
  | "edit"
  | "experiment"
  | "study"
  | "execution"
  | "worker"
  | "key"
  | "review"
  | "code-call"
  | "code-outcome";

/** The ids that changed, or null where any may have: after a lost connection, and on a slow poll. */
export type SignalHandler = (ids: ReadonlySet<number> | null, isPoll?: boolean) => void;

/** Wakes every process on the database. A signal carries no state and may be lost: the tables are the truth. */
export interface Signals {
  /** Call it after the commit. Calls close together share one notification. */
  announce(topic: Topic, id: number): void;
  /** Returns the function that stops listening. */
  listen(topic: Topic, handler: SignalHandler): () => void;
  close(): Promise<void>;
}

export const CHANNEL = "assay";
const COALESCE_MS = 40;
const RECONNECT_MS = 500;
const POLL_MS = 5000;
/** Keeps a payload under PostgreSQL's 8,000 bytes. */
const IDS_PER_PAYLOAD = 600;

export async function openSignals(url: string, pool: Pool): Promise<Signals> {
  const listeners = new Set<{ topic: Topic; handler: SignalHandler }>();
  const unsent = new Map<Topic, Set<number>>();
  let client: Client | undefined;
  let cooldown: NodeJS.Timeout | undefined;
  let reconnection: NodeJS.Timeout | undefined;
  let isClosed = false;

  function wakeAll(isPoll = false) {
    for (const { handler } of listeners) handler(null, isPoll);
  }

  function deliver(payload = "") {
    const [name, ...ids] = payload.split(" ");
    const changed = ids.length > 0 ? new Set(ids.map(Number)) : null;
    for (const { topic, handler } of listeners) if (topic === name) handler(changed);
  }

  async function subscribe() {
    const opened = new Client({ connectionString: url, keepAlive: true, application_name: "assay-listener" });
    client = opened;
    opened.on("error", (err) => log.warn({ err }, "The listener lost its database connection"));
    opened.on("notification", ({ payload }) => deliver(payload));
    opened.once("end", () => {
      if (!isClosed) reconnection = setTimeout(() => void subscribe(), RECONNECT_MS);
    });
    try {
      await opened.connect();
      await opened.query(`listen ${CHANNEL}`);
      wakeAll();
    } catch {
      await opened.end();
    }
  }

  async function send() {
    cooldown = undefined;
    if (unsent.size === 0) return;
    const payloads = [...unsent].map(([topic, ids]) => [topic, ...(ids.size > IDS_PER_PAYLOAD ? [] : ids)].join(" "));
    unsent.clear();
    if (!isClosed) cooldown = setTimeout(() => void send(), COALESCE_MS);
    try {
      await pool.query("select pg_notify($1, payload) from unnest($2::text[]) payload", [CHANNEL, payloads]);
    } catch (err) {
      log.warn({ err }, "A notification was not sent; the next poll makes up for it");
    }
  }

  await subscribe();
  const poll = setInterval(() => wakeAll(true), POLL_MS);
  return {
    announce(topic, id) {
      getOrCreate(unsent, topic, () => new Set<number>()).add(id);
      if (!isClosed) cooldown ??= setTimeout(() => void send(), 0);
    },
    listen(topic, handler) {
      const listener = { topic, handler };
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      isClosed = true;
      clearInterval(poll);
      clearTimeout(reconnection);
      clearTimeout(cooldown);
      await Promise.all([send(), client?.end()]);
    },
  };
}
