import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { experimentWith } from "../../support/comparisons.ts";
import { createDataset } from "../../support/experiments.ts";
import { finishedStudy } from "../../support/studies.ts";

const assay = await assayForFile();
const dataset = await createDataset(assay, 40, { name: "cases" });
const PLACING =
  "rank overallScore confidenceInterval { low high } isTiedWithLeader isParetoOptimal isUnfinished reason";

function pipeline(name, runOf, count = 40, on = dataset) {
  const runs = Array.from({ length: count }, (_, at) => runOf(at));
  return experimentWith(assay, on, runs, { name });
}
const rightOn = (count) => (at) => ({ scores: { accuracy: Number(at < count) } });

async function rank(experiments, metricNames?) {
  const document = `query ($ids: [ID!]!, $metricNames: [String!]) {
    ranking: rankExperiments(experimentIds: $ids, metricNames: $metricNames) {
      verdict summary winner { name } metricNames notes entries { ${PLACING} }
    }
  }`;
  return (await assay.query(document, { ids: experiments.map(({ id }) => id), metricNames })).ranking;
}

const [good, near, poor] = [
  await pipeline("good", rightOn(36)),
  await pipeline("near", rightOn(35)),
  await pipeline("poor", rightOn(10)),
];

test("pipelines get a winner only by a significant lead", async () => {
  expect(await rank([poor, good])).toMatchObject({ verdict: "WINNER", winner: { name: "good" } });
  expect(await rank([poor, near, good])).toMatchObject({
    verdict: "TIE",
    entries: [{ overallScore: 0.9 }, { rank: 2, isTiedWithLeader: true }, { rank: 3, isTiedWithLeader: false }],
  });
});

test("a study's experiments stand as on its leaderboard", async () => {
  const study = await finishedStudy(assay, { examples: 12, candidates: [{ prompt: "Say {{question}}" }, {}] });
  const { leaderboard } = await assay.node(study.id, "Study", `leaderboard { summary entries { ${PLACING} } }`);
  expect(await rank(study.experimentIds.map((id) => ({ id })))).toMatchObject(leaderboard);
});

test("neither stopping after the easy examples nor failing on the hard ones wins", async () => {
  const quitter = await pipeline("quitter", rightOn(10), 10);
  await assay.mutate("endExperiment", { id: quitter.id }, "experiment { id }");
  expect(await rank([quitter, poor])).toMatchObject({
    verdict: "CANNOT_TELL",
    summary: expect.stringMatching(/unfinished/),
  });
  const failing = await pipeline("failing", (at) => (at < 10 ? rightOn(10)(at) : { error: "Timed out." }));
  expect(await rank([failing, good])).toMatchObject({
    winner: { name: "good" },
    entries: [{}, { overallScore: 0.25 }],
  });
});

test("a pipeline whose every call failed is not said to be possibly best", async () => {
  const down = await pipeline("down", () => ({ error: "Timed out." }));
  expect(await rank([down, good])).toMatchObject({
    verdict: "CANNOT_TELL",
    summary: 'No winner is named while "down" has no answer to score.',
  });
});

test("a metric that cannot count is named, and refused where it was asked for", async () => {
  const runOf = (extra) => () => ({ scores: { accuracy: 1, mood: 0.5, wer: 3, ...extra } });
  const both = [await pipeline("same", runOf({ f1: 1 })), await pipeline("same", runOf({}))];
  expect(await rank(both)).toMatchObject({
    metricNames: ["accuracy"],
    summary: expect.stringMatching(/"same #\d+"/),
    notes: [
      "f1 is left out: not every experiment has it.",
      "mood is left out: it has no direction.",
      "wer is left out: it is not a score from 0 to 1.",
    ],
  });
  await expect(rank(both, ["accuracy", "f1"])).rejects.toMatchObject({ code: "BAD_INPUT", field: "metricNames" });
});

test("it takes two or more that ran the same examples", async () => {
  const later = await pipeline("later", rightOn(3), 3, await createDataset(assay, 3, { name: "cases" }));
  await expect(rank([good, later])).rejects.toThrow("different versions");
  const namesake = await pipeline("later", rightOn(3));
  await expect(rank([namesake, later])).rejects.toThrow(/^"later #\d+" and "later #\d+"/);
  await expect(rank([good, good])).rejects.toThrow("at least two");
});

test("scores that a pipeline has yet to send make no winner, unless the metrics are named", async () => {
  const scored = await pipeline("scored", (at) => ({ scores: { accuracy: Number(at < 36), f1: 0 } }));
  expect(await rank([scored, poor])).toMatchObject({
    verdict: "CANNOT_TELL",
    summary: expect.stringContaining('"poor" has no f1 score'),
  });
  expect(await rank([scored, poor], ["accuracy"])).toMatchObject({ winner: { name: "scored" } });
  const half = await pipeline("half", (at) => (at < 20 ? rightOn(20)(at) : {}));
  expect((await rank([half, good])).summary).toMatch(/lacks 50.0% of its accuracy scores; the most allowed is 5%\.$/);
});
