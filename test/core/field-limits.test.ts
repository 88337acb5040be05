/** Walks the schema, so that a new text or JSON field cannot go without a limit. */
import { getNamedType, getNullableType, isInputObjectType, isListType, isNonNullType } from "graphql";
import { expect, test } from "vitest";
import { keyOf } from "../../src/base/ids.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { listExperiments } from "../../src/core/experiments/read-experiments.ts";
import { listStudies, readStudyCandidates } from "../../src/core/studies/read-studies.ts";
import { schema } from "../../src/graphql/schema.ts";
import { execute } from "../support/postgres.ts";
import { OPERATIONS } from "../support/schema-walk.ts";
import { draftStudy, newEvaluator, untilEnded } from "../support/studies.ts";
import { twoProjects } from "../support/two-projects.ts";

const { assay, own: world } = await twoProjects();

const TOO_LONG = "x".repeat(LIMITS.valueBytes + 1);
const SAMPLES = { String: "a", JSON: { question: "q" }, ID: world.ids.DatasetExample[0] };

/** For each text or JSON field inside `type`: its path, and `valid` with that field too long. */
function withEachTooLong(type, valid, path) {
  const bare = getNullableType(type) as any;
  if (isListType(bare)) {
    return withEachTooLong(bare.ofType, valid?.[0], path).map(([at, value]) => [at, [value]]);
  }
  if (bare.name === "String") return [[path, TOO_LONG]];
  if (bare.name === "JSON") return [[path, { text: TOO_LONG }]];
  if (!isInputObjectType(getNamedType(bare))) return [];
  const required = Object.values<any>(bare.getFields()).filter((field) => isNonNullType(field.type));
  const rest = valid ?? Object.fromEntries(required.map((field) => [field.name, SAMPLES[field.type.ofType.name]]));
  return Object.values<any>(bare.getFields()).flatMap(({ name, type: inner }) =>
    withEachTooLong(inner, valid?.[name], `${path}.${name}`).map(([at, value]) => [at, { ...rest, [name]: value }]),
  );
}

/** The tests of an endpoint store nothing, and answer a mistake with no error. */
const WRITES = OPERATIONS.filter(({ type, name }) => type === "Mutation" && !name.startsWith("test"));

/** These have a narrower form, which such a value breaks first. A spec's parts go through the other mutations' checks. */
const HAS_OWN_RULE = /\.(spec|externalId|headers\.(name|value))$/;

const CASES = WRITES.flatMap(({ name, document, variables }) => {
  const { type } = schema.getMutationType().getFields()[name].args[0];
  return withEachTooLong(type, (variables(world) as any).input, name).map(([path, input]) => [path, document, input]);
});

test("the walk reaches plain and nested fields", () => {
  const paths = CASES.map(([path]) => path);
  expect(paths).toEqual(expect.arrayContaining(["createStudy.metadata", "recordExperimentRuns.runs.error"]));
});

test.each(CASES)("%s takes no more than 8 MiB", async (path, document, input) => {
  const { errors } = await assay.send(document, { input });
  const refusal = HAS_OWN_RULE.test(path)
    ? { extensions: { code: "BAD_INPUT" } }
    : { message: expect.stringContaining("limit") };
  expect(errors?.[0]).toMatchObject(refusal);
});

test.each([
  ["objective", "128 KiB", (extra) => "é".repeat(LIMITS.descriptionBytes / 2) + extra],
  ["metadata", "1 MiB", (extra) => ({ a: "x".repeat(LIMITS.fieldBytes - '{"a":""}'.length) + extra })],
])("a study's %s may be exactly %s", async (field, limit, valueWith) => {
  const create = (extra) => assay.mutate("createStudy", { name: "s", [field]: valueWith(extra) }, `study { ${field} }`);
  expect(await create("")).toEqual({ [field]: valueWith("") });
  await expect(create("x")).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    field,
    message: expect.stringContaining(limit),
  });
});

test("what was stored beyond a limit still opens and runs", async () => {
  const evaluationProviderIds = [
    await newEvaluator(assay, { metrics: [{ name: "contains", options: { value: "?" } }] }),
  ];
  const { id } = await draftStudy(assay, { examples: 1, candidates: [{ evaluationProviderIds }] });
  const long = `repeat('x', ${2 * LIMITS.fieldBytes})`;
  await execute(
    assay.databaseUrl,
    `update candidate set metadata = json_build_object('a', ${long}) where study_id = ${keyOf("Study", id)};
     update evaluation_provider set metrics = replace(metrics::text, '?', ${long})::json`,
  );

  await assay.mutate("startStudy", { id }, "study { id }");
  const { status, experimentIds } = await untilEnded(assay, id);
  const { metadata, annotationSummaries } = await assay.node(
    experimentIds[0],
    "Experiment",
    "metadata annotationSummaries { meanScore }",
  );
  expect([status, metadata.a.length, annotationSummaries]).toEqual([
    "COMPLETED",
    2 * LIMITS.fieldBytes,
    [{ meanScore: 0 }],
  ]);
});

test("lists leave metadata and descriptions unread", async () => {
  const { ctx } = assay;
  const [studies, experiments] = [await listStudies(ctx, {}), await listExperiments(ctx, {})];
  const [candidates] = await readStudyCandidates(ctx, [studies.edges[0].node.id]);
  for (const row of [studies.edges[0].node, experiments.edges[0].node, candidates[0]]) {
    expect(Object.keys(row)).toContain("name");
    for (const name of ["metadata", "objective", "description"]) expect(Object.keys(row)).not.toContain(name);
  }
});
