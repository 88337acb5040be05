import { getNullableType, isIntrospectionType, isInterfaceType, isObjectType } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../src/graphql/schema.ts";

const types: any[] = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
const fields = types.flatMap((type) =>
  Object.values<any>(type.getFields?.() ?? {}).map((field) => ({
    ...field,
    type,
    path: `${type.name}.${field.name}`,
    field,
  })),
);

test("every type, field and argument has a description", () => {
  const args = fields.flatMap(({ path, args = [] }) => args.map((arg) => ({ ...arg, path: `${path}(${arg.name})` })));
  expect(args.length).toBeGreaterThan(100);
  const undescribed = [...types, ...fields, ...args].filter((part) => !part.description?.trim());
  expect(undescribed.map((part) => part.path ?? part.name)).toEqual([]);
});

test("every field that can be null says what null means", () => {
  const nullable = fields.filter(
    ({ type, field }) => (isObjectType(type) || isInterfaceType(type)) && getNullableType(field.type) === field.type,
  );
  expect(nullable.length).toBeGreaterThan(50);
  expect(nullable.filter((field) => !/\bnull\b/i.test(field.description)).map((field) => field.path)).toEqual([]);
});
