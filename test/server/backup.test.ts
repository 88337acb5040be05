/** Runs the commands of docs/deploying.md as they are written there. */
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/base/package.ts";
import { startEmbeddedPostgres } from "../../src/db/embedded/server.ts";
import { startAssay } from "../support/assay.ts";
import { folderWith, shell } from "../support/cli.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { withNewKey } from "../support/keys.ts";
import { execute, urlOf } from "../support/postgres.ts";
import { fullProject, sharedEndpoints } from "../support/projects.ts";
import { crawl } from "../support/schema-walk.ts";
import { SIDE_BY_SIDE } from "../support/running.ts";
import { draftStudy, untilEnded } from "../support/studies.ts";

const PAGE = readFileSync(join(PACKAGE_ROOT, "docs/deploying.md"), "utf8");
const [DUMP, RESTORE] = ["pg_dump", "pg_restore"].map((name) => PAGE.match(new RegExp(`^${name} .*`, "m"))[0]);

// Assay's packaged PostgreSQL has no pg_dump.
const dumpVersion = Number(spawnSync("pg_dump", ["--version"], { encoding: "utf8" }).stdout?.match(/\d+/)?.[0]);
const [{ server_version: serverVersion }] = await execute(inject("postgresUrl"), "show server_version");
const canDump = dumpVersion >= Number.parseInt(serverVersion);

async function embedded(dataDir) {
  const postgres = await startEmbeddedPostgres(dataDir);
  onTestFinished(() => postgres.stop());
  return postgres.url;
}

/** As a hosted PostgreSQL gives one: owned by a user who is no superuser. */
async function outsideDatabase() {
  const name = `team_${randomUUID().replaceAll("-", "")}`;
  await execute(inject("postgresUrl"), `create role ${name}`);
  await execute(inject("postgresUrl"), `create database ${name} owner ${name} template template0`);
  // The tests' PostgreSQL admits one user, so its sessions in this database take on the owner's lesser rights.
  await execute(inject("postgresUrl"), `alter role current_user in database ${name} set role = ${name}`);
  return urlOf(inject("postgresUrl"), name);
}

test.runIf(canDump)(
  "a dump taken mid-study restores whole, with its keys, and the study goes on",
  { timeout: 180_000 },
  async () => {
    const folder = await folderWith();
    const laptop = { ASSAY_DATA_DIR: join(folder, "laptop") };
    await using fake = await startFakeProvider();
    await using original = await startAssay({ databaseUrl: await embedded(laptop.ASSAY_DATA_DIR) });
    const admin = await withNewKey(original, "ADMIN");
    const client = { ...admin, ctx: original.ctx, as: original.as };
    const project = {
      ...(await fullProject(client, "kept", fake, await sharedEndpoints(client, fake))),
      baseUrl: fake.url,
    };
    const before = await crawl(project.admin, project);

    await using slow = await startFakeProvider(({ prompt }) => (prompt === "q3" ? { fault: "hang" } : prompt));
    const running = await draftStudy(admin, {
      fake: slow,
      runtime: SIDE_BY_SIDE,
      projectId: (await admin.mutate("createProject", { name: "busy" }, "project { id }")).id,
    });
    await admin.mutate("startStudy", { id: running.id }, "study { id }");
    const progress = async (server) => (await server.node(running.id, "Study", "progress { executedCount }")).progress;
    await expect.poll(() => progress(admin)).toEqual({ executedCount: 3 });
    await shell(DUMP, folder, laptop);
    await admin.mutate("cancelStudy", { id: running.id }, "study { id }");
    slow.script = ({ prompt }) => prompt;
    const callsBefore = slow.callCount;

    const databaseUrl = await outsideDatabase();
    await shell(RESTORE, folder, { ASSAY_DATABASE_URL: databaseUrl });
    await using moved = await startAssay({ databaseUrl });
    await expect(moved.query("{ viewer { name } }")).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
    expect((await crawl(moved.as(project.admin.token), project)).answers).toEqual(before.answers);
    expect(await untilEnded(moved.as(admin.token), running.id, 60_000)).toMatchObject({ status: "COMPLETED" });
    expect([await progress(moved.as(admin.token)), slow.callCount - callsBefore]).toEqual([{ executedCount: 4 }, 1]);
    expect(await moved.as(admin.token).mutate("createProject", { name: "new" }, "project { name }")).toEqual({
      name: "new",
    });

    const spare = { ASSAY_DATA_DIR: join(folder, "spare") };
    const spareUrl = await embedded(spare.ASSAY_DATA_DIR);
    await shell(
      RESTORE.replace("$ASSAY_DATABASE_URL", () => "$(assay db-url)"),
      folder,
      spare,
    );
    await using restored = await startAssay({ databaseUrl: spareUrl, worker: false });
    expect((await crawl(restored.as(project.admin.token), project)).answers).toEqual(before.answers);
  },
);

test("a copy of a stopped data folder is a backup too", async () => {
  const folder = await folderWith();
  const postgres = await startEmbeddedPostgres(join(folder, "data"));
  const original = await startAssay({ databaseUrl: postgres.url, worker: false });
  const project = await original.mutate("createProject", { name: "kept" }, "project { id name }");
  await original.stop();
  await postgres.stop();

  await shell("cp -a data copy", folder, {});
  await using copy = await startAssay({ databaseUrl: await embedded(join(folder, "copy")), worker: false });
  expect(await copy.node(project.id, "Project", "id name")).toEqual(project);
});
