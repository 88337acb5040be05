import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { assayForFile } from "../support/assay.ts";
import { withNewKey } from "../support/keys.ts";

const assay = await assayForFile({ worker: false, adminKey: "an-admin-key-for-tests" });

const extensionsOf = (query) => ({ persistedQuery: { version: 1, sha256Hash: hash("sha256", String(query)) } });

async function post(body, client: any = assay): Promise<any> {
  const headers = { "content-type": "application/json" };
  return (await client.request("/graphql", { method: "POST", headers, body: JSON.stringify(body) })).json();
}
const register = (query) => post({ query, extensions: extensionsOf(query) });
const byHash = (query, client?) => post({ extensions: extensionsOf(query) }, client);
const getByHash = (query) => assay.request(`/graphql?extensions=${JSON.stringify(extensionsOf(query))}`);
const codeOf = ({ errors }) => errors?.[0].extensions.code;

test("a query that was sent once runs by its hash, in a POST or a GET", async () => {
  const query = "{ datasetCount }";
  expect((await byHash(query)).errors).toEqual([
    { message: "PersistedQueryNotFound", extensions: { code: "PERSISTED_QUERY_NOT_FOUND" } },
  ]);
  expect((await getByHash(query)).status).toBe(200);
  const answer = { data: { datasetCount: 0 } };
  expect([await register(query), await byHash(query), await (await getByHash(query)).json()]).toEqual([
    answer,
    answer,
    answer,
  ]);
});

test("nothing is stored under another query's hash, or that is not text", async () => {
  const query = "{ viewer { role } }";
  expect(codeOf(await post({ query: "{ datasetCount }", extensions: extensionsOf(query) }))).toBe("BAD_INPUT");
  expect(codeOf(await register(7))).toBe("BAD_INPUT");
  expect([await byHash(query), await byHash(7)].map(codeOf)).toEqual(Array(2).fill("PERSISTED_QUERY_NOT_FOUND"));
});

test("keys, roles, the method and the limits hold for a hash as for the text", async () => {
  const mutation = 'mutation { createStudy(input: { name: "a" }) { study { id } } }';
  await register(mutation);
  expect(codeOf(await byHash(mutation, assay.as()))).toBe("UNAUTHENTICATED");
  expect(codeOf(await byHash(mutation, await withNewKey(assay, "VIEWER")))).toBe("FORBIDDEN");
  expect((await getByHash(mutation)).status).toBe(405);
  expect(await assay.query("{ studies { totalCount } }")).toEqual({ studies: { totalCount: 1 } });

  const costly = "{ experiments(first: 1000) { edges { node { runs(first: 1000) { edges { node { id } } } } } } }";
  for (const query of [costly, `{ ${"datasetCount ".repeat(LIMITS.queryTokens)} }`]) {
    expect([await register(query), await byHash(query)].map(codeOf)).toEqual(["LIMIT_EXCEEDED", "LIMIT_EXCEEDED"]);
  }
});

test("the store forgets the least used once it is full", async () => {
  const count = LIMITS.persistedQueryCharacters / LIMITS.queryCharacters + 1;
  const queries = Array.from({ length: count }, (_, at) =>
    `query Q${at} { datasetCount }`.padEnd(LIMITS.queryCharacters),
  );
  for (const query of queries) await register(query);
  expect([await byHash(queries[0]), await byHash(queries[1])].map(codeOf)).toEqual([
    "PERSISTED_QUERY_NOT_FOUND",
    undefined,
  ]);
});
