import { Pool } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { PREPARE_MARK } from "../../src/db/planner.ts";
import { preparedName } from "../../src/db/readers/prepared.ts";
import { runStatement } from "../../src/db/readers/statement.ts";
import { assayForFile } from "../support/assay.ts";

const assay = await assayForFile({ worker: false });

test("the plan of a prepared read does not outlast a bulk load", async () => {
  const pool = new Pool({ connectionString: assay.databaseUrl, max: 1 });
  onTestFinished(() => pool.end());
  const text = `select ${PREPARE_MARK} * from growing where id = $1`;
  async function planAfterReads() {
    for (let id = 0; id < 10; id++) await runStatement(pool, { text, values: [id], admit: () => true }, 10);
    return (await pool.query(`explain execute "${preparedName(text)}" (1)`)).rows[0]["QUERY PLAN"];
  }

  await pool.query("create temporary table growing (id int primary key); analyze growing");
  expect(await planAfterReads()).toMatch("Seq Scan");
  await pool.query("insert into growing select generate_series(1, 20000)");
  await expect.poll(planAfterReads).toMatch("Index");
});
