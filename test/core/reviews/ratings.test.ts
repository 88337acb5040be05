import { describe, expect, test } from "vitest";
import { keyOf } from "../../../src/base/ids.ts";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { withNewKey } from "../../support/keys.ts";
import { holdOpen } from "../../support/postgres.ts";
import { recordSystems, reviewOf, scoredRuns } from "../../support/reviews.ts";

const assay = await assayForFile({ worker: false });

const two = (count = 3) => ({ a: scoredRuns(count, () => 1), b: scoredRuns(count, () => 0) });

async function exported(client, { id }) {
  const text = await (await client.request(`/api/v1/reviews/${id}/export`)).text();
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}
const stored = async (client, review) =>
  (await exported(client, review)).map(({ experiment, reviewer, score }) => `${experiment} ${reviewer} ${score}`);

describe("a review", () => {
  test("holds every example once, in an order of its own, with the outputs shuffled", async () => {
    const { items, read } = await reviewOf(assay, two(120));
    const positions = items.map((item) => item.position);
    const sorted = [...positions.keys()];
    expect(positions.toSorted((a, b) => a - b)).toEqual(sorted);
    expect(positions).not.toEqual(sorted);
    expect(new Set(items.map(({ runIds }) => Object.keys(runIds).join()))).toEqual(new Set(["a,b", "b,a"]));
    const page = "items { edges { node { number runs { id } } } }";
    expect(await read(page)).toEqual(await read(page));
  });

  test("takes kept experiments of one dataset version", async () => {
    const create = (experimentIds) => assay.mutate("createReview", { name: "r", experimentIds }, "review { id }");
    const dataset = await createDataset(assay);
    const [one, other, ephemeral] = [
      await createExperiment(assay, dataset),
      await createExperiment(assay, await createDataset(assay)),
      await createExperiment(assay, dataset, { isEphemeral: true }),
    ];
    await expect(create([])).rejects.toThrow("at least one");
    await expect(create([one.id, other.id])).rejects.toThrow("different dataset versions");
    await expect(create([one.id, ephemeral.id])).rejects.toThrow("ephemeral");
  });

  test.each(["Review", "Experiment"])(
    "loses a deleted experiment's ratings, and goes whole with delete%s",
    async (last) => {
      const review = await reviewOf(assay, two());
      await review.rateItems(0, 1, () => 1);
      await assay.mutate("deleteExperiment", { id: review.experiments.a.id }, "deletedId");
      expect(await stored(assay, review)).toEqual(["b anonymous 1"]);
      const count = async () => (await assay.ctx.db.pool.query("select from rating")).rowCount;
      const before = await count();
      await assay.mutate(`delete${last}`, { id: last === "Review" ? review.id : review.experiments.b.id }, "deletedId");
      expect([await review.read("id"), await count()]).toEqual([null, before - 1]);
    },
  );
});

describe("a rating", () => {
  test("replaces or withdraws only its own reviewer's, on a server without keys too", async () => {
    const review = await reviewOf(assay, two());
    const runId = review.items[0].runIds.a;
    await Promise.all(["Ann", "Bo", "Cy"].map((name) => review.rate([{ runId, score: 1 }], name)));
    await review.rate([{ runId, score: 0.25 }], "Ann");
    await review.rate([{ runId, score: null }], "Bo");
    expect(await stored(assay, review)).toEqual(["a Ann 0.25", "a Cy 1"]);
  });

  test("is kept apart for each key, whatever the names", async () => {
    await using keyed = await startAssay({ worker: false, adminKey: "an-admin-key-for-tests" });
    const review = await reviewOf(keyed, two());
    const [first, second] = [await withNewKey(keyed, "REVIEWER"), await withNewKey(keyed, "REVIEWER")];
    const runId = review.items[0].runIds.a;
    await review.rate([{ runId, score: 1 }], undefined, first);
    await review.rate([{ runId, score: 0 }], undefined, second);
    expect(await stored(keyed, review)).toEqual(["a reviewer 1", "a reviewer 0"]);
    const { items } = await review.read("items(first: 1) { edges { node { outputs { score } } } }", second);
    expect(items.edges[0].node.outputs.map(({ score }) => score).toSorted()).toEqual([0, null]);
  });

  test("stands for equal outputs, unless they have their own", async () => {
    const same = [{ output: "Paris" }];
    const review = await reviewOf(assay, { a: same, b: same, c: same, d: [{ output: "Rome" }] });
    const { runIds } = review.items[0];
    const { items } = await review.read("items { edges { node { outputs { runs { id } } } } }");
    expect(items.edges[0].node.outputs.map(({ runs }) => runs.length).toSorted()).toEqual([1, 3]);
    await review.rate([{ runId: runIds.c, score: 0 }]);
    await review.rate([{ runId: runIds.a, score: 1 }]);
    expect(await stored(assay, review)).toEqual(["a anonymous 1", "b anonymous 1", "c anonymous 0"]);
    await review.rate([{ runId: runIds.a, score: null }]);
    expect(await stored(assay, review)).toEqual(["c anonymous 0"]);
  });

  test("that cannot stand is refused, with all that came with it", async () => {
    const review = await reviewOf(assay, { a: [{}, {}], b: [null, null] });
    const [failed] = await review.experiments.b.record([{ error: "timeout" }]);
    const [outside] = await (await createExperiment(assay, review.dataset)).record([{}]);
    const good = { runId: review.items[0].runIds.a, score: 1 };
    for (const [bad, reason] of [
      [{ runId: failed, score: 1 }, "counts as the worst score"],
      [{ runId: outside, score: 1 }, "not in this review"],
      [{ runId: "nonsense", score: 1 }, "No experiment run"],
      [{ runId: good.runId, comment: "Only this" }, "Give a score, or null to withdraw"],
      [{ ...good, score: 5 }, "from 0, the worst, to 1"],
    ] as const) {
      await expect(review.rate([good, bad])).rejects.toThrow(reason);
    }
    expect(await stored(assay, review)).toEqual([]);
  });

  test("moves on only its own reviewer's place, and reaches subscribers", async () => {
    const review = await reviewOf(assay, two());
    await using live = assay.subscribe(`subscription { reviewProgress(reviewId: "${review.id}") { ratingCount } }`);
    await expect.poll(() => live.events).toEqual([{ ratingCount: 0 }]);
    await review.rateItems(0, 1, () => 1, "Ann");
    await review.rate([{ runId: review.items[1].runIds.a, score: 1 }], "Ann");
    await expect.poll(() => live.events.at(-1)).toEqual({ ratingCount: 3 });
    async function nextFor(name) {
      const { resumeCursor } = await review.read(`resumeCursor(reviewer: "${name}")`);
      return (await review.read(`items(after: "${resumeCursor}") { edges { node { number } } }`)).items.edges[0].node;
    }
    expect([await nextFor("Ann"), await nextFor("Bo")]).toEqual([{ number: 2 }, { number: 1 }]);
  });
});

