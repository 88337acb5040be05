/** Operations made from the schema, so that a test covers every field, those added later included. */
import { randomUUID } from "node:crypto";
import {
  astFromValue,
  getNamedType,
  getNullableType,
  isAbstractType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  print,
} from "graphql";
import { parseId } from "../../src/base/ids.ts";
import { schema } from "../../src/graphql/schema.ts";
import { byType, idsIn } from "./projects.ts";
import { SAMPLE_SPEC } from "./specs.ts";

export const NODE_TYPES = schema.getPossibleTypes(schema.getType("Node") as any);
const fieldsOf = (type): any[] => Object.values(type.getFields());
const isRequired = (arg) => isNonNullType(arg.type) && arg.default === undefined && arg.defaultValue === undefined;
export const hasRequired = (field) => field.args.some(isRequired);

/** All that can be read of a type, up to the nodes that it links to. */
function selectionOf(type, parents = []) {
  if (isLeafType(type)) return "";
  if (isAbstractType(type) || NODE_TYPES.includes(type)) return "{ id }";
  if (parents.includes(type)) return "{ __typename }";
  const fields = fieldsOf(type).filter((field) => !hasRequired(field));
  return `{ ${fields.map((field) => `${field.name} ${selectionOf(getNamedType(field.type), [...parents, type])}`).join(" ")} }`;
}

/** The dotted path of every id that these arguments can hold. */
function idPathsOf(args, prefix = ""): string[] {
  return args.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    if (isInputObjectType(named)) return idPathsOf(fieldsOf(named), `${prefix}${name}.`);
    return named.name === "ID" ? [prefix + name] : [];
  });
}

/** The type that an id's name ends in: `baseExperimentId`, `evaluation_provider_ids`, or `cancelStudy` for its `id`. */
export function typeNamedBy(name) {
  const words = name.replaceAll("_", "").replace(/ids?$/i, "").toLowerCase();
  const other = {
    example: "DatasetExample",
    remove: "DatasetExample",
    run: "ExperimentRun",
    baseline: "Experiment",
    filter: "Experiment",
    assetversion: "PromptVersion",
  };
  const names = [...NODE_TYPES.map((type) => [type.name.toLowerCase(), type.name]), ...Object.entries(other)];
  return names.find(([ending]) => words.endsWith(ending))?.[1] ?? "Study";
}

/** Valid input, by name or by type. A name under its input type is sent even where it is optional. */
const samplesWith = (baseUrl) => ({
  "CreateRuntimeInput.baseUrl": baseUrl,
  "CreateRuntimeInput.scope": "PROJECT",
  "CreateEvaluationProviderInput.scope": "PROJECT",
  "TryEvaluationProviderInput.scope": "PROJECT",
  "UpdateRuntimeInput.name": "renamed",
  "UpdateEvaluationProviderInput.name": "renamed",
  "MetricInput.scorer": "contains",
  "AnnotationInput.score": 1,
  "ExperimentRunInput.output": "an output",
  "GateInput.min": true,
  "StudyGateInput.min": true,
  "ThresholdInput.metric": "exact_match",
  "ThresholdInput.value": 0.5,
  spec: SAMPLE_SPEC,
  annotationName: "exact_match",
  metricName: "exact_match",
  "RatingInput.score": 1,
  by: 'input["question"]',
  condition: "error is None",
  content: "{{question}}",
  DateTime: "2026-01-01T00:00:00Z",
  EvaluatorType: "BUILTIN",
  JSON: { question: "q" },
  MessageRole: "USER",
  ModelProvider: "OPENAI_COMPATIBLE",
  Role: "VIEWER",
});

/** Of the evaluation providers, only a judge has a runtime. */
const JUDGE_SAMPLES = {
  EvaluatorType: "LLM_JUDGE",
  "CreateEvaluationProviderInput.model": "judge",
  "TryEvaluationProviderInput.model": "judge",
  "MetricInput.scorer": "correctness",
};

