import { sql } from "kysely";
import { expect, test } from "vitest";
import { LIMITS } from "../../../src/base/limits.ts";
import { stageExamples } from "../../../src/core/assets/stage-examples.ts";
import { transaction } from "../../../src/db/connection.ts";
import { givenExample } from "../../../src/formats/example.ts";
import { assayForFile } from "../../support/assay.ts";

const assay = await assayForFile({ worker: false });

test("an import's transaction may wait for as long as a file may take to convert", async () => {
  let patienceMs = 0;
  await transaction(assay.ctx.db, (tx) => {
    async function* batches() {
      const setting = sql<any>`select setting::int from pg_settings where name = 'idle_in_transaction_session_timeout'`;
      patienceMs = (await setting.execute(tx.kysely)).rows[0].setting;
      yield [givenExample("Row 1", { input: "x" })];
    }
    return stageExamples({ tx } as any, batches());
  });
  expect(patienceMs).toBeGreaterThan(LIMITS.converterSeconds * 1000);
});
