import { execFile } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { parse, validate } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../src/graphql/schema.ts";
import { startAssay } from "./support/assay.ts";
import { folderWith, shell } from "./support/cli.ts";

const PAGES = ["README.md", ...globSync("docs/*.md")];
const FENCE = /^```(\w*)\n(.*?)^```$/gms;

function blocksOf(page, language) {
  const fences = readFileSync(page, "utf8").matchAll(FENCE);
  return [...fences].filter((fence) => fence[1] === language).map((fence) => fence[2]);
}

test("every GraphQL example is valid against the schema", () => {
  const examples = PAGES.flatMap((page) => blocksOf(page, "graphql").map((text) => ({ page, text })));
  const faults = examples.flatMap(({ page, text }) =>
    validate(schema, parse(text)).map((error) => `${page}: ${error.message}`),
  );
  expect(examples).not.toEqual([]);
  expect(faults).toEqual([]);
});

function linksOf(page) {
  const links = readFileSync(page, "utf8")
    .replaceAll(FENCE, "")
    .matchAll(/]\((?!https?:)([^)#]*)#?([^)]*)/g);
  return [...links].map(([, path, anchor]) => ({ target: path ? join(dirname(page), path) : page, anchor }));
}

function anchorsOf(page) {
  const headings = readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm);
  return [...headings].map(([, text]) =>
    text
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file and its heading, and the README lists every page", () => {
  const leadsNowhere = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect([...PAGES, "CHANGELOG.md"].flatMap(linksOf).filter(leadsNowhere)).toEqual([]);
  expect(linksOf("README.md").map(({ target }) => target)).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test("the tutorial's commands print what it shows", async () => {
  await using assay = await startAssay();
  const folder = await folderWith({ ".gitconfig": "[user]\nname = A\nemail = a@example.com\n" });
  const env = { HOME: folder, ASSAY: process.cwd(), ASSAY_URL: assay.url };
  const { stdout } = await shell(`exec 2>&1\n${blocksOf("docs/tutorial.md", "sh").join("")}`, folder, env);
  const shown = blocksOf("docs/tutorial.md", "text").flatMap((text) => text.trim().split("\n"));
  expect(shown.length).toBeGreaterThan(4);
  for (const line of shown) expect(stdout).toContain(line);
  expect(readFileSync(join(folder, "support/summary.md"), "utf8")).toContain("-Context: {{context}}");
});

test("the pipeline example runs every example, of the version that it made", async () => {
  await using assay = await startAssay({ worker: false });
  async function meanOf(script) {
    const options = { env: { ASSAY_URL: assay.url } };
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script], options);
    return JSON.parse(stdout)[0].score;
  }
  const script = readFileSync("examples/record-runs.mjs", "utf8");
  const more = Array.from({ length: 200 }, (_, n) => ({
    input: { word: `w${n}` },
    output: { plural: n < 48 ? `w${n}s` : "" },
  }));
  const longer = script.replace("const examples = [", `const examples = [...${JSON.stringify(more)},`);
  expect([await meanOf(script), await meanOf(longer), await meanOf(script)]).toEqual([0.5, 49 / 202, 0.5]);
});
