import fc from "fast-check";
import { expect, test } from "vitest";
import { toCursor } from "../../src/core/paging.ts";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment, pageOf, readAll } from "../support/experiments.ts";
import { activeModel, activePrompt } from "../support/studies.ts";

const assay = await assayForFile({ worker: false });

const NAMES = [
  "beta",
  "Alpha",
  "100%",
  "1000",
  "a_b",
  "axb",
  "ALPHA",
  "a\\b",
  'it\'s, "so"',
  "Über",
  "über 2",
  "alpha",
];
const dataset = await createDataset(assay, 1, { name: NAMES[0] });
for (const name of NAMES) {
  await assay.mutate("createStudy", { name }, "study { id }");
  await createExperiment(assay, dataset, { name });
  await activePrompt(assay, "{{question}}", { name });
  await activeModel(assay, { name });
  if (name !== NAMES[0]) await createDataset(assay, 1, { name });
}

const LISTS = { studies: "Study", datasets: "Dataset", prompts: "Prompt", models: "Model", experiments: "Experiment" };

function read(list, variables) {
  const [field, isNested] = list === "ofDataset" ? ["experiments", true] : [list, false];
  const page = `page: ${field}(search: $search, sort: $sort, first: $first, after: $after) { totalCount ${pageOf("name")} }`;
  const body = isNested ? `node(id: "${dataset.id}") { ... on Dataset { ${page} } }` : page;
  const document = `query ($search: String, $sort: ${LISTS[field]}Sort, $first: Int, $after: String) { ${body} }`;
  return assay.query(document, variables).then((data) => data.node ?? data);
}

test("under any search, sort and page size, the pages hold each match once and in order", async () => {
  const sorts = fc.record({ col: fc.constantFrom("name", "createdAt"), dir: fc.constantFrom("asc", "desc") });
  const queries = fc.record({
    search: fc.constantFrom("", "a", "ALP", "%", "_", "\\", "'", "ÜB", "0", "none"),
    sort: fc.option(sorts),
    first: fc.integer({ min: 1, max: 5 }),
  });
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(LISTS), "ofDataset"),
    queries,
    async (list, query) => {
      const expected = NAMES.filter((name) => name.toLowerCase().includes(query.search.toLowerCase()));
      const lower = (name) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
      if (query.sort?.col === "name")
        expected.sort((a, b) => Number(lower(a) > lower(b)) - Number(lower(a) < lower(b)));
      if (query.sort?.dir !== "asc") expected.reverse();
      const nodes = await readAll(async (after) => {
        const answer = await read(list, { ...query, after });
        expect(answer.page.totalCount).toBe(expected.length);
        return answer;
      });
      expect(nodes.map(({ name }) => name)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 80 });
});

test("a cursor is good only for its own sort", async () => {
  const sort = { col: "name", dir: "asc" };
  const { endCursor } = (await read("studies", { sort, first: 1 })).page.pageInfo;
  const refused = [
    { after: endCursor },
    { after: endCursor, sort: { ...sort, dir: "desc" } },
    { after: toCursor("studies name asc", "\0", 1), sort },
    { after: toCursor("studies name asc", 1), sort },
  ];
  for (const query of refused) await expect(read("studies", query)).rejects.toMatchObject({ field: "after" });
});
