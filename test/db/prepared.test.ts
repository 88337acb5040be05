import { Pool } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { PREPARE_MARK } from "../../src/db/planner.ts";
import { MOST_STATEMENTS } from "../../src/db/readers/prepared.ts";
import { runStatement } from "../../src/db/readers/statement.ts";
import { assayForFile } from "../support/assay.ts";

const assay = await assayForFile({ worker: false });

test("the plan of a prepared read does not outlast a bulk load", async () => {
  const pool = new Pool({ connectionString: assay.databaseUrl, max: 1 });
  onTestFinished(() => pool.end());
  const text = `select ${PREPARE_MARK} * from growing where id = $1`;
  async function planAfterReads() {
    for (let id = 0; id < 10; id++) await runStatement(pool, { text, values: [id], admit: () => true }, 10);
    const [{ name }] = (await pool.query("select name from pg_prepared_statements")).rows;
    return (await pool.query(`explain execute "${name}" (1)`)).rows[0]["QUERY PLAN"];
  }

  await pool.query("create temporary table growing (id int primary key); analyze growing");
  expect(await planAfterReads()).toMatch("Seq Scan");
  await pool.query("insert into growing select generate_series(1, 20000)");
  await expect.poll(planAfterReads).toMatch("Index");
});

test("statements are still prepared after many others, and a connection keeps a bounded number", async () => {
  const pool = new Pool({ connectionString: assay.databaseUrl, max: 1 });
  onTestFinished(() => pool.end());
  const counts = [];
  for (let number = 0; number < 2.5 * MOST_STATEMENTS; number++) {
    const text = `select ${PREPARE_MARK} count(*)::int, ${number} as number from pg_prepared_statements`;
    counts.push((await runStatement(pool, { text, values: [], admit: () => true }, 10)).rows[0].count);
  }
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([1, MOST_STATEMENTS]);
});