/** Valid variables for a field, from a project's `ids`, with `chosen.id` at `chosen.path`. */
function variablesOf(field, { ids, baseUrl }, chosen) {
  const samples = { ...samplesWith(baseUrl), ...(chosen?.path === "input.runtimeId" && JUDGE_SAMPLES) };
  // A ranking takes two experiments with the same metrics, which the pipeline that comes first lacks.
  const isRanking = field.name === "rankExperiments";
  const taken = isRanking ? { Experiment: 0 } : {};

  function idFor(name) {
    const type = typeNamedBy(name === "id" ? field.name : name);
    taken[type] = (taken[type] ?? -1) + 1;
    return ids[type][taken[type]];
  }
  function valueOf(type, owner, name, path) {
    const bare = getNullableType(type) as any;
    if (isListType(bare) && isRanking) return [valueOf(bare.ofType, owner, name, path), idFor(name)];
    if (isListType(bare)) return [valueOf(bare.ofType, owner, name, path)];
    if (isInputObjectType(bare)) return objectOf(fieldsOf(bare), bare.name, `${path}.`);
    if (bare.name !== "ID") {
      const sample = samples[`${owner}.${name}`] ?? samples[name] ?? samples[bare.name];
      return sample ?? (bare.name === "String" ? `made ${randomUUID()}` : undefined);
    }
    const own = idFor(name);
    return path === chosen?.path ? (chosen.id ?? own) : own;
  }
  function objectOf(args, owner, prefix) {
    const isChosen = ({ name }) => `${chosen?.path}.`.startsWith(`${prefix}${name}.`);
    const isSent = (arg) =>
      isRequired(arg) ||
      isChosen(arg) ||
      `${owner}.${arg.name}` in samples ||
      `${owner}.${arg.name}` === "AddCandidateInput.runtimeId";
    return Object.fromEntries(
      args.filter(isSent).map(({ name, type }) => [name, valueOf(type, owner, name, prefix + name)]),
    );
  }
  return objectOf(field.args, "", "");
}

function operationOf(type, field) {
  const isNode = NODE_TYPES.includes(type);
  const declared = [
    ...field.args.map((arg) => `$${arg.name}: ${arg.type}${defaultOf(arg)}`),
    ...(isNode ? ["$self: ID!"] : []),
  ];
  const passed = field.args.map((arg) => `${arg.name}: $${arg.name}`);
  /** `select` gives the selection for the field's type. */
  function documentWith(select) {
    const call = `${field.name} ${inBrackets(passed)} ${select(getNamedType(field.type))}`;
    return isNode
      ? `query ${inBrackets(declared)} { node(id: $self) { ... on ${type.name} { ${call} } } }`
      : `${type.name.toLowerCase()} ${inBrackets(declared)} { ${call} }`;
  }
  return {
    title: `${type.name}.${field.name}`,
    type: type.name,
    name: field.name,
    field,
    document: documentWith(selectionOf),
    documentWith,
    idPaths: idPathsOf(field.args),
    inputFields: Object.keys((getNamedType(field.args[0]?.type) as any)?.getFields?.() ?? {}),
    /** `chosen` is `{ path, id }`; without its `id`, the path gets a valid one. */
    variables: (world, chosen?) => ({ ...variablesOf(field, world, chosen), self: world.ids[type.name]?.[0] }),
  };
}

const inBrackets = (parts) => (parts.length > 0 ? `(${parts.join(", ")})` : "");
const defaultOf = (arg) =>
  isNonNullType(arg.type) && !isRequired(arg) ? ` = ${print(astFromValue(arg.defaultValue, arg.type))}` : "";

const ENTRIES = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType(), ...NODE_TYPES];

/** One for each field of Query, Mutation, Subscription and every node. */
export const OPERATIONS = ENTRIES.flatMap((type) => fieldsOf(type).map((field) => operationOf(type, field)));

/** The fields that `OPERATIONS` cannot reach with their arguments. */
export const UNREACHED = Object.values<any>(schema.getTypeMap())
  .filter(
    (type) => type.getInterfaces && !isAbstractType(type) && !ENTRIES.includes(type) && !type.name.startsWith("__"),
  )
  .flatMap((type) => fieldsOf(type).filter((field) => hasRequired(field) || idPathsOf(field.args).length > 0))
  .map((field) => String(field));

/** Reads every query, and every field and the lineage of each node that turns up. Gives the answers and the ids. */
export async function crawl(client, world) {
  const answers = {};
  const ids = new Set<string>();
  async function read(label, { document }, variables) {
    answers[label] = await client.send(document, variables);
    for (const id of idsIn(JSON.stringify(answers[label]))) ids.add(id);
  }
  const queries = OPERATIONS.filter(({ type }) => type === "Query");
  const takingAnyId = queries.filter(({ idPaths }) => idPaths.includes("id"));
  for (const query of queries) await read(query.title, query, query.variables(world));
  for (const id of ids) {
    const fields = OPERATIONS.filter(({ type }) => type === parseId(id).type);
    await Promise.all([
      ...fields.map((field) => read(`${field.title} of ${id}`, field, { ...field.variables(world), self: id })),
      ...takingAnyId.map((query) => read(`${query.title} of ${id}`, query, query.variables(world, { path: "id", id }))),
    ]);
  }
  return { answers, ids: byType([...ids]) };
}
