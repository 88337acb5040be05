import { Migrator } from "@mikro-orm/migrations";
import { sql } from "kysely";
import { MIGRATIONS } from "../../migrations/list.ts";
import { AssayError } from "../base/errors.ts";
import { transaction, type Database, type Db } from "./connection.ts";

const MIGRATION_LOCK = 0x41_53_53_41;

async function appliedNames(db: Db): Promise<string[]> {
  const table = await sql<{ name: string | null }>`select to_regclass('mikro_orm_migrations') as name`.execute(
    db.kysely,
  );
  if (!table.rows[0]?.name) return [];
  const { rows } = await sql<{ name: string }>`select name from mikro_orm_migrations`.execute(db.kysely);
  return rows.map((row) => row.name);
}

/** Brings the schema up to date, in one transaction. Any number of processes may call it at once. */
export async function migrate(database: Database): Promise<void> {
  const applied = await appliedNames(database);
  if (applied.some((name) => !MIGRATIONS.some((migration) => migration.name === name))) {
    throw new AssayError("CONFLICT", "This database was written by a newer Assay. Upgrade Assay to open it.");
  }
  if (applied.length === MIGRATIONS.length) return;

  database.orm.config.set("migrations", {
    ...database.orm.config.get("migrations"),
    migrationsList: MIGRATIONS,
    snapshot: false,
    silent: true,
  });
  await transaction(database, async (tx) => {
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx.kysely);
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(tx.kysely);
    await new Migrator(database.em).up();
  });
}
