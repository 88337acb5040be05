import { MikroORM, type EntityManager, type EventSubscriber } from "@mikro-orm/postgresql";
import { sql, type Kysely } from "kysely";
import { Client, type Pool } from "pg";
import { camelCase } from "./camel-case.ts";
import { ENTITIES, type Tables } from "./entities/all.ts";
import { poolConfig, preparePool } from "./pool.ts";

/** The database, or one transaction on it. */
export interface Db {
  /**
   * For ordinary writes, inside `transaction`. Outside one, each use is a new manager that has cached nothing.
   * Users' JSON goes through `create`: `insert` copies its data, which loses key order and large integers.
   */
  readonly em: EntityManager;
  /** For reads and bulk writes: plain rows, with camel-case names. */
  readonly kysely: Kysely<Tables>;
  /** Set where `kysely` reads for one caller: the database that all callers share. Use it through `sharedDb`. */
  readonly shared?: Database;
  /** Set where `kysely` reads for one request. It stops the rows read so far from counting against the memory limit. */
  readonly forgetRows?: () => void;
  /** Set there too. It waits as the request's first statement would, after which the next few go ahead. */
  readonly untilTurn?: () => Promise<void>;
}

export interface Database extends Db {
  readonly url: string;
  readonly orm: MikroORM;
  readonly pool: Pool;
}

const POOL_SIZE = 16;

function kyselyOf(em: EntityManager): Kysely<Tables> {
  return em.getKysely<Tables>().withPlugin(camelCase);
}

/** Gives a new entity null where its row has null, as `Row` promises. MikroORM would leave it undefined. */
const fillNulls: EventSubscriber<Record<string, unknown>> = {
  beforeCreate({ entity, meta }) {
    for (const property of meta.props) if (property.nullable) entity[property.name] ??= null;
  },
};

/** Connects without migrating, and opens connections only as they are needed. `database.orm.close()` ends it. */
export async function connect(url: string, poolSize = POOL_SIZE): Promise<Database> {
  const orm = new MikroORM({
    entities: Object.values(ENTITIES),
    subscribers: [fillNulls],
    // Only the driver reads the address: MikroORM would refuse some, and drop sslmode and the like from others.
    dbName: new Client(url).database ?? "",
    driverOptions: { ...poolConfig(url, poolSize), onPoolCreated: preparePool },
    ensureDatabase: false,
    // Migrations own the SQL functions, which no entity describes.
    schemaGenerator: { ignoreRoutines: true },
    logger: () => {},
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

/**
 * For a read whose result other requests may wait for, and as the key of its cache. It goes on when the client that
 * began it leaves.
 */
export function sharedDb<Given extends Db>(db: Given): Given | Database {
  return db.shared ?? db;
}

/** Flushes the entities and commits when `work` ends, and rolls back when it throws. Use only `tx` inside. */
export function transaction<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.em.transactional((em) => work({ em, kysely: kyselyOf(em) }));
}

/** PostgreSQL ends a transaction that is silent for ten seconds (see pool.ts). This gives `tx` five minutes. */
export async function allowLongPauses(tx: Db): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = '5min'`.execute(tx.kysely);
}
