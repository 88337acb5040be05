import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const labelled = (label) => new RegExp(`^${label}( \\*)?$`);

/** What a person does on a page, by the names that they see. While a dialog is open, only it can be reached. */
function actionsOn(page: Page) {
  const dialog = page.getByRole("dialog");
  const reach = async () => ((await dialog.count()) > 0 ? dialog : page.locator("body"));
  const field = async (label) =>
    (await reach()).getByLabel(labelled(label)).and(page.locator("input, textarea, select"));
  const table = (name) => page.getByRole("table", { name, exact: true });

  async function click(name, within?: Locator) {
    const scope = within ?? (await reach());
    const [button, link, tab] = (["button", "link", "tab"] as const).map((role) =>
      scope.getByRole(role, { name, exact: true }),
    );
    await button.or(link).or(tab).first().click();
  }

  return {
    dialog,
    field,
    click,
    table,
    row: (tableName, text) => table(tableName).getByRole("row").filter({ hasText: text }),
    /** The text of each cell, row by row. */
    cells: (name) =>
      table(name)
        .locator("tbody tr")
        .evaluateAll((rows: any[]) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim()))),
    async open(name) {
      await click(name);
      await dialog.waitFor();
    },
    async submit(name) {
      await click(name, dialog);
      await dialog.waitFor({ state: "detached" });
    },
    async fill(values) {
      for (const [label, value] of Object.entries(values)) await (await field(label)).fill(String(value));
    },
    /** What is said to be wrong, at that field. */
    async errorAt(label) {
      const wrapper = page.locator(".mantine-InputWrapper-root", { has: page.getByLabel(labelled(label)) });
      return wrapper.locator(".mantine-InputWrapper-error").innerText();
    },
    async choose(label, option) {
      await (await field(label)).click();
      await page.getByRole("option", { name: option, exact: true }).click();
    },
    async optionsOf(label) {
      await (await field(label)).click();
      await page.getByRole("option").first().waitFor();
      const options = await page.getByRole("option").allInnerTexts();
      await (await field(label)).blur();
      await page.getByRole("option").first().waitFor({ state: "hidden" });
      return options;
    },
    /** Presses the browser's Back. Unlike `page.goBack`, it does not wait for a page that may never come. */
    async pressBack() {
      const browserUi = await page.context().newCDPSession(page);
      const { entries, currentIndex } = await browserUi.send("Page.getNavigationHistory");
      await browserUi.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
    },
    /** Reloads, stays when the browser asks, and gives the kind of its question. */
    async tryToReload() {
      const asked = page.waitForEvent("dialog");
      await page.evaluate("void setTimeout(() => location.reload())");
      const question = await asked;
      await question.dismiss();
      return question.type();
    },
    expectText: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
  };
}

/** Axe's serious and critical findings, in both themes. */
async function findBarriers(page: Page) {
  await page.locator('[aria-label="Loading"], [aria-busy="true"]').first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const barriers = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    // Contrast is judged on the final colours, not on those half way from one theme to the other.
    await page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())");
    const { violations }: axe.AxeResults = await page.evaluate(`axe.run({ resultTypes: ["violations"] })`);
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    barriers.push(
      ...grave.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      ),
    );
  }
  return barriers;
}

/**
 * A person at a laptop, with the server's pages open at `path`. The test fails on any console error that `tolerated`
 * does not match, and on any request to another origin.
 */
export async function visit(server, path = "/", { tolerated = null } = {}) {
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 1366, height: 850 },
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(server.url) || faults.push(`Asked for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !tolerated?.test(fault))).toEqual([]);
  });
  await page.goto(path);
  return {
    page,
    ...actionsOn(page),
    expectAccessible: async () => expect.soft(await findBarriers(page), page.url()).toEqual([]),
  };
}
