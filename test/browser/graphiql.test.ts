/** Against dist/graphiql, which `npm ci` builds. */
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { visit } from "./user.ts";

const assay = await assayForFile({ worker: false });

test("on a first visit, the first click on a tab opens it", async () => {
  const name = "Experiments";
  // The editor starts its workers from blobs.
  const { page } = await visit(assay, "/graphql", { tolerated: /^Asked for blob:/ });
  const editor = page.locator(".graphiql-query-editor");
  await editor.getByText("Leaderboards").waitFor();
  const tab = page.getByRole("tab").filter({ hasText: name });
  await tab.hover();
  const place = await tab.boundingBox();
  await page.mouse.down();
  await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
  expect.soft(await tab.boundingBox()).toEqual(place);
  await page.mouse.up();
  await expect.poll(() => tab.getAttribute("aria-selected")).toBe("true");
  await editor.getByText(name, { exact: true }).waitFor();
});
