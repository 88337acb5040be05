import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";

const assay = await assayForFile({ worker: false });
const create = (name) => assay.mutate("createProject", { name }, "project { id name }");

test("projects page oldest first, from the default one", async () => {
  const support = await create(" Support ");
  const list = "query ($after: String) { projects(first: 1, after: $after) { edges { cursor node { name } } } }";
  const [first] = (await assay.query(list)).projects.edges;
  const [second] = (await assay.query(list, { after: first.cursor })).projects.edges;
  expect([first.node.name, second.node.name]).toEqual(["default", "Support"]);
  expect(await assay.node(support.id, "Project", "id name")).toEqual(support);
});

test("a name is given once, however many ask at the same time", async () => {
  const outcomes = await Promise.allSettled([create("Search"), create("Search"), create("Search")]);
  const codes = outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "created"));
  expect(codes.toSorted()).toEqual(["CONFLICT", "CONFLICT", "created"]);
});

test("a blank name is refused", async () => {
  await expect(create("  ")).rejects.toMatchObject({ code: "BAD_INPUT", field: "name" });
});
