import { readFileSync } from "node:fs";
import { buildSchema, findBreakingChanges } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../src/graphql/schema.ts";

/** The schema of the last release. Replace it only when making the next. */
const released = readFileSync(new URL("released.graphql", import.meta.url), "utf8");
const breaksSince = (text) => findBreakingChanges(buildSchema(text), schema).map(({ description }) => description);

test("the schema breaks nothing that was released", () => {
  expect(breaksSince(released)).toEqual([]);
});

test("a field that went would be noticed", () => {
  expect(breaksSince(`${released} extend type Study { gone: Int }`)).toEqual([expect.stringContaining("Study.gone")]);
});
