import { afterAll, expect, test, vi } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { withNewKey } from "../../support/keys.ts";
import { agreeable, expectWhole, start } from "../../support/running.ts";
import { SAMPLE_SPEC } from "../../support/specs.ts";
import { newRuntime } from "../../support/studies.ts";

vi.stubEnv("ASSAY_SECRET_GATEWAY", "the-gateway-key");
const assay = await assayForFile({ adminKey: "the-admin-key-of-the-header-tests" });
const fake = await startFakeProvider(agreeable, { key: "the-gateway-key" });
afterAll(fake.close);

const KEY = { name: "api-key", secretRef: "env://ASSAY_SECRET_GATEWAY" };
const TEAM = { name: "X-Team", value: "search" };
const apply = (changes) => assay.mutate("applyStudy", { spec: { ...SAMPLE_SPEC, ...changes } }, "study { id }");

test("a spec's headers go with every call of its models and its judge, on one runtime", async () => {
  const gateway = { baseUrl: fake.url, headers: { "X-Team": "search", "api-key": { secretRef: KEY.secretRef } } };
  const spec = {
    models: [{ model: "m", ...gateway }],
    judge: { model: "judge", ...gateway },
    metrics: ["correctness"],
  };
  await apply(spec);
  const study = await apply(spec);
  await start(assay, study);
  await expectWhole(assay, study);

  const headers = { "x-team": "search", "api-key": "the-gateway-key" };
  expect(fake.requests).toMatchObject([
    { model: "m", headers },
    { model: "judge", headers },
  ]);
  const { runtimes } = await assay.query("{ runtimes { edges { node { headers { name value secretRef } } } } }");
  expect(runtimes.edges).toEqual([
    {
      node: {
        headers: [
          { ...KEY, value: null },
          { name: "x-team", value: "search", secretRef: null },
        ],
      },
    },
  ]);
});

test.each([
  [[{ name: "Authorization", value: "hush" }], "Give a secret reference"],
  [[{ name: "x-gateway", value: "Bearer hush" }], "Give a secret reference"],
  [[{ name: "x-key", secretRef: "hush" }], "never the key itself"],
  [[{ name: "x-key", secretRef: "env://OPENAI_API_KEY" }], "ASSAY_SECRET_"],
  [[{ name: "x-team", value: "hush\r\nx-other: 1" }], "one line"],
  [[{ name: "x team:", value: "a" }], "no space or colon"],
  [[{ name: "Host", value: "example.test" }], "sets this header itself"],
  [[{ name: "x-team" }], "either a value or a secretRef"],
  [[TEAM, { ...TEAM, name: "x-team" }], "each header once"],
])("the headers %j are refused", async (headers, cause) => {
  const { message, field } = await newRuntime(assay, { baseUrl: fake.url, headers }).catch((error) => error);
  expect([field, message]).toEqual([expect.stringMatching(/^headers/), expect.stringContaining(cause)]);
  expect(message).not.toContain("hush");
});

test("a spec's mistake names the header", async () => {
  const models = [{ model: "m", baseUrl: fake.url, headers: { "api-key": "hush" } }];
  await expect(apply({ models })).rejects.toMatchObject({ field: "spec.models.0.headers.api-key" });
});

test("an update tests the new headers, and one that leaves them out keeps them", async () => {
  const id = await newRuntime(assay, { baseUrl: fake.url, headers: [KEY] });
  const update = (changes) => assay.mutate("updateRuntime", { id, ...changes }, "runtime { headers { name } }");
  await expect(update({ headers: [] })).rejects.toThrow("HTTP 401");
  expect(await update({ name: "renamed" })).toEqual({ headers: [{ name: "api-key" }] });
  expect(await update({ headers: [TEAM, KEY] })).toEqual({ headers: [{ name: "api-key" }, { name: "x-team" }] });
});

test("an admin of one project can repeat a shared runtime's secret header, but not send it elsewhere or change its company", async () => {
  await using other = await startFakeProvider();
  await newRuntime(assay, { baseUrl: fake.url, headers: [KEY] });
  const project = await assay.mutate("createProject", { name: "team" }, "project { id }");
  const admin = await withNewKey(assay, "ADMIN", project.id);
  const create = (baseUrl, headers) => newRuntime(admin, { scope: "PROJECT", baseUrl, headers });

  const id = await create(fake.url, [KEY]);
  const rerouted = [KEY, { name: "x-upstream", value: other.url }];
  const forbidden = { code: "FORBIDDEN" };
  await expect(create(other.url, [KEY])).rejects.toMatchObject(forbidden);
  await expect(create(fake.url, rerouted)).rejects.toMatchObject(forbidden);
  await expect(admin.mutate("updateRuntime", { id, headers: rerouted }, "runtime { id }")).rejects.toMatchObject(
    forbidden,
  );
  expect(other.connectionTests).toEqual([]);
});
