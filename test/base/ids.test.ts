import { expect, test } from "vitest";
import { parseId, toId } from "../../src/base/ids.ts";

test("an id gives back its type and key, and is safe in a URL path", () => {
  const id = toId("ExperimentRun", 2_147_483_647, 0, 3);
  expect(id).toMatch(/^[\w-]+$/);
  expect(parseId(id)).toEqual({ type: "ExperimentRun", key: [2_147_483_647, 0, 3] });
});

test.each([1, 10, 100, 2_147_483_647])("the id of dataset %i is also strict base64", (number) => {
  const id = toId("Dataset", number);
  expect(btoa(atob(id))).toBe(id);
  expect(atob(id)).toMatch(/^Dataset:/);
  expect(parseId(id)).toEqual({ type: "Dataset", key: [number] });
});

test.each([
  ["empty", ""],
  ["not base64", "%%"],
  ["an unknown type", toId("constructor", 1)],
  ["too few parts", toId("ExperimentRun", 1)],
  ["past an integer column", toId("Study", 2 ** 31)],
  ["another spelling of a number", toId("Study", "1e1")],
])("an id that is %s names nothing", (_, id) => {
  expect(parseId(id)).toBeNull();
});
