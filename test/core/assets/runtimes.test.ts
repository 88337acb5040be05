import { afterAll, describe, expect, test, vi } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";

vi.stubEnv("ASSAY_SECRET_GOOD", "the-right-key");
vi.stubEnv("ASSAY_SECRET_BAD", "hush-hush");
const assay = await assayForFile({ worker: false });
const fake = await startFakeProvider(undefined, { key: "the-right-key" });
afterAll(fake.close);

const GOOD = { name: "runtime", provider: "OPENAI", baseUrl: fake.url, secretRef: "env://ASSAY_SECRET_GOOD" };
const BAD_KEY = { secretRef: "env://ASSAY_SECRET_BAD" };
const FIELDS = "id name provider secretRef scope enabled maxConcurrency timeoutMs";

const check = (fields) => assay.mutate("testRuntime", { ...GOOD, ...fields }, "isValid errorMessage");
const create = (fields = {}) => assay.mutate("createRuntime", { ...GOOD, ...fields }, `runtime { ${FIELDS} }`);
const update = ({ id }, fields) => assay.mutate("updateRuntime", { id, ...fields }, `runtime { ${FIELDS} }`);

async function namesOf(args = "first: 1000") {
  const { runtimes } = await assay.query(`{ runtimes(${args}) { edges { node { name } } } }`);
  return runtimes.edges.map(({ node }) => node.name);
}

describe.each(["OPENAI", "OPENAI_COMPATIBLE", "ANTHROPIC", "GOOGLE", "HTTP"])("%s", (provider) => {
  const at = { provider, baseUrl: provider === "HTTP" ? fake.pipelineUrl : fake.url };

  test("a test makes one request with the key, and saves nothing", async () => {
    const before = fake.connectionTests.length;
    expect(await check({ ...at, name: "tested" })).toEqual({ isValid: true, errorMessage: null });
    expect(fake.connectionTests.slice(before)).toMatchObject([{ key: "the-right-key" }]);
    expect(await namesOf()).not.toContain("tested");
  });

  test("a wrong key fails the test, which does not show it", async () => {
    const { isValid, errorMessage } = await check({ ...at, ...BAD_KEY });
    expect(isValid).toBe(false);
    expect(errorMessage).toContain("check the key");
    expect(errorMessage).not.toContain("hush");
  });
});

test("a test says what is wrong with the URL or the secret", async () => {
  expect((await check({ baseUrl: fake.url.replace("/v1", "") })).errorMessage).toContain("/v1");
  expect((await check({ baseUrl: "localhost" })).errorMessage).toContain("full http or https URL");
  expect((await check({ secretRef: "" })).errorMessage).toContain("no key was sent");
  expect((await check({ secretRef: "env://ASSAY_SECRET_UNSET" })).errorMessage).toContain("Set ASSAY_SECRET_UNSET");
});

test("a compatible server with no list of models passes by answering a chat", async () => {
  await using plain = await startFakeProvider(undefined, { listsModels: false });
  expect((await check({ provider: "OPENAI_COMPATIBLE", baseUrl: plain.url })).isValid).toBe(true);
  expect(plain.connectionTests).toMatchObject([{ format: "openai" }]);
});

test("a compatible server that lists its models to anyone still needs the right key", async () => {
  await using open = await startFakeProvider(undefined, { key: "the-right-key", listsModels: "to anyone" });
  const at = { provider: "OPENAI_COMPATIBLE", baseUrl: open.url };
  expect((await check(at)).isValid).toBe(true);
  expect((await check({ ...at, ...BAD_KEY })).errorMessage).toContain("check the key");
});

test("a new runtime is shared and enabled, with default limits", async () => {
  const runtime = await create();
  expect(runtime).toMatchObject({ scope: "ORGANIZATION", enabled: true, maxConcurrency: 64, timeoutMs: 300_000 });
  expect(await assay.node(runtime.id, "Runtime", FIELDS)).toEqual(runtime);
});

test.each([
  [BAD_KEY, "connection test failed"],
  [{ secretRef: "sk-hush", enabled: false }, "never the key itself"],
  [{ secretRef: "env://OPENAI_API_KEY", enabled: false }, "ASSAY_SECRET_"],
  [{ provider: "MOCK" }, "need no runtime"],
  [{ maxConcurrency: 0 }, "maxConcurrency"],
  [{ timeoutMs: -1 }, "timeoutMs"],
])("%j is refused, and nothing is stored", async (fields, cause) => {
  const refusal = await create({ ...fields, name: "refused" }).catch((error) => error);
  expect(refusal).toMatchObject({ code: "BAD_INPUT", message: expect.stringContaining(cause) });
  expect(refusal.message).not.toContain("hush");
  expect(await namesOf()).not.toContain("refused");
});

test("a disabled runtime is saved untested, and is enabled only once its test passes", async () => {
  const runtime = await create({ ...BAD_KEY, enabled: false });

  await expect(update(runtime, { enabled: true, name: "renamed" })).rejects.toThrow("connection test failed");
  expect(await assay.node(runtime.id, "Runtime", FIELDS)).toEqual(runtime);

  const changes = { enabled: true, secretRef: GOOD.secretRef, maxConcurrency: 3 };
  expect(await update(runtime, changes)).toEqual({ ...runtime, ...changes });
});

test("an update checks a new secret, and null removes only the secret", async () => {
  const runtime = await create();
  await expect(update(runtime, BAD_KEY)).rejects.toThrow("connection test failed");
  await expect(update(runtime, { enabled: false, secretRef: "env://HOME" })).rejects.toThrow("ASSAY_SECRET_");
  expect(await update(runtime, { enabled: false, secretRef: null, name: null })).toEqual({
    ...runtime,
    enabled: false,
    secretRef: null,
  });
});

test("the list is newest first, and filters by project, provider and state", async () => {
  const project = await assay.mutate("createProject", { name: "other" }, "project { id }");
  const unused = { provider: "GOOGLE", enabled: false };
  await create({ ...unused, name: "shared" });
  await create({ ...unused, name: "default's", scope: "PROJECT" });
  await create({ ...unused, name: "other's", projectId: project.id });
  await create({ provider: "GOOGLE", name: "enabled" });

  expect(await namesOf("provider: GOOGLE, enabled: false")).toEqual(["other's", "default's", "shared"]);
  expect(await namesOf(`provider: GOOGLE, projectId: "${project.id}"`)).toEqual(["enabled", "other's", "shared"]);
});
