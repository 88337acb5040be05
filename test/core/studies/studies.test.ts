import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../../support/fake-provider.ts";
import { withNewKey } from "../../support/keys.ts";
import { countStatements } from "../../support/statements.ts";
import { draftStudy, finishedStudy, untilEnded } from "../../support/studies.ts";

const ADMIN_KEY = "an-admin-key-for-the-studies-tests";
const assay = await assayForFile({ adminKey: ADMIN_KEY });

const OVERVIEW = `overview {
  candidateCount experimentCount experimentsByStatus { status count } successRate bestScore latestOutcome
}`;
const overviewOf = async ({ id }) => (await assay.node(id, "Study", OVERVIEW)).overview;
const archive = (id) => assay.mutate("archiveStudy", { id }, "study { status updatedAt }");
const newProject = async (name) => (await assay.mutate("createProject", { name }, "project { id }")).id;

async function list(variables, selection = "name", client = assay) {
  const { studies } = await client.query(
    `query ($projectId: ID, $status: StudyStatus, $first: Int, $after: String) {
      studies(projectId: $projectId, status: $status, first: $first, after: $after) {
        edges { node { ${selection} } } pageInfo { hasNextPage endCursor }
      }
    }`,
    variables,
  );
  return { names: studies.edges.map(({ node }) => node.name), ...studies.pageInfo };
}

test("a new study is an empty DRAFT", async () => {
  const input = { name: "Support", objective: "Which prompt?", metadata: { team: "cx" } };
  const selection = `study { name objective metadata status startedAt project { name } datasetVersion { id } ${OVERVIEW} }`;
  expect(await assay.mutate("createStudy", input, selection)).toEqual({
    ...input,
    status: "DRAFT",
    startedAt: null,
    project: { name: "default" },
    datasetVersion: null,
    overview: {
      candidateCount: 0,
      experimentCount: 0,
      experimentsByStatus: [],
      successRate: null,
      bestScore: null,
      latestOutcome: null,
    },
  });
});

test("the owner is metadata.owner, else the key that created it", async () => {
  const editor = await withNewKey(assay, "EDITOR");
  const { viewer } = await editor.query("{ viewer { name } }");
  const create = (metadata) => editor.mutate("createStudy", { name: "Owned", metadata }, "study { owner createdBy }");
  expect(await create({ owner: "ana" })).toEqual({ owner: "ana", createdBy: viewer.name });
  expect(await create({})).toEqual({ owner: viewer.name, createdBy: viewer.name });
});

test("the list pages newest first, filters by status, and hides what is archived", async () => {
  const projectId = await newProject("listed");
  await draftStudy(assay, { projectId, study: { name: "a" } });
  await finishedStudy(assay, { projectId, study: { name: "b" } });
  await archive((await draftStudy(assay, { projectId, study: { name: "c" } })).id);
  await draftStudy(assay, { projectId, study: { name: "d" } });

  const first = await list({ projectId, first: 2 });
  expect(first).toMatchObject({ names: ["d", "b"], hasNextPage: true });
  expect(await list({ projectId, after: first.endCursor })).toMatchObject({ names: ["a"], hasNextPage: false });
  expect((await list({ projectId, status: "DRAFT" })).names).toEqual(["d", "a"]);
  expect((await list({ projectId, status: "COMPLETED" })).names).toEqual(["b"]);
  expect((await list({ projectId, status: "ARCHIVED" })).names).toEqual(["c"]);
});

test("a list of many studies takes as many statements as a list of one", async () => {
  const projectId = await newProject("counted");
  for (let n = 0; n < 4; n++) await draftStudy(assay, { projectId, candidates: [{}, {}] });
  const selection = `name ${OVERVIEW} progress { fraction } datasetVersion { id }
    candidates { promptVersion { id } modelVersion { id } evaluationProviders { id } experiment { id } }`;
  // A worker's polling would be counted too.
  await using quiet = await startAssay({ databaseUrl: assay.databaseUrl, adminKey: ADMIN_KEY, worker: false });
  const count = (first) => countStatements(quiet, () => list({ projectId, first }, selection, quiet));
  await count(1);
  expect(await count(4)).toBe(await count(1));
});

test("archiving keeps the evidence, is final, and changes nothing the second time", async () => {
  const study = await finishedStudy(assay);
  const before = await overviewOf(study);
  const archived = await archive(study.id);
  expect(archived.status).toBe("ARCHIVED");
  expect(await archive(study.id)).toEqual(archived);
  expect(await overviewOf(study)).toEqual(before);
  expect(await assay.node(study.experimentIds[0], "Experiment", "runCount")).toEqual({ runCount: 4 });
  await expect(assay.mutate("resumeStudy", { id: study.id }, "study { id }")).rejects.toMatchObject({
    code: "CONFLICT",
  });
});

test("a running study cannot be archived, and says who started and cancelled it", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(assay, { fake });
  const editor = await withNewKey(assay, "EDITOR");
  await editor.mutate("startStudy", { id: study.id }, "study { id }");
  await expect(archive(study.id)).rejects.toMatchObject({ code: "CONFLICT" });
  await assay.mutate("cancelStudy", { id: study.id }, "study { id }");
  await untilEnded(assay, study.id);

  const nameOf = async (client) => (await client.query("{ viewer { name } }")).viewer.name;
  expect(await assay.node(study.id, "Study", "startedBy cancelledBy startedAt endedAt")).toEqual({
    startedBy: await nameOf(editor),
    cancelledBy: await nameOf(assay),
    startedAt: expect.any(String),
    endedAt: expect.any(String),
  });
  expect(await overviewOf(study)).toMatchObject({ successRate: 0, latestOutcome: expect.stringMatching(/cancelled/i) });
});

test.each([
  ["a clear winner", [{ name: "wrong", prompt: "no" }, { name: "right" }], 'Completed. "right" leads with 1.000.'],
  ["a tie", [{}, {}], 'Completed. "c1" scored 1.000, and 1 other candidate is too close to call.'],
])("the overview of %s", async (_, candidates, latestOutcome) => {
  expect(await overviewOf(await finishedStudy(assay, { examples: 20, candidates }))).toEqual({
    candidateCount: 2,
    experimentCount: 2,
    experimentsByStatus: [{ status: "COMPLETED", count: 2 }],
    successRate: 1,
    bestScore: 1,
    latestOutcome,
  });
});

test("the overview of a failed study says why", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "broke" ? OUT_OF_QUOTA : prompt));
  const study = await finishedStudy(assay, { fake, candidates: [{ name: "fine" }, { name: "broke" }] });
  expect(await overviewOf(study)).toMatchObject({
    experimentsByStatus: [
      { status: "COMPLETED", count: 1 },
      { status: "ERROR", count: 1 },
    ],
    successRate: 0.5,
    latestOutcome: expect.stringMatching(/broke.*(quota|credit)/),
  });
});
