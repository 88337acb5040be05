import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import commandBuild from "../../rolldown.config.ts";
import { connect } from "../../src/db/connection.ts";
import { startEmbeddedPostgres } from "../../src/db/embedded/server.ts";
import { migrate } from "../../src/db/migrate.ts";
import { openQueue } from "../../src/db/queue.ts";
import { execute, urlOf } from "./postgres.ts";

/** One PostgreSQL for the whole run, with a migrated database for the tests to clone. */
export default async function setup(project) {
  const dataDir = await mkdtemp(join(tmpdir(), "assay-test-"));
  const [postgres] = await Promise.all([startEmbeddedPostgres(dataDir), build(commandBuild)]);
  // Tests that crash PostgreSQL start one of their own. Autovacuum would keep visiting hundreds of finished databases.
  for (const setting of ["fsync", "full_page_writes", "autovacuum"]) {
    await execute(postgres.url, `alter system set ${setting} = off`);
  }
  await execute(postgres.url, "select pg_reload_conf()");
  await execute(postgres.url, "create database migrated");
  const template = await connect(urlOf(postgres.url, "migrated"));
  await migrate(template);
  await (await openQueue(template)).close();
  await template.orm.close();
  project.provide("postgresUrl", postgres.url);
  return async () => {
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  };
}
