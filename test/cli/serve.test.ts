import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, runAssay, spawnAssay, spawnServer, spawnWorker } from "../support/cli.ts";
import { clientOf } from "../support/client.ts";
import { createDatabase } from "../support/database.ts";
import { execute, urlOf } from "../support/postgres.ts";

const EXAMPLE = join(import.meta.dirname, "../../examples/support/study.yaml");

test("the demo ranks candidates that differ, keeps serving, is found by other commands, and stops cleanly", async () => {
  const cwd = await folderWith({ ".env": "ASSAY_DATA_DIR=data\nASSAY_PORT=0" });
  await using demo = spawnAssay(["demo"], { cwd });
  const [, url] = await demo.printed(/ready at (\S+)\n/);
  const ranking = [...demo.output.stdout.matchAll(/^\d +(\D+?) +\d\.\d{3}/gm)].map(([, name]) => name);
  expect(ranking).toEqual(["short answer", "best sentence", "first sentence", "no article"]);
  expect(demo.output.stdout).toMatch(/\(model-rated\)[^]*^best sentence .* 30$[^]*token_f1 .*"short answer"/m);
  const [, studyId] = /\/studies\/(\S+)/.exec(demo.output.stderr);
  const report = await runAssay(["report", studyId, "--json"], { cwd });
  expect(JSON.parse(report.stdout).reviews).toMatchObject([{ isModelRated: true }]);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);

  const run = await runAssay(["run", EXAMPLE, "--json"], { cwd });
  expect(run.stderr).toContain(`Watch it at ${url}/`);
  const [{ experimentId }] = JSON.parse(run.stdout).candidates;
  expect((await runAssay(["export", experimentId, "-o", "results.csv"], { cwd })).code).toBe(0);
  const route = await fetch(`${url}/api/v1/runs/${experimentId}/export?format=csv`);
  expect(await readFile(join(cwd, "results.csv"))).toEqual(Buffer.from(await route.arrayBuffer()));
  const examples = await runAssay(["export", "Bike shop support (model-written)"], { cwd });
  expect(examples.stdout.trim().split("\n")).toHaveLength(40);
  expect((await runAssay(["export", experimentId, "-o", "results.xlsx"], { cwd })).stderr).toContain("no .xlsx files");
  expect((await runAssay(["export", "nothing", "-o", "no.csv"], { cwd })).code).toBe(2);
  expect((await readdir(cwd)).sort()).toEqual([".env", "data", "results.csv"]);

  expect(await demo.stop()).toMatchObject({ code: 0 });
  expect(await readdir(join(cwd, "data"))).not.toContain("server.json");
  expect(existsSync(join(cwd, "data/postgres/postmaster.pid"))).toBe(false);
});

test("a command on a copy of a live data folder uses neither the original's server nor its database", async () => {
  const cwd = await folderWith();
  await using server = await spawnServer(["--data-dir", "data"], { cwd });
  execFileSync("cp", ["-a", "data", "copy"], { cwd });
  const run = await runAssay(["run", EXAMPLE, "--data-dir", "copy"], { cwd });
  expect(run.code, run.stderr).toBe(0);
  expect(await (await fetch(`${server.url}/api/v1/experiments`)).json()).toEqual([]);
});

test("after the server is killed, commands start their own, and db-url still reaches the data", async () => {
  const flags = ["--data-dir", await folderWith()];
  await using server = await spawnServer(flags);
  await server.stop("SIGKILL");
  const run = await runAssay(["run", EXAMPLE, ...flags]);
  expect(run.code, run.stderr).toBe(0);

  const url = (await runAssay(["db-url", ...flags])).stdout.trim();
  expect(await execute(url, "select status from study")).toEqual([{ status: "COMPLETED" }]);
  // The next command to leave stops the database that db-url left running.
  await runAssay(["keys", "list", ...flags]);
  await expect.poll(() => existsSync(join(flags[1], "postgres/postmaster.pid"))).toBe(false);
});

test("a server without a worker leaves its studies to one", async () => {
  const flags = ["--database-url", await createDatabase()];
  await using server = await spawnServer(["--no-worker", ...flags]);
  await using run = spawnAssay(["run", EXAMPLE, "--url", server.url]);
  await run.printed(/Watch it at/);
  await using worker = await spawnWorker(flags);
  expect(await run.ended).toMatchObject({ code: 0 });
  expect(await worker.stop()).toMatchObject({ code: 0 });
});

test("keys made on the database close a running server, and open it to their holders until revoked", async () => {
  const env = { ASSAY_DATABASE_URL: await createDatabase() };
  await using server = await spawnServer([], { env });
  const viewer = (key?) => clientOf(server.url, key).query("{ viewer { name role project { name } } }");
  const keys = (...args) => runAssay(["keys", ...args], { env });

  const token = (await keys("create", "--name", "ci", "--role", "editor", "--project", "default")).stdout.trim();
  expect(await viewer(token)).toEqual({ viewer: { name: "ci", role: "EDITOR", project: { name: "default" } } });
  await expect(viewer()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  // An editor that is bound to a project can run a study there.
  const run = await runAssay(["run", EXAMPLE], { env: { ASSAY_URL: server.url, ASSAY_API_KEY: token } });
  expect(run.code, run.stderr).toBe(0);

  expect((await keys("create", "--project", "")).code).toBe(2);
  expect((await keys("revoke", "cy")).stderr).toContain("No key in use has that name");
  expect((await keys("revoke", "ci")).code).toBe(0);
  await expect(viewer(token)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  const listed = (await keys("list", "--json")).stdout;
  expect(JSON.parse(listed)).toMatchObject([{ name: "ci", project: "default", revokedAt: expect.any(String) }]);
  expect(listed).not.toContain(token);
});

test("a server that cannot start says why, with no stack and no password", async () => {
  const databaseUrl = await createDatabase();
  await using server = await spawnServer(["--database-url", databaseUrl]);
  const attempts = [
    [["--database-url", databaseUrl, "--port", new URL(server.url).port], /in use/],
    [["--database-url", urlOf(databaseUrl, "absent")], /ASSAY_DATABASE_URL.*"absent" does not exist/],
    [["--data-dir", join(EXAMPLE, "below-a-file")], /ASSAY_DATA_DIR/],
  ] as const;
  for (const [flags, message] of attempts) {
    const { code, stderr } = await runAssay(["serve", ...flags]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(new RegExp(`\\n\\s+at |${new URL(databaseUrl).password}`));
  }
});
