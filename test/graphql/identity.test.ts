/** Walks the schema as a client with a normalised cache does. */
import { isDeepStrictEqual } from "node:util";
import { getNamedType, isLeafType, isObjectType } from "graphql";
import { afterAll, expect, test } from "vitest";
import { parseId } from "../../src/base/ids.ts";
import { schema } from "../../src/graphql/schema.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { experimentWith } from "../support/comparisons.ts";
import { divide, edit } from "../support/datasets.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { normalisedCache, refsIn, withWholeNodes } from "../support/normalised-cache.ts";
import { byType, fullProject, sharedEndpoints } from "../support/projects.ts";
import { NODE_TYPES, OPERATIONS, typeNamedBy } from "../support/schema-walk.ts";
import { connectSocket } from "../support/sockets.ts";
import { activePrompt } from "../support/studies.ts";
import { destructiveLast } from "../support/two-projects.ts";

const adminKey = "an-admin-key-for-tests";
const fake = await startFakeProvider();
afterAll(() => fake[Symbol.asyncDispose]());
const builder = await startAssay({ adminKey });
const project = await fullProject(builder, "ours", fake, await sharedEndpoints(builder, fake));
await builder.stop();
// With no worker, nothing changes between two reads.
const assay = await assayForFile({ adminKey, databaseUrl: builder.databaseUrl, worker: false });
const world = { ...project, baseUrl: fake.url };

// Later versions put the same examples in other splits, and two pipelines on them differ in score and in latency.
const { DatasetVersion, DatasetExample: exampleIds } = world.ids;
const divided = await divide(assay, DatasetVersion[0], { dev: 1, test: 1 });
const edited = await edit(assay, divided.id, { change: [{ exampleId: exampleIds[0], splits: ["hard"] }] });
const pipelineOn = ({ id }, accuracy, latencyMs) =>
  experimentWith(assay, { versionId: id, exampleIds }, Array(3).fill({ scores: { accuracy }, latencyMs }));
const [base, worse] = [await pipelineOn(divided, 1, 10), await pipelineOn(edited, 0, 500)];

await experimentWith(assay, { versionId: edited.id }, [], { selection: { splits: ["hard"] } });

const unusedIds = await Promise.all(["one", "two"].map((text) => activePrompt(assay, text, { name: "unused" })));

const ofType = (name) => OPERATIONS.filter(({ type }) => type === name);

const nodeIdsByType = (ids) => byType([...ids].filter((id) => parseId(id)));

const NODES_DOCUMENTS = Object.fromEntries(
  NODE_TYPES.map((type) => [
    type.name,
    withWholeNodes((select) => `query ($ids: [ID!]!) { nodes(ids: $ids) ${select(type)} }`),
  ]),
);

/** Every node that can be reached from these, with all of its fields. */
async function readAll(ids) {
  const cache = normalisedCache();
  const asked = new Set();
  for (let wanted = ids; wanted.length > 0; wanted = [...cache.objects.keys()].filter((id) => !asked.has(id))) {
    for (const id of wanted) asked.add(id);
    const reads = Object.entries(nodeIdsByType(wanted)).map(([type, some]) =>
      assay.query(NODES_DOCUMENTS[type], { ids: some }),
    );
    for (const answer of await Promise.all(reads)) cache.write(answer, "nodes");
  }
  return cache;
}

const start = await readAll([...Object.values<any>(world.ids).flat(), ...unusedIds]);
world.ids = { ...nodeIdsByType(start.objects.keys()), ...world.ids };

const compared = { baseExperimentId: base.id, compareExperimentIds: [worse.id] };
const OTHER_ARGUMENTS = [
  compared,
  ...["accuracy", "latency_ms"].map((metric) => ({ ...compared, change: { metric, kind: "REGRESSED" } })),
  { baseExperimentId: worse.id, compareExperimentIds: [base.id] },
  { filterCondition: 'input["question"] != "ours 0"' },
  { sort: { col: { metric: "latencyMs" }, dir: "desc" } },
  { sort: { col: "name", dir: "asc" } },
  { split: "dev" },
  { reviewer: "ours" },
];

/** The usual variables, then with other ids, then with other arguments. */
function variantsOf(operation, ids) {
  const usual = operation.variables(world);
  // Given an experiment with no runs, one would wait for the first.
  if (operation.type === "Subscription") return [usual];
  const withId = (path) => ids[typeNamedBy(path)].slice(0, 4).map((id) => operation.variables(world, { path, id }));
  const isTaken = (args) => Object.keys(args).every((name) => operation.document.includes(`$${name}:`));
  return [
    usual,
    ...operation.idPaths.flatMap(withId),
    ...OTHER_ARGUMENTS.filter(isTaken).map((args) => ({ ...usual, ...args })),
  ];
}

