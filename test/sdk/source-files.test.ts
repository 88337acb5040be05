import { join } from "node:path";
import { expect, test } from "vitest";
import { readSourceFiles } from "../../src/sdk/code/source-files.ts";
import { folderWith } from "../support/cli.ts";

const hashOf = async (files) => (await readSourceFiles(join(await folderWith(files), Object.keys(files)[0]))).sha256;

test.for<[Record<string, string>, string]>([
  [{ "a.mjs": 'import { b } from "./lib/b.mjs";' }, "lib/b.mjs"],
  [{ "in/a.ts": "const { b } = await import('../b.ts');" }, "b.ts"],
  [{ "a.js": 'const b = require("./b");' }, "b/index.js"],
  [{ "a.mjs": 'export * from "./b.mjs";', "b.mjs": 'import "./a.mjs"; import c from "./c.json";' }, "c.json"],
  [{ "a.py": "import os, b as other" }, "b.py"],
  [{ "a.py": "def score(call):\r\n    from b import *" }, "b.py"],
  [{ "a.py": "from lib import (\n  one, # first (of two)\n  b,\n)" }, "lib/b.py"],
  [{ "a.py": "from lib import one, \\\n  b" }, "lib/b.py"],
  [{ "a.py": "from lib import b" }, "lib/__init__.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "from . import c" }, "lib/c.py"],
  [{ "a.py": "import lib.deep.b", "lib/deep/b.py": "from ..c import d" }, "lib/c.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "import c" }, "c.py"],
  [{ "evals/a.py": "from app.b import c", ".git/HEAD": "" }, "app/b.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "" }, "lib/__init__.py"],
  [{ "api/evals/a.py": "from app import b", ".git": "" }, "api/src/app/b.py"],
  [{ "evals/a.py": "import app", ".git": "" }, "src/app/__init__.py"],
])("the code %j changes with %s, and with no other file", async ([files, imported]) => {
  const before = await hashOf({ ...files, [imported]: "x = 1\n" });
  expect(await hashOf({ ...files, [imported]: "x = 2\n" })).not.toBe(before);
  expect(await hashOf({ ...files, [imported]: "x = 1\r\n", "unused.py": "", "unused.mjs": "" })).toBe(before);
});

test.for(["from app.text import norm", "from app import text as words"])(
  "a metric with %j does not change with the rest of the package",
  async (line) => {
    const files = { "score.py": line, "app/__init__.py": "from .pipeline import answer", "app/text.py": "" };
    expect(await hashOf({ ...files, "app/pipeline.py": "new" })).toBe(
      await hashOf({ ...files, "app/pipeline.py": "" }),
    );
  },
);
