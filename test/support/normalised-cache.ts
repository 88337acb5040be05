/** What Relay and Apollo do with answers: keep each object that has an id once, however it was reached. */
import { isDeepStrictEqual } from "node:util";
import { getNamedType, isAbstractType, isLeafType } from "graphql";
import { schema } from "../../src/graphql/schema.ts";
import { hasRequired, NODE_TYPES } from "./schema-walk.ts";

/** The alias lets the fields of several types share one selection, and marks the lists that a client pages. */
function fieldsIn(type, ofNode, parents) {
  const fields = Object.values<any>(type.getFields()).filter((field) => !hasRequired(field) && field.name !== "id");
  const selected = fields.map(({ name, args, type: returned }) => {
    const isPaged = args.some((arg) => arg.name === "after");
    const call = isPaged ? `${type.name}_${name}_page: ${name}(first: 10)` : `${type.name}_${name}: ${name}`;
    return `${call} ${selectionWith(ofNode, getNamedType(returned), [...parents, type])}`;
  });
  return `__typename ${"id" in type.getFields() ? "id" : ""} ${selected.join(" ")}`;
}

function selectionWith(ofNode, type, parents = []) {
  if (isLeafType(type)) return "";
  if (isAbstractType(type)) return `{ ${schema.getPossibleTypes(type).map(ofNode).join(" ")} }`;
  if (NODE_TYPES.includes(type)) return `{ ${ofNode(type)} }`;
  return parents.includes(type) ? "{ __typename }" : `{ ${fieldsIn(type, ofNode, parents)} }`;
}

const link = ({ name }) => `... on ${name} { __typename id }`;

/** An operation's document, selecting every field of each node that it gives, and the ids of those that they link to. */
export function withWholeNodes(documentWith) {
  const used = new Set<any>();
  const document = documentWith((type) => selectionWith((node) => used.add(node) && `...${node.name}`, type));
  const fragments = [...used].map((type) => `fragment ${type.name} on ${type.name} { ${fieldsIn(type, link, [])} }`);
  return [document, ...fragments].join("\n");
}

export function normalisedCache() {
  const objects = new Map<string, Record<string, unknown>>();
  const disagreements = new Set<string>();
  /** The types of which some object came a second time, so that its fields were compared. */
  const comparedTypes = new Set<string>();

  /** Gives the value with each object that has an id replaced by `{ ref }`. */
  function write(value, source) {
    if (Array.isArray(value)) return value.map((item) => write(item, source));
    if (value === null || typeof value !== "object") return value;
    const { id, __typename, ...given } = value;
    const fields = Object.fromEntries(Object.entries(given).map(([name, field]) => [name, write(field, source)]));
    if (!id || !__typename) return { id, ...fields };
    const known = objects.get(id) ?? {};
    for (const name of Object.keys(fields).filter((name) => name in known)) {
      comparedTypes.add(__typename);
      if (!isDeepStrictEqual(known[name], fields[name])) disagreements.add(`${name}, by way of ${source}`);
    }
    objects.set(id, { ...fields, ...known });
    return { ref: id };
  }
  return { objects, disagreements, comparedTypes, write };
}

export const refsIn = (value): string[] => [...JSON.stringify(value).matchAll(/"ref":"(.*?)"/g)].map(([, id]) => id);
