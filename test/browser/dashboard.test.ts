import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { withNewKey } from "../support/keys.ts";
import { gate, start, SIDE_BY_SIDE } from "../support/running.ts";
import { draftStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

// The example has packages of its own, so it is run as its README says: from a copy.
const folder = await mkdtemp(join(tmpdir(), "assay-dashboard-"));
afterAll(() => rm(folder, { recursive: true }));
await cp("examples/dashboard", folder, { recursive: true, filter: (path) => !path.includes("node_modules") });
await promisify(execFile)("npm", ["install", "--prefer-offline", "--no-audit"], { cwd: folder });

const assay = await assayForFile();

async function startDashboard(settings = {}) {
  const env = { ...process.env, NODE_ENV: "development", NO_COLOR: "1", ASSAY_URL: assay.url, ...settings };
  const child = spawn("npm", ["start"], { cwd: folder, env, detached: true });
  const closed = once(child, "close");
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-Number(child.pid));
    await closed;
  });
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const url = /Local: +(http:\S+)\//.exec(output)?.[1];
        if (url) resolve({ url });
      });
    }
    void closed.then(() => reject(new Error(output)));
  });
}

/** A draft whose calls, but for the first example's, wait to be let through. */
async function heldStudy(client, name) {
  const held = gate();
  const fake = await startFakeProvider(async ({ model, prompt }) => {
    if (/^q[1-9]/.test(prompt)) await held.opened;
    return model === "right" ? prompt : "wrong";
  });
  onTestFinished(async () => {
    held.open();
    await fake.close();
  });
  const candidates = [{ name: "wrong" }, { name: "right" }];
  return {
    ...(await draftStudy(client, { fake, runtime: SIDE_BY_SIDE, examples: 30, candidates, study: { name } })),
    release: held.open,
  };
}

test("the dashboard pages, refetches, follows a study to its end and compares its candidates", async () => {
  for (let n = 1; n <= 11; n++) await assay.mutate("createStudy", { name: `Draft ${n}` }, "study { id }");
  const study = await heldStudy(assay, "Live");
  const user = await visit(await startDashboard());
  const names = async () => (await user.cells("Studies")).map(([name]) => name);
  const firstRow = async () => (await user.cells("Studies"))[0];

  await user.expectText("10 of 12");
  await user.click("More");
  await expect.poll(names).toEqual(["Live", ...Array.from({ length: 11 }, (_, n) => `Draft ${11 - n}`)]);

  await start(assay, study);
  await expect.poll(firstRow).toEqual(["Live", "RUNNING", "2 of 60", "", "Cancel"]);
  study.release();
  await expect
    .poll(firstRow)
    .toEqual(["Live", "COMPLETED", "60 of 60", expect.stringContaining("right"), "Compare right"]);
  await user.click("Compare right");
  await expect.poll(() => user.cells("Comparison")).toContainEqual(["exact_match", "0", "1", "BETTER"]);

  await user.page.getByLabel("Status").selectOption("COMPLETED");
  await expect.poll(names).toEqual(["Live"]);
  await user.page.getByLabel("Status").selectOption("DRAFT");
  await user.expectText("10 of 11");
  await assay.mutate("createStudy", { name: "Newest" }, "study { id }");
  await user.click("Refresh");
  await user.expectText("10 of 12");
  expect((await names())[0]).toBe("Newest");
});

test("on a server with keys it asks for one, and sends it with queries, mutations and subscriptions", async () => {
  const admin = await withNewKey(assay, "ADMIN");
  const study = await heldStudy(admin, "Behind a key");
  await expect(startDashboard()).rejects.toThrow("Set ASSAY_API_KEY");
  const dashboard = await startDashboard({ ASSAY_API_KEY: admin.token });
  const user = await visit(dashboard, "/", { tolerated: /status of 401|needs a key/ });
  const status = async () => (await user.cells("Studies"))[0]?.[1];

  await user.fill({ "API key": admin.token });
  await user.click("Connect");
  await expect.poll(status).toBe("DRAFT");
  await start(admin, study);
  await expect.poll(status).toBe("RUNNING");
  await user.click("Cancel");
  await expect.poll(status).toBe("CANCELLED");
});
