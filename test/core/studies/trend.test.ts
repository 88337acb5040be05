import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { activeDataset, numberedExamples, untilEnded } from "../../support/studies.ts";

const assay = await assayForFile();
await activeDataset(assay, 4, { name: "cases" });

async function run(changes = {}) {
  const spec = {
    name: "support",
    dataset: "cases",
    prompts: { plain: "{{question}}" },
    models: ["mock/echo"],
    metrics: ["exact_match"],
    ...changes,
  };
  const { id } = await assay.mutate("applyStudy", { spec }, "study { id }");
  await assay.mutate("startStudy", { id }, "study { id }");
  await untilEnded(assay, id);
  return id;
}

async function pointsOf(id, args = "studyCount: 20") {
  const { trend } = await assay.node(id, "Study", `trend(${args}) { points { study { id } score breakReason } }`);
  return trend.flatMap(({ points }) => points);
}

test("a trend joins the runs of one study, and breaks wherever they measure something else", async () => {
  const metrics = [{ name: "exact_match", scorer: "contains" }];
  const first = await run();
  await run({ name: "another" });
  const second = await run({ prompts: { plain: "Say {{question}}" } });
  await run({ metrics });
  await run({ metrics, dataset: { name: "cases", limit: 2 } });
  await run({ metrics });
  const last = await run({ metrics, dataset: { name: "cases", examples: numberedExamples(5) } });

  const points = await pointsOf(last);
  expect(points.map(({ score, breakReason }) => [score, breakReason])).toEqual([
    [1, null],
    [0, null],
    [1, "The metrics changed: exact_match."],
    [1, "It ran on other examples: a sample of 2, in place of all."],
    [1, "It ran on other examples: all, in place of a sample of 2."],
    [1, "It ran on another version of the dataset."],
  ]);
  expect(await pointsOf(last, 'metricName: "exact_match"')).toEqual(points);
  expect(await pointsOf(last, "studyCount: 1")).toEqual([{ study: { id: last }, score: 1, breakReason: null }]);
  expect((await pointsOf(second)).map(({ study }) => study.id)).toEqual([first, second]);
  await expect(pointsOf(last, "studyCount: 101")).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});