test("two objects with one id never disagree, whatever the path and the arguments", { timeout: 180_000 }, async () => {
  const cache = start;
  const ids = nodeIdsByType(cache.objects.keys());
  using socket = await connectSocket(assay.url, adminKey);
  const reads = OPERATIONS.filter(({ type, field }) => type !== "Mutation" && !isLeafType(getNamedType(field.type)));
  for (const operation of reads) {
    const document = withWholeNodes(operation.documentWith);
    const send = operation.type === "Subscription" ? socket.send : assay.send;
    const selves = ids[operation.type]
      ? [...new Set([world.ids, ids].flatMap((some) => some[operation.type]?.slice(0, 3) ?? []))]
      : [undefined];
    const requests = variantsOf(operation, ids).flatMap((variables) => selves.map((self) => ({ ...variables, self })));
    const answers = [];
    for (const variables of requests) answers.push(await send(document, variables));
    // Some variants make no sense for a field, and are refused.
    const whole = answers.filter(({ errors }) => !errors);
    expect(whole, `${operation.title}: ${answers[0].errors?.[0].message}`).not.toEqual([]);
    for (const { data } of whole) cache.write(data, operation.title);
  }
  expect([...cache.disagreements]).toEqual([]);
  const withIds = Object.values<any>(schema.getTypeMap()).filter((type) => isObjectType(type) && type.getFields().id);
  expect([...cache.comparedTypes].toSorted()).toEqual(withIds.map(({ name }) => name).toSorted());
});

// `changes` only says when to read again.
test.each(ofType("Subscription").filter(({ name }) => name !== "changes"))(
  "$name links to the node that it is about",
  ({ field }) => {
    const linked = Object.values<any>((getNamedType(field.type) as any).getFields()).map(({ type }) =>
      getNamedType(type),
    );
    const subject = field.name === "activity" ? "Experiment" : typeNamedBy(field.name.replace(/Progress$|s$/, ""));
    expect(linked.filter((type: any) => NODE_TYPES.includes(type)).map(({ name }) => name)).toContain(subject);
  },
);

/** The nodes that a client can select in a payload, within three links. */
function reachedFrom(payload, objects) {
  const reached = new Set(refsIn(payload));
  for (let links = 0; links < 3; links++) {
    for (const next of [...reached].flatMap((id) => refsIn(objects.get(id) ?? {}))) reached.add(next);
  }
  return reached;
}

/** Which rows a paged list holds is the client's to say, with a directive or a refetch. A preview is asked afresh, and a wait's reason changes with time. */
function changedFields(before, after) {
  return Object.keys(after).filter(
    (name) => !/_(page|deletionPreview|waitReason)$/.test(name) && !isDeepStrictEqual(before[name], after[name]),
  );
}

/** Runs it on the first of the known ids that it accepts. Null where it accepts none. */
async function attempt(operation, ids) {
  const path = operation.idPaths.find((each) => /^input\.(id|datasetVersionId|studyId|experimentId)$/.test(each));
  const targets = path ? (ids[typeNamedBy(path === "input.id" ? operation.name : path)] ?? []) : [];
  const document = withWholeNodes(operation.documentWith);
  for (const chosen of [undefined, ...targets.map((id) => ({ path, id }))]) {
    const { data, errors } = await assay.send(document, operation.variables(world, chosen));
    if (!errors) return data[operation.name];
    expect(errors[0].extensions.code, errors[0].message).toMatch(/CONFLICT|BAD_INPUT|NOT_FOUND/);
  }
  return null;
}

test("each mutation gives the nodes that it changed, as they now are", { timeout: 180_000 }, async () => {
  let before = await readAll([...start.objects.keys()]);
  const faults = [];
  const waiting = ofType("Mutation").toSorted(destructiveLast);
  // One that the present state refuses is tried again after each that succeeds.
  for (let at = 0; at < waiting.length; at++) {
    const operation = waiting[at];
    const answer = await attempt(operation, nodeIdsByType(before.objects.keys()));
    if (!answer) continue;
    waiting.splice(at, 1);
    at = -1;
    const known = [...before.objects.keys()];
    const after = await readAll([...known, ...refsIn(normalisedCache().write(answer, ""))]);
    const reached = reachedFrom(after.write(answer, operation.name), after.objects);
    faults.push(...after.disagreements);
    for (const id of known) {
      const now = after.objects.get(id);
      const changed = now && !reached.has(id) ? changedFields(before.objects.get(id), now) : [];
      faults.push(...changed.map((name) => `${operation.name} hides ${name}`));
      const isListed = JSON.stringify(answer).includes(`"${id}"`);
      if (!now && !isListed && /^(Study|Experiment)$/.test(parseId(id)?.type))
        faults.push(`${operation.name} hides a delete`);
    }
    before = after;
  }
  expect.soft([...new Set(faults)]).toEqual([]);
  expect(waiting.map(({ name }) => name)).toEqual([]);
});