test("ratings export whole, and become a dataset with one example for each output", async () => {
  const review = await reviewOf(assay, { a: scoredRuns(150, () => 1), b: scoredRuns(150, () => 0) });
  for (const name of ["Ann", "Bo", "Cy"]) await review.rateItems(0, 150, (system) => Number(system === "a"), name);
  const { runIds } = review.items.find(({ position }) => position === 0);
  await review.rate([{ runId: runIds.a, score: 0.5, comment: "=1+1" }], "Ann");
  expect(new Set((await exported(assay, review)).map((row) => row.run_id + row.reviewer)).size).toBe(900);
  expect(await (await assay.request(`/api/v1/reviews/${review.id}/export?format=csv`)).text()).toContain("'=1+1");

  const examples = "dataset { examples(first: 2) { edges { node { revision { input output metadata } } } } }";
  const input = { reviewId: review.id, name: "rated" };
  const version = await assay.mutate("saveRatingsAsDataset", input, `version { exampleCount ${examples} }`);
  expect(version.exampleCount).toBe(300);
  expect(version.dataset.examples.edges.map(({ node }) => node.revision)).toMatchObject([
    {
      input: { input: "q0", reference: "a0", answer: "a 0" },
      output: { label: "pass" },
      metadata: { score: 2.5 / 3, comments: ["=1+1"] },
    },
    { input: { answer: "b 0" }, output: { label: "fail" } },
  ]);
});

test("a reference is suspect where most experiments give one answer that the metric fails", async () => {
  const miss = (output) => ({ output, scores: { exact_match: 0 } });
  const hit = { output: "right", scores: { exact_match: 1 } };
  const failed = { error: "timeout" };
  const rows = [
    [miss("Oslo"), miss("oslo."), miss("<think>hm</think>Oslo"), miss("Bergen")],
    [miss("Rome"), miss("Rome"), miss("Rome"), miss("Rome")],
    [miss("Bern"), miss("Bern"), hit, miss("Basel")],
    [hit, hit, hit, hit],
    [failed, failed, failed, hit],
    [miss(""), miss(""), miss(""), miss("")],
    [hit, miss("Hague, Holland"), miss("The Hague, Holland"), miss("the Hague , Holland")],
    [miss("5"), miss("-5"), miss(".5"), miss("5")],
  ];
  const systems = Object.fromEntries([0, 1, 2, 3].map((at) => [`system ${at}`, rows.map((row) => row[at])]));
  const { experimentIds } = await recordSystems(assay, systems);
  async function suspects(first) {
    const { suspectReferences } = await assay.query(
      `query ($ids: [ID!]!, $first: Int) {
        suspectReferences(experimentIds: $ids, first: $first) { answer agreeingCount example { revision { output } } }
      }`,
      { ids: experimentIds, first },
    );
    return suspectReferences.map((each) => [each.answer, each.agreeingCount, each.example.revision.output.answer]);
  }
  const all = [
    ["Rome", 4, "a1"],
    ["Oslo", 3, "a0"],
    ["Hague, Holland", 3, "a6"],
  ];
  expect([await suspects(null), await suspects(1)]).toEqual([all, all.slice(0, 1)]);
});

test("an example with no reference is no suspect, and takes no place on the page", async () => {
  const runs = ["Oslo", "Rome"].map((output) => ({ output, scores: { judge: 0 } }));
  const examples = [{ input: { q: 0 } }, { input: { q: 1 }, output: "Paris" }];
  const { experimentIds } = await recordSystems(assay, { a: runs, b: runs }, examples);
  const document = "query ($ids: [ID!]!) { suspectReferences(experimentIds: $ids, first: 1) { answer } }";
  expect(await assay.query(document, { ids: experimentIds })).toEqual({ suspectReferences: [{ answer: "Rome" }] });
});

test.each(["experiment", "review"])(
  "a rating whose %s is deleted at that moment is refused as not found",
  async (table) => {
    const review = await reviewOf(assay, two(1));
    const id = table === "review" ? keyOf("Review", review.id) : keyOf("Experiment", review.experimentIds[0]);
    await using deleting = await holdOpen(assay.databaseUrl, `delete from ${table} where id = ${id}`);
    const rating = review.rateItems(0, 1, () => 1).catch((error) => error.code);
    await expect.poll(deleting.waiters).toBe(1);
    await deleting.commit();
    expect(await rating).toBe("NOT_FOUND");
  },
);
