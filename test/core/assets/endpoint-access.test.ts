import { afterAll, expect, test, vi } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { withNewKey } from "../../support/keys.ts";

vi.stubEnv("ASSAY_SECRET_SHARED", "shared-key");
vi.stubEnv("ASSAY_SECRET_THEIRS", "their-key");
const assay = await assayForFile({ worker: false });
const [fake, elsewhere] = [await startFakeProvider(), await startFakeProvider()];
afterAll(() => Promise.all([fake.close(), elsewhere.close()]));

const admin = await withNewKey(assay, "ADMIN");
const ours = await admin.mutate("createProject", { name: "ours" }, "project { id }");
const theirs = await admin.mutate("createProject", { name: "theirs" }, "project { id }");
const clients = {
  viewer: await withNewKey(assay, "VIEWER"),
  editor: await withNewKey(assay, "EDITOR"),
  "bound editor": await withNewKey(assay, "EDITOR", ours.id, "bound editor"),
  "bound admin": await withNewKey(assay, "ADMIN", ours.id, "bound admin"),
};

const SHARED = { name: "x", provider: "OPENAI", baseUrl: fake.url, secretRef: "env://ASSAY_SECRET_SHARED" };
const THEIRS = { ...SHARED, secretRef: "env://ASSAY_SECRET_THEIRS" };
const DISABLED = { ...SHARED, baseUrl: elsewhere.url };
const OWN = { scope: "PROJECT" };
const BUILTIN = { name: "x", type: "BUILTIN", metrics: [{ name: "contains" }] };
const JUDGE = { type: "LLM_JUDGE", model: "judge", metrics: [{ name: "correctness" }] };
const SERVICE = { name: "x", type: "HTTP", baseUrl: fake.evaluatorUrl, metrics: [{ name: "tone" }] };

const createRuntime = (client, input) => client.mutate("createRuntime", input, "runtime { id createdBy }");
const sharedRuntime = await createRuntime(admin, SHARED);
const theirRuntime = await createRuntime(admin, { ...THEIRS, projectId: theirs.id });
await createRuntime(admin, { ...DISABLED, enabled: false });

const outcomeOf = (client, mutation, input) =>
  client.mutate(mutation, input, "__typename").then(
    () => "allowed",
    (error) => error.code,
  );

test.each([
  ["viewer", "EvaluationProvider", "built in", BUILTIN, "FORBIDDEN"],
  ["editor", "Runtime", "like a shared one", SHARED, "FORBIDDEN"],
  ["editor", "EvaluationProvider", "built in", BUILTIN, "allowed"],
  ["editor", "EvaluationProvider", "on a shared runtime's endpoint", { ...JUDGE, ...SHARED }, "allowed"],
  ["editor", "EvaluationProvider", "on a disabled runtime's endpoint", { ...JUDGE, ...DISABLED }, "FORBIDDEN"],
  ["editor", "EvaluationProvider", "on a new URL", { ...JUDGE, ...DISABLED, secretRef: null }, "FORBIDDEN"],
  ["editor", "EvaluationProvider", "that shares a project's secret", { ...JUDGE, ...THEIRS }, "FORBIDDEN"],
  ["editor", "EvaluationProvider", "in that project", { ...JUDGE, ...THEIRS, projectId: theirs.id }, "allowed"],
  ["editor", "EvaluationProvider", "on a service", SERVICE, "FORBIDDEN"],
  ["bound editor", "EvaluationProvider", "for everyone", BUILTIN, "FORBIDDEN"],
  ["bound editor", "EvaluationProvider", "for its project", { ...JUDGE, ...SHARED, ...OWN }, "allowed"],
  ["bound editor", "EvaluationProvider", "with another's secret", { ...JUDGE, ...THEIRS, ...OWN }, "FORBIDDEN"],
  ["bound editor", "EvaluationProvider", "in another project", { ...BUILTIN, projectId: theirs.id }, "NOT_FOUND"],
  ["bound admin", "Runtime", "for everyone", SHARED, "FORBIDDEN"],
  ["bound admin", "Runtime", "like a shared one", { ...SHARED, ...OWN }, "allowed"],
  ["bound admin", "Runtime", "with no secret", { ...SHARED, ...OWN, secretRef: null }, "allowed"],
  ["bound admin", "Runtime", "with a known secret at a new URL", { ...DISABLED, ...OWN }, "FORBIDDEN"],
  ["bound admin", "Runtime", "with a new secret, disabled", { ...THEIRS, ...OWN, enabled: false }, "FORBIDDEN"],
  ["bound admin", "EvaluationProvider", "on a service", { ...SERVICE, ...OWN }, "allowed"],
])("%s: a new %s %s", async (who, type, _, input, outcome) => {
  expect(await outcomeOf(clients[who], `test${type}`, input)).toBe(outcome);
  expect(await outcomeOf(clients[who], `create${type}`, input)).toBe(outcome);
  expect(elsewhere.connectionTests).toEqual([]);
});

test("a bound admin changes only its project's runtimes, and names no new secret", async () => {
  const client = clients["bound admin"];
  const own = await createRuntime(client, { ...SHARED, ...OWN, secretRef: null });
  const update = ({ id }, changes) => outcomeOf(client, "updateRuntime", { id, ...changes });

  expect(own.createdBy).toBe("bound admin");
  expect(await update(sharedRuntime, { enabled: false })).toBe("FORBIDDEN");
  expect(await update(theirRuntime, { enabled: false })).toBe("NOT_FOUND");
  expect(await update(own, { secretRef: THEIRS.secretRef })).toBe("FORBIDDEN");
  expect(await update(own, { secretRef: SHARED.secretRef })).toBe("allowed");
  expect(await admin.node(sharedRuntime.id, "Runtime", "enabled")).toEqual({ enabled: true });
});

test("an editor changes no runtime or evaluation provider", async () => {
  const { id } = await clients.editor.mutate("createEvaluationProvider", BUILTIN, "evaluationProvider { id }");
  expect(await outcomeOf(clients.editor, "updateEvaluationProvider", { id, enabled: false })).toBe("FORBIDDEN");
  expect(await outcomeOf(clients.editor, "updateRuntime", { id: sharedRuntime.id, name: "y" })).toBe("FORBIDDEN");
});

test("a bound key lists the shared runtimes, and not another project's", async () => {
  const { runtimes } = await clients["bound editor"].query("{ runtimes { edges { node { id } } } }");
  const ids = runtimes.edges.map(({ node }) => node.id);
  expect(ids).toContain(sharedRuntime.id);
  expect(ids).not.toContain(theirRuntime.id);
});
