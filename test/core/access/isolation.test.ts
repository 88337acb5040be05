/** A key that is bound to a project cannot tell whether any other project exists, or change one. */
import { afterAll, describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { fullProject, idsIn, sharedEndpoints, unusedId } from "../../support/projects.ts";
import { crawl, NODE_TYPES, OPERATIONS, UNREACHED } from "../../support/schema-walk.ts";
import { connectSocket } from "../../support/sockets.ts";

const assay = await assayForFile({ adminKey: "an-admin-key-for-tests" });
const fake = await startFakeProvider();
afterAll(() => fake[Symbol.asyncDispose]());

const shared = await sharedEndpoints(assay, fake);
const own = { ...(await fullProject(assay, "ours", fake, shared)), baseUrl: fake.url };
const seenAlone = await crawl(own.admin, own);
const other = { ...(await fullProject(assay, "theirs", fake, shared)), baseUrl: fake.url };
const seenByOther = await crawl(other.admin, other);

const sharedIds: string[] = Object.values(shared);
const hiddenIds = Object.values(seenByOther.ids).flatMap((ids) => ids.filter((id) => !sharedIds.includes(id)));
/** Two of each type, since a draft and a finished study, say, take different paths. */
const probes = NODE_TYPES.flatMap(({ name }) =>
  (other.ids[name] ?? seenByOther.ids[name] ?? []).filter((id) => !sharedIds.includes(id)).slice(0, 2),
);
const world = { ...own, ids: { ...seenAlone.ids, ...own.ids } };

async function answerTo(operation, chosen) {
  const variables = operation.variables(world, chosen);
  if (operation.type !== "Subscription") return JSON.stringify(await own.admin.send(operation.document, variables));
  using socket = await connectSocket(assay.url, own.admin.token);
  return JSON.stringify(await socket.send(operation.document, variables));
}

test("the walk reaches every type of node, and every argument that takes an id", () => {
  expect(Object.keys(seenByOther.ids).toSorted()).toEqual(NODE_TYPES.map(({ name }) => name).toSorted());
  expect(UNREACHED).toEqual([]);
  const failed = Object.entries<any>(seenAlone.answers).filter(
    ([title, { errors }]) => errors && !title.startsWith("Query.lineage of"),
  );
  expect(failed).toEqual([]);
});

test("every field reads the same whether or not another project exists", async () => {
  expect(await crawl(own.admin, own)).toEqual(seenAlone);
  const seenByBoth = Object.values(seenAlone.ids)
    .flat()
    .filter((id) => seenByOther.ids[typeOf(id)].includes(id));
  expect(seenByBoth.toSorted()).toEqual(sharedIds.toSorted());
});

test("activity carries only the key's own project", async () => {
  const query = "subscription { activity { executedCount experiment { id name } } }";
  await using everything = assay.subscribe(query);
  await using bound = own.admin.subscribe(query);
  await expect.poll(() => [everything.events.length, bound.events.length]).toEqual([2, 1]);
  await other.pipeline.annotate(other.ids.ExperimentRun[0], { name: "exact_match", score: 1 });
  await own.pipeline.record([{ example: 2 }]);
  await expect.poll(() => bound.events.at(-1).executedCount).toBe(2);
  expect(idsIn(JSON.stringify(bound.events))).toEqual([own.pipeline.id]);
});
