import { afterAll, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { compareMetrics } from "../../support/comparisons.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../../support/fake-provider.ts";
import { finishedStudy, untilEnded } from "../../support/studies.ts";

const assay = await assayForFile();
const fake = await startFakeProvider(() => "");
afterAll(() => fake[Symbol.asyncDispose]());

const REFUSED = { status: 400, body: { error: { message: "Refused." } } };
const FIELDS = `id metricNames entries {
  rank candidate { name } overallScore confidenceInterval { low high } scoredExampleCount exampleCount
  averageLatencyMs averageCost totalCost isTiedWithLeader isParetoOptimal reason
}`;
const readLeaderboard = async (study) => (await assay.node(study.id, "Study", `leaderboard { ${FIELDS} }`)).leaderboard;

/** Each candidate is a function from an example's number, and its right answer, to the provider's reply. */
async function runStudy(models, options = {}, fields = {}) {
  fake.script = ({ model, prompt }) => models[model](Number(prompt.slice(1)), prompt);
  const candidates = Object.keys(models).map((name) => ({ name, ...fields[name] }));
  const study = await finishedStudy(assay, { fake, examples: 10, candidates, ...options });
  return { study, ...(await readLeaderboard(study)) };
}

const rightBelow =
  (count, otherwise: any = "wrong") =>
  (number, answer) =>
    number < count ? answer : otherwise;

test("six right and four wrong beats three right and seven failed calls", async () => {
  const { entries } = await runStudy({ b: rightBelow(3, REFUSED), a: rightBelow(6) });
  expect(entries).toMatchObject([
    { rank: 1, candidate: { name: "a" }, overallScore: 0.6, scoredExampleCount: 10, totalCost: null },
    { rank: 2, candidate: { name: "b" }, overallScore: 0.3, isTiedWithLeader: true },
  ]);
  expect(entries[0].reason).toMatch(/^Scored 0.600 on 10 examples. Too close to call: 0.300 ahead of b/);
  expect(entries[1].reason).toMatch(
    /from failed calls.*could have detected a difference of about 0.6.*7 failed calls scored 0/,
  );
});

test("failed calls are not blamed for a gap where the leader got those examples wrong too", async () => {
  const b = (number, answer) => (number >= 6 ? REFUSED : rightBelow(2)(number, answer));
  const { entries } = await runStudy({ a: rightBelow(6), b });
  expect(entries[1].reason).toMatch(/0.400 behind a .* mostly on exact_match.*4 failed calls scored 0/);
});

test("equal candidates are level, and a gap that only the correction dismisses says so", async () => {
  const { entries } = await runStudy({ a: rightBelow(20), b: rightBelow(20), c: rightBelow(14) }, { examples: 20 });
  expect(entries.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(entries[1].reason).toMatch(/^Too close to call: level with a .* They scored the same on every example/);
  // Six losses and no win give p = 0.031, which is over 0.05 / 3.
  expect(entries[2].reason).toMatch(/^Too close to call: 0.300 behind a .* Among 3 candidates, one such gap could be/);
});

test("the reason gives the gap, its interval, the metric behind it and the saving", async () => {
  const priced = (usd) => ({ pricing: { inputUsdPerMillion: usd, outputUsdPerMillion: usd } });
  const metered = (text) => ({ text, usage: { prompt: 600, completion: 400 } });
  const { entries, metricNames } = await runStudy(
    { terse: (_, answer) => metered(answer), chatty: (n, answer) => metered(n < 20 ? answer : `It is ${answer}`) },
    { examples: 40, evaluators: [{ metrics: [{ name: "contains" }, { name: "exact_match", weight: 3 }] }] },
    { terse: priced(4), chatty: priced(1) },
  );
  expect(metricNames).toEqual(["contains", "exact_match"]);
  expect(entries[1]).toMatchObject({
    overallScore: 0.625,
    averageCost: expect.closeTo(0.001, 9),
    totalCost: expect.closeTo(0.04, 9),
    isTiedWithLeader: false,
    isParetoOptimal: true,
  });
  expect(entries[1].reason).toContain(
    "0.375 behind terse (95% interval 0.254 to 0.496) on 40 examples, mostly on exact_match. Its calls are 75% cheaper",
  );
});

test("a candidate that halted with no result is left out, and resuming takes a new snapshot and leaves the old one", async () => {
  const models = { a: rightBelow(5), halts: (_n, _answer): any => OUT_OF_QUOTA };
  const { study, ...first } = await runStudy(models);
  expect(first.entries.map(({ candidate }) => candidate.name)).toEqual(["a"]);

  models.halts = rightBelow(10);
  await assay.mutate("resumeStudy", { id: study.id }, "study { id }");
  await untilEnded(assay, study.id);
  expect((await readLeaderboard(study)).entries.map(({ candidate }) => candidate.name)).toEqual(["halts", "a"]);
  expect(await assay.node(first.id, "Leaderboard", FIELDS)).toEqual(first);
});

test("after early stopping there are no ordinary intervals or p-values", async () => {
  const start = { earlyStopping: { stopWhenDecided: true } };
  const { study, entries } = await runStudy({ bad: rightBelow(0), good: rightBelow(300) }, { examples: 300, start });
  expect(entries).toMatchObject([
    { candidate: { name: "good" }, confidenceInterval: null, reason: expect.stringContaining("rests on a sample") },
    {
      confidenceInterval: null,
      isTiedWithLeader: false,
      reason: expect.stringMatching(/^Stopped early.* 1.000 behind good on/),
    },
  ]);
  const [bad, good] = study.experimentIds.map((id) => ({ id }));
  expect((await compareMetrics(assay, bad, good)).exact_match).toMatchObject({
    delta: 1,
    comparisonInterval: null,
    paired: { pValue: null, confidenceInterval: null, isSignificant: false },
  });
});
