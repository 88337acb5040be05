import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { splitAtImages } from "../../src/formats/image-references.ts";

test("the largest image is found where V8 has stopped optimising patterns, as in a server that has run for long", () => {
  setFlagsFromString("--no-regexp-optimization");
  const url = `data:image/png;base64,${Buffer.alloc(LIMITS.imageBytes).toString("base64")}`;
  expect(splitAtImages(JSON.stringify([url])).map(({ length }) => length)).toEqual([2, url.length, 2]);
});
