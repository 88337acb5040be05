import { describe, expect, test } from "vitest";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { withNewKey } from "../../support/keys.ts";

const assay = await assayForFile({ worker: false, adminKey: "an-admin-key-for-tests" });
const VIEWER = "{ viewer { name role isKeyless project { name } } }";

async function keyNames(client) {
  const { apiKeys } = await client.query("{ apiKeys { edges { node { name } } } }");
  return apiKeys.edges.map((edge) => edge.node.name);
}

describe("a server without keys", () => {
  test("trusts this machine, whatever key a client happens to send", async () => {
    await using keyless = await startAssay({ worker: false });
    const { viewer } = await keyless.as("left-over").query(VIEWER);
    expect(viewer).toEqual({ name: "local", role: "ADMIN", isKeyless: true, project: null });
  });

  test("gets its first key only from the command line, and then needs one for good", async () => {
    await using keyless = await startAssay({ worker: false });
    await expect(keyless.mutate("createApiKey", { name: "first", role: "ADMIN" }, "token")).rejects.toMatchObject({
      code: "FORBIDDEN",
      message: expect.stringContaining("assay keys create"),
    });
    const only = await withNewKey(keyless, "ADMIN");
    await expect(keyless.query(VIEWER)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });

    await only.mutate("revokeApiKey", { id: only.keyId }, "apiKey { id }");
    await using restarted = await startAssay({ worker: false, databaseUrl: keyless.databaseUrl });
    for (const client of [only, keyless, restarted]) {
      await expect(client.query(VIEWER)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
    }
  });
});

test("a key is shown once, stored hashed, and named on what it creates", async () => {
  const { token, apiKey } = await assay.mutate(
    "createApiKey",
    { name: " Grace ", role: "ADMIN" },
    "token apiKey { name role createdBy revokedAt project { id } }",
  );
  expect(apiKey).toEqual({ name: "Grace", role: "ADMIN", createdBy: "admin", revokedAt: null, project: null });
  const { rows } = await assay.ctx.db.pool.query("select * from api_key");
  expect(JSON.stringify(rows)).not.toContain(token.slice(-20));

  const grace = assay.as(token);
  expect((await grace.query(VIEWER)).viewer).toEqual({ name: "Grace", role: "ADMIN", isKeyless: false, project: null });
  const made = await grace.mutate("createApiKey", { name: "CI", role: "EDITOR" }, "apiKey { createdBy }");
  expect(made.createdBy).toBe("Grace");
});

test("a revoked key fails its very next request, on every server", async () => {
  await using other = await startAssay({ worker: false, databaseUrl: assay.databaseUrl });
  const { token, keyId } = await withNewKey(assay, "VIEWER");
  await other.as(token).query(VIEWER);
  const revoked = await assay.mutate("revokeApiKey", { id: keyId }, "apiKey { revokedAt }");
  await expect(other.as(token).query(VIEWER)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await assay.mutate("revokeApiKey", { id: keyId }, "apiKey { revokedAt }")).toEqual(revoked);
});

test("only an admin sees keys", async () => {
  const editor = await withNewKey(assay, "EDITOR");
  await expect(keyNames(editor)).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(await editor.node(editor.keyId, "ApiKey", "name")).toBeNull();
  expect(await assay.node(editor.keyId, "ApiKey", "name")).toEqual({ name: "editor" });
});

test("an admin of one project manages that project's keys, and makes none wider", async () => {
  const own = await assay.mutate("createProject", { name: "own" }, "project { id }");
  const other = await assay.mutate("createProject", { name: "other" }, "project { id }");
  const admin = await withNewKey(assay, "ADMIN", own.id, "lead");
  const create = (projectId) =>
    admin.mutate("createApiKey", { name: "made", role: "ADMIN", projectId }, "apiKey { project { name } }");

  expect(await create(null)).toEqual({ project: { name: "own" } });
  await expect(create(other.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(admin.mutate("createProject", { name: "new" }, "project { id }")).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  for (const { keyId } of [await withNewKey(assay, "VIEWER"), await withNewKey(assay, "VIEWER", other.id)]) {
    expect(await admin.node(keyId, "ApiKey", "name")).toBeNull();
    const revoking = admin.mutate("revokeApiKey", { id: keyId }, "apiKey { id }");
    await expect(revoking).rejects.toMatchObject({ code: "NOT_FOUND" });
  }
  expect(await keyNames(admin)).toEqual(["made", "lead"]);
});

test("a blank project id, as from an unset shell variable, makes no key to every project", async () => {
  const creating = assay.mutate("createApiKey", { name: "CI", role: "EDITOR", projectId: "" }, "token");
  await expect(creating).rejects.toMatchObject({ code: "NOT_FOUND", field: "projectId" });
});

test("a name in use is refused, even in a race, while stored namesakes go on working", async () => {
  const create = (name) => assay.mutate("createApiKey", { name, role: "VIEWER" }, "apiKey { id }");
  const outcomes = await Promise.allSettled([create("twin"), create("twin"), create(" twin ")]);
  const refusals = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
  expect(refusals).toMatchObject([1, 2].map(() => ({ code: "CONFLICT", field: "name" })));

  const namesakes = [await withNewKey(assay, "VIEWER", null, "old"), await withNewKey(assay, "VIEWER", null, "old")];
  for (const key of namesakes) {
    expect((await key.query(VIEWER)).viewer.name).toBe("old");
    await expect(create("old")).rejects.toMatchObject({ code: "CONFLICT" });
    await assay.mutate("revokeApiKey", { id: key.keyId }, "apiKey { id }");
  }
  await create("old");
});
