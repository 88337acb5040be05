import { expect, test } from "vitest";
import { parseJson } from "../../../src/base/json.ts";
import { assayForFile } from "../../support/assay.ts";
import { compareAll, experimentWith } from "../../support/comparisons.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

/** The positions, in `dataset`, of the examples that match. */
async function matching(dataset, experiments, filterCondition, first = 50) {
  const nodes = await compareAll(assay, experiments, "example { id }", { filterCondition, first });
  return nodes.map((node) => dataset.exampleIds.indexOf(node.example.id));
}

async function validate(condition, experiments) {
  const document = `query ($condition: String!, $ids: [ID!]!) {
    result: validateExperimentRunFilterCondition(condition: $condition, experimentIds: $ids) { isValid errorMessage }
  }`;
  return (await assay.query(document, { condition, ids: experiments.map(({ id }) => id) })).result;
}

test("every example of the base comes once, in dataset order, with a group for each experiment", async () => {
  const dataset = await createDataset(assay, 3);
  const usage = { promptTokens: 10, completionTokens: 5, promptCost: 0.25, completionCost: 0.5 };
  const runs = [
    { example: 1, repetitionNumber: 2, latencyMs: 300, usage, scores: { f1: 0 } },
    { example: 1, repetitionNumber: 1, latencyMs: 100, usage, scores: { f1: 1 } },
  ];
  const other = await experimentWith(assay, dataset, [{}]);
  const base = await experimentWith(assay, dataset, runs, { repetitions: 2 });
  const selection = `id example { id } repeatedRunGroups {
    id experimentId runs { repetitionNumber } averageLatencyMs costSummary { total { cost tokens } }
    annotationSummaries { annotationName meanScore }
  }`;
  const nodes = await compareAll(assay, [base, other], selection, { first: 2 });

  expect(nodes.map((node) => node.example.id)).toEqual(dataset.exampleIds);
  expect(nodes[1].repeatedRunGroups).toMatchObject([
    {
      experimentId: base.id,
      runs: [{ repetitionNumber: 1 }, { repetitionNumber: 2 }],
      averageLatencyMs: 200,
      costSummary: { total: { cost: 1.5, tokens: 30 } },
      annotationSummaries: [{ annotationName: "f1", meanScore: 0.5 }],
    },
    { experimentId: other.id, runs: [], averageLatencyMs: null, costSummary: { total: { cost: null } } },
  ]);
  expect(new Set(nodes.flatMap((node) => [node, ...node.repeatedRunGroups].map(({ id }) => id))).size).toBe(9);
});

test("examples line up across versions by id, or else by content", async () => {
  const outputsOf = async (first, second, name) => {
    const base = await experimentWith(assay, await createDataset(assay, first, { name }), []);
    const other = await experimentWith(
      assay,
      await createDataset(assay, second, { name }),
      second.map(() => ({})),
    );
    const nodes = await compareAll(assay, [base, other], "repeatedRunGroups { runs { output } }");
    return nodes.map((node) => node.repeatedRunGroups[1].runs[0]?.output);
  };
  const row = (q, externalId?) => ({ input: { q }, externalId });
  expect(await outputsOf([row(1, "a"), row(2, "b"), row(3, "c")], [row(3, "c"), row(9, "a")], "by id")).toEqual([
    "output 1",
    undefined,
    "output 0",
  ]);
  expect(await outputsOf([row(1), row(1), row(2)], [row(2), row(1)], "by content")).toEqual([
    "output 1",
    undefined,
    "output 0",
  ]);
});

test("with three repetitions on both sides, a matching example appears once", async () => {
  const dataset = await createDataset(assay, 2);
  const repeated = (score) =>
    [1, 2, 3].flatMap((repetitionNumber) =>
      [0, 1].map((example) => ({ example, repetitionNumber, scores: { f1: score } })),
    );
  const base = await experimentWith(assay, dataset, repeated(1), { repetitions: 3 });
  const other = await experimentWith(assay, dataset, repeated(0), { repetitions: 3 });
  const filter = 'experiments[0].evals["f1"].score > experiments[1].evals["f1"].score';
  expect(await matching(dataset, [base, other], filter, 1)).toEqual([0, 1]);
});

test("rare matches are all found, however far apart", async () => {
  const dataset = await createDataset(assay, 700);
  const rare = [0, 15, 16, 17, 400, 699];
  const base = await experimentWith(
    assay,
    dataset,
    rare.map((example) => ({ example, error: "failed" })),
  );
  expect(await matching(dataset, [base], "error is not None", 1)).toEqual(rare);
  expect(await matching(dataset, [base], "latency_ms < 0")).toEqual([]);
});

