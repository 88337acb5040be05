import { randomUUID } from "node:crypto";
import { inject } from "vitest";
import { execute, urlOf } from "./postgres.ts";

/** The URL of a new database, migrated unless `template` is "template0". It lasts until the test run ends. */
export async function createDatabase(template = "migrated") {
  const serverUrl = inject("postgresUrl");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await execute(serverUrl, `create database ${name} template ${template}`);
  return urlOf(serverUrl, name);
}
