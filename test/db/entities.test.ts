import { afterAll, expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { connect, transaction } from "../../src/db/connection.ts";
import { Study } from "../../src/db/entities/studies.ts";
import { migrate } from "../../src/db/migrate.ts";
import { createDatabase } from "../support/database.ts";

const db = await connect(await createDatabase());
afterAll(() => db.orm.close());

test("an entity's JSON keeps its key order and large integers through a write, a change and both kinds of read", async () => {
  const text = '{"zebra":9007199254740993,"2":{"b_c":[1,"it\'s ? \\\\"],"1":null},"$in":["x"],"__proto__":{"a":1}}';
  const created = await transaction(db, async (tx) =>
    tx.em.create(Study, { projectId: 1, name: "?", status: "DRAFT", metadata: parseJson(text) }),
  );
  expect(created.createdAt).toBeInstanceOf(Date);
  expect(created.objective).toBeNull();
  const changed = await transaction(db, async (tx) =>
    Object.assign(await tx.em.findOneOrFail(Study, created.id), { status: "ARCHIVED" }),
  );
  const row = await db.kysely.selectFrom("study").selectAll().executeTakeFirstOrThrow();

  expect([created, changed, row].map((study) => JSON.stringify(study.metadata))).toEqual([text, text, text]);
  expect(row).toMatchObject({ projectId: 1, status: "ARCHIVED", createdAt: created.createdAt });
});

test("processes that migrate at once do not collide", async () => {
  const url = await createDatabase("template0");
  const databases = await Promise.all([connect(url), connect(url), connect(url)]);
  await Promise.all(databases.map(migrate));
  expect(await databases[0].kysely.selectFrom("project").select("name").execute()).toEqual([{ name: "default" }]);
  await Promise.all(databases.map((database) => database.orm.close()));
});

test("a database from a newer version is refused", async () => {
  await db.pool.query("insert into mikro_orm_migrations (name) values ('9999-future')");
  await expect(migrate(db)).rejects.toThrow("newer Assay");
});

test("a read of too much JSON is refused, and its connection goes on working", async () => {
  const read = (rowCount) => `select to_json(repeat('x', 8 * 1024 * 1024)) from generate_series(1, ${rowCount})`;
  const client = await db.pool.connect();
  await expect(client.query(read(40))).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect((await client.query(read(2))).rowCount).toBe(2);
  client.release();
});
