import { Kysely, PostgresDialect, PostgresQueryCompiler, type PostgresPool } from "kysely";
import type { QueryResult } from "pg";
import { snakeCase } from "../camel-case.ts";
import type { Database, Db } from "../connection.ts";
import type { Tables } from "../entities/all.ts";

/** Its rows have camel-case names. */
export type Query = (text: string, values: unknown[]) => Promise<QueryResult>;

const compiler = new PostgresQueryCompiler();

/** A compiler binds a hundred methods when it is made, and keeps nothing between statements. */
class Dialect extends PostgresDialect {
  override createQueryCompiler() {
    return compiler;
  }
}

/** The database, with its plain statements sent through `query`. A class, since one is made for every read. */
export class ReadingDatabase implements Database {
  readonly url: string;
  readonly orm: Database["orm"];
  readonly pool: Database["pool"];
  readonly kysely: Kysely<Tables>;
  readonly shared: Database | undefined;
  readonly forgetRows: Db["forgetRows"];
  readonly untilTurn: Db["untilTurn"];

  constructor({ url, orm, pool }: Database, query: Query, own: Pick<Db, "shared" | "forgetRows" | "untilTurn"> = {}) {
    const connection = { query, release() {} };
    const dialect = new Dialect({ pool: { connect: async () => connection } as unknown as PostgresPool });
    this.url = url;
    this.orm = orm;
    this.pool = pool;
    this.kysely = new Kysely<Tables>({ dialect, plugins: [snakeCase] });
    this.shared = own.shared;
    this.forgetRows = own.forgetRows;
    this.untilTurn = own.untilTurn;
  }

  get em() {
    return this.orm.em.fork();
  }
}
