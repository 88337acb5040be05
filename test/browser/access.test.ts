import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { withNewKey } from "../support/keys.ts";
import { draftStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const ADMIN_KEY = "an-admin-key-for-the-browser-tests";
const assay = await assayForFile({ adminKey: ADMIN_KEY });
const study = await draftStudy(assay, { study: { name: "In the default project" } });

/** The browser itself logs every refused request as an error. */
const SIGNED_OUT = { tolerated: /status of 401/ };

async function signIn(user, key) {
  await user.fill({ "API key": key });
  await user.click("Sign in");
}

test("an admin signs in, makes a project and a key for it, and that key sees only its project", async () => {
  const admin = await visit(assay, "/access", SIGNED_OUT);
  await signIn(admin, "not-a-key");
  await admin.page.locator("input[aria-invalid=true]").waitFor();
  await admin.expectAccessible();
  await signIn(admin, ADMIN_KEY);

  await admin.open("New project");
  await admin.fill({ Name: "search" });
  await admin.submit("Create");
  await admin.open("New key");
  await admin.fill({ Name: "Sam" });
  expect(await (await admin.field("Project")).inputValue()).toBe("default");
  await admin.choose("Project", "search");
  await admin.click("Create");
  const token = await (await admin.field("The new key")).inputValue();
  await admin.submit("Done");
  await admin.expectAccessible();

  const sam = await visit(assay, "/", SIGNED_OUT);
  await signIn(sam, token);
  await sam.open("Create study");
  await sam.fill({ Name: "Ranking" });
  await sam.submit("Create");
  await sam.click("Studies");
  const listed = async (user) => (await user.cells("Studies")).map((row) => row[0]);
  await expect.poll(() => listed(sam)).toEqual(["Ranking"]);

  await admin.click("Studies");
  await expect.poll(() => listed(admin)).toEqual(["In the default project"]);
  await admin.choose("Project", "search");
  await expect.poll(() => listed(admin)).toEqual(["Ranking"]);

  await admin.click("Projects and keys");
  await admin.open("Revoke");
  await admin.submit("Revoke");
  await sam.page.getByRole("heading", { name: "Sign in" }).waitFor();
  await admin.click("Sign out");
  await admin.page.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("a viewer is offered nothing that changes anything", async () => {
  const { token } = await withNewKey(assay, "VIEWER");
  const viewer = await visit(assay, `/studies/${study.id}/candidates`, SIGNED_OUT);
  await signIn(viewer, token);
  await viewer.table("Candidates").waitFor();
  expect(await viewer.page.getByRole("main").getByRole("button").allInnerTexts()).toEqual([]);
});