test("no stored value makes a filter fail, and numbers in JSON compare exactly", async () => {
  const outputs = [
    parseJson('{"n": 9007199254740993}'),
    parseJson('{"n": 9007199254740992}'),
    '{"n": 7}',
    parseJson('{"n": 1e999999}'),
    parseJson('{"n": 1e400}'),
    { n: 5e-324 },
    '{"n": "\\u0000"}',
    '{"n": 1',
    `${"[".repeat(50_000)}${"]".repeat(50_000)}`,
    { n: "7" },
  ];
  const dataset = await createDataset(assay, outputs.length);
  const base = await experimentWith(
    assay,
    dataset,
    outputs.map((output) => ({ output, scores: { tiny: 5e-324 } })),
  );
  expect(await matching(dataset, [base], 'output["n"] == 9007199254740993')).toEqual([0]);
  expect(await matching(dataset, [base], 'output["n"] == 7 or output[0][0] is not None')).toEqual([2]);
  expect(await matching(dataset, [base], 'output["n"] > latency_ms')).toEqual([0, 1, 4]);
  expect(await matching(dataset, [base], 'evals["tiny"].mean > 1 or "\'; drop table run; --" in output')).toEqual([]);
});

test("the longest and deepest filters that validate also run", async () => {
  const dataset = await createDataset(assay, 1);
  const experiments: any = [await experimentWith(assay, dataset, [{}]), await experimentWith(assay, dataset, [{}])];
  const joined = (count, part, joint) => Array.from({ length: count }, (_, at) => part(at)).join(joint);
  for (const filter of [
    joined(160, (at) => `evals["${at}"].score<1`, " or "),
    joined(340, (at) => `input[${at}]`, "=="),
    joined(305, () => "latency_ms<1", "<"),
    joined(2000, () => "1", "<"),
    `${"not ".repeat(30)}${"-".repeat(30)}output${"[0]".repeat(64)} < latency_ms`,
  ]) {
    expect(await validate(filter, experiments)).toEqual({ isValid: true, errorMessage: null });
    await matching(dataset, experiments, filter);
    await experiments[0].read(`runs(filterCondition: ${JSON.stringify(filter)}) { edges { cursor } }`);
  }
});

test("a filter that does not validate is refused with the same message", async () => {
  const dataset = await createDataset(assay, 1);
  const experiments: any = [];
  while (experiments.length < 3) experiments.push(await createExperiment(assay, dataset, { repetitions: 100 }));
  const tooMany = "experiments[0].latency_ms < experiments[1].latency_ms < experiments[2].latency_ms";
  for (const [filter, code, message] of [
    ["latency_ms = 5", "BAD_INPUT", "At position 12: Compare with =="],
    ["experiments[3].error is None", "BAD_INPUT", "Pick 0 to 2"],
    [tooMany, "LIMIT_EXCEEDED", "10,000 combinations"],
  ]) {
    const { isValid, errorMessage } = await validate(filter, experiments);
    expect([isValid, errorMessage]).toEqual([false, expect.stringContaining(message)]);
    await expect(matching(dataset, experiments, filter)).rejects.toMatchObject({ code, message: errorMessage });
  }
  expect(await matching(dataset, experiments, "latency_ms is None")).toEqual([0]);
});

test("experiments that cannot be compared, and pages that are too large, are refused", async () => {
  const dataset = await createDataset(assay, 600);
  const base = await createExperiment(assay, dataset, { repetitions: 100 });
  const sibling = await createExperiment(assay, dataset, { repetitions: 100 });
  const stranger = await createExperiment(assay, await createDataset(assay));
  const compare = (others, options = {}) => compareAll(assay, [base, ...others], "id", options);
  await expect(compare([stranger])).rejects.toThrow("different datasets");
  await expect(compare([base])).rejects.toThrow("given twice");
  await expect(compare([dataset])).rejects.toMatchObject({ code: "NOT_FOUND", field: "compareExperimentIds" });
  await expect(compare(Array(20).fill(sibling))).rejects.toThrow("The limit is 20 experiments");
  await expect(compare([sibling], { first: 1000 })).rejects.toThrow("100,000 runs in a page");
  await expect(compare([sibling], { after: "nonsense" })).rejects.toMatchObject({ code: "BAD_INPUT", field: "after" });
});
