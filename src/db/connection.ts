import { MikroORM, type EntityManager, type EventSubscriber } from "@mikro-orm/postgresql";
import type { Kysely } from "kysely";
import { TypeOverrides, types as pgTypes, type Pool, type PoolClient } from "pg";
import { AssayError } from "../base/errors.ts";
import { parseJson } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { CamelCaseColumns } from "./camel-case.ts";
import { ENTITIES, type Tables } from "./entities/all.ts";

/** The database, or one transaction on it. */
export interface Db {
  /**
   * For ordinary writes, inside `transaction`. Outside one, each use is a new manager that has cached nothing.
   * Users' JSON goes through `create`: `insert` copies its data, which loses key order and large integers.
   */
  readonly em: EntityManager;
  /** For reads and bulk writes: plain rows, with camel-case names. */
  readonly kysely: Kysely<Tables>;
}

export interface Database extends Db {
  readonly url: string;
  readonly orm: MikroORM;
  readonly pool: Pool;
}

const POOL_SIZE = 16;
const camelCase = new CamelCaseColumns();

function kyselyOf(em: EntityManager): Kysely<Tables> {
  return em.getKysely<Tables>().withPlugin(camelCase);
}

function typeParsers(): TypeOverrides {
  const types = new TypeOverrides();
  types.setTypeParser(pgTypes.builtins.INT8, Number);
  types.setTypeParser(pgTypes.builtins.NUMERIC, Number);
  return types;
}

/** Gives a new entity null where its row has null, as `Row` promises. MikroORM would leave it undefined. */
const fillNulls: EventSubscriber<Record<string, unknown>> = {
  beforeCreate({ entity, meta }) {
    for (const property of meta.props) if (property.nullable) entity[property.name] ??= null;
  },
};

/**
 * Row limits cannot bound memory where one row may hold megabytes. Once a parser throws, the driver drops the rest of
 * the rows as they arrive, and fails the statement.
 */
function limitJsonRead(client: PoolClient): void {
  let characters = 0;
  client.on("drain", () => (characters = 0));
  client.setTypeParser(pgTypes.builtins.JSON, (text: string) => {
    characters += text.length;
    if (characters <= LIMITS.readBytes) return parseJson(text);
    const message = `The limit is ${formatBytes(LIMITS.readBytes)} of examples or outputs in one read.`;
    throw new AssayError("LIMIT_EXCEEDED", `${message} Ask for a smaller page, or export them.`);
  });
}

/** Connects without migrating. `database.orm.close()` ends it. */
export async function connect(url: string): Promise<Database> {
  const orm = new MikroORM({
    entities: Object.values(ENTITIES),
    subscribers: [fillNulls],
    clientUrl: url,
    ensureDatabase: false,
    // Migrations own the SQL functions, which no entity describes.
    schemaGenerator: { ignoreRoutines: true },
    logger: () => {},
    pool: { max: POOL_SIZE, idleTimeoutMillis: 60_000 },
    driverOptions: {
      // The driver reads sslmode and the like from the URL; MikroORM would drop them.
      connectionString: url,
      types: typeParsers(),
      onPoolCreated: (pool: Pool) => pool.on("connect", limitJsonRead),
      connectionTimeoutMillis: 30_000,
      keepAlive: true,
      // A frozen process must not hold an experiment's lock for longer than its jobs stay its own.
      idle_in_transaction_session_timeout: 10_000,
      // JIT compilation takes longer than our queries do.
      options: "-c jit=off",
    },
  });
  await orm.connect();
  const pool = await orm.em.getConnection().getNativeClient();
  return {
    url,
    orm,
    pool,
    kysely: kyselyOf(orm.em.fork()),
    get em() {
      return orm.em.fork();
    },
  };
}

/** Flushes the entities and commits when `work` ends, and rolls back when it throws. Use only `tx` inside. */
export function transaction<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.em.transactional((em) => work({ em, kysely: kyselyOf(em) }));
}
