import { auditServer } from "graphql-http";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";

const assay = await assayForFile({ worker: false, adminKey: "an-admin-key-for-tests" });

test("every check of the GraphQL over HTTP audit passes, the optional ones too", async () => {
  const results = await auditServer({
    url: `${assay.url}/graphql`,
    fetchFn: (url, init) => assay.request(String(url).replace(assay.url, ""), init),
  });
  expect(results.length).toBeGreaterThan(60);
  expect(results.flatMap((result) => (result.status === "ok" ? [] : `${result.name}: ${result.reason}`))).toEqual([]);
});
