import { expect, test } from "vitest";
import { list } from "../../src/sdk/index.ts";
import { assayForFile } from "../support/assay.ts";
import { runAssay } from "../support/cli.ts";
import { finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();
const { id } = await finishedStudy(assay, { study: { name: "Refunds 100%" } });
for (const name of ["maths", "more refunds"]) await assay.mutate("createStudy", { name }, "study { id }");

const run = (...args) => runAssay(["list", ...args], { env: { ASSAY_URL: assay.url } });

test("it searches, sorts, and says how many more there are", async () => {
  expect((await run("--search", "refund", "--sort", "name", "--limit", "1")).stdout).toMatch(
    /^Id +Name +Status +Project.*\n\S+ +more refunds +DRAFT +default .*\n\n1 of 2\. Raise --limit/,
  );
  expect(JSON.parse((await run("studies", "--search", "%", "--json")).stdout)).toEqual({
    totalCount: 1,
    items: [{ id, name: "Refunds 100%", status: "COMPLETED", project: "default", createdAt: expect.any(String) }],
  });
  expect(await run("runs")).toMatchObject({ code: 2, stderr: expect.stringContaining("studies, datasets") });
});

test.each(["datasets", "prompts", "models", "experiments"] as const)("the SDK lists %s", async (kind) => {
  const status = kind === "experiments" ? "COMPLETED" : "ACTIVE";
  expect(await list(kind, { url: assay.url })).toMatchObject({ totalCount: 1, items: [{ status }] });
});
