import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { symlinkSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openPool } from "../../src/sdk/code/pool.ts";
import { readSourceFiles } from "../../src/sdk/code/source-files.ts";
import { readOwnCode } from "../../src/sdk/study-file/own-code.ts";
import { folderWith } from "../support/cli.ts";

// A version manager's launcher takes longer to start than Python does.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
beforeEach(() => {
  vi.stubEnv("ASSAY_PYTHON", PYTHON);
  return () => void vi.unstubAllEnvs();
});

const hashOf = async (files) => (await readSourceFiles(join(await folderWith(files), Object.keys(files)[0]))).sha256;

test.for<[Record<string, string>, string]>([
  [{ "a.mjs": 'import { b } from "./lib/b.mjs";' }, "lib/b.mjs"],
  [{ "in/a.ts": "const { b } = await import('../b.ts');" }, "b.ts"],
  [{ "a.js": 'const b = require("./b");' }, "b/index.js"],
  [{ "a.mjs": 'export * from "./b.mjs";', "b.mjs": 'import "./a.mjs"; import c from "./c.json";' }, "c.json"],
  [{ "a.js": 'require("./b");', "b/package.json": '{ "main": "c.js" }' }, "b/c.js"],
  [{ "a.mjs": 'const all = "*/*"; await import(/* later */ "./b.mjs"); /* done */' }, "b.mjs"],
  [{ "a.py": "b = importlib.import_module('lib.b')" }, "lib/b.py"],
  [{ "a.py": "import lib", "lib/__init__.py": "import_module('.b', __name__)" }, "lib/b.py"],
  [{ "a.py": "from lib.b import c", "lib/b.py": "", "lib/__init__.py": "from . import d" }, "lib/d.py"],
  [{ "a.py": "if TYPE_CHECKING:\n  import c\nelse:\n  import b" }, "b.py"],
  [{ "a.py": `marks = '"""'\nimport b\n"""Text."""` }, "b.py"],
  [{ "a.py": "import os, b as other" }, "b.py"],
  [{ "a.py": "def score(call):\r\n    from b import *" }, "b.py"],
  [{ "a.py": "from lib import (\n  one, # first (of two)\n  b,\n)" }, "lib/b.py"],
  [{ "a.py": "from lib import one, \\\n  b" }, "lib/b.py"],
  [{ "a.py": "try: import os; import b\nexcept ImportError: pass" }, "b.py"],
  [{ "a.py": "from b \\\n  import c" }, "b.py"],
  [{ "a.py": '"""\nimport (CSV or JSON\n"""\nfrom b import(c)' }, "b.py"],
  [{ "a.py": "if True: import b" }, "b.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "from .import c" }, "lib/c.py"],
  [{ "a.py": "from données import c" }, "données.py"],
  [{ "a.py": "from lib import b" }, "lib/__init__.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "from . import c" }, "lib/c.py"],
  [{ "a.py": "import lib.deep.b", "lib/deep/b.py": "from ..c import d" }, "lib/c.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "import c" }, "c.py"],
  [{ "evals/a.py": "from app.b import c", ".git/HEAD": "" }, "app/b.py"],
  [{ "a.py": "import lib.b", "lib/b.py": "" }, "lib/__init__.py"],
  [{ "api/evals/a.py": "from app import b", ".git": "" }, "api/src/app/b.py"],
  [{ "evals/a.py": "import app", ".git": "" }, "src/app/__init__.py"],
  [{ "a.py": "import b", "b.py": "\uFEFFfrom c import d" }, "c.py"],
  [{ "evals/a.py": 'sys.path.append(join(dirname(__file__), "..", "common"))\nimport b' }, "common/b.py"],
])("the code %j changes with %s, and with no other file", async ([files, imported]) => {
  const before = await hashOf({ ...files, [imported]: "x = 1\n" });
  expect(await hashOf({ ...files, [imported]: "x = 2\n" })).not.toBe(before);
  expect(await hashOf({ ...files, [imported]: "x = 1\r\n", "unused.py": "", "unused.mjs": "" })).toBe(before);
});

async function metricHashOf(files) {
  const folder = await folderWith(files);
  const spec: any = { models: [{ file: "run.py" }], metrics: [{ file: "score.py" }] };
  return (await readOwnCode({ file: join(folder, "study.yaml") } as any, spec)).metrics[0].sha256;
}

const PACKAGE = {
  "run.py": "from app.pipeline import answer",
  "app/__init__.py": "from . import checks, pipeline, server",
  "app/text.py": "",
  "app/pipeline.py": "from .text import norm",
  "app/server.py": "from .pipeline import answer",
  "app/checks.py": "from .decorators import register\nfrom .words import stem",
  "app/decorators.py": "from .text import CHECKS",
  "app/words.py": "",
};

test.for(["from app.text import norm", "from app import text as words", "import app.text as words"])(
  "a metric with %j changes with what registers itself there, and not with the rest of the package",
  async (line) => {
    const files = { ...PACKAGE, "score.py": line };
    const before = await metricHashOf(files);
    const changesWith = async (name) =>
      (await metricHashOf({ ...files, [`app/${name}.py`]: `${files[`app/${name}.py`]}\nx = 1` })) !== before;
    const names = ["pipeline", "server", "checks", "words"];
    expect(await Promise.all(names.map(changesWith))).toEqual([false, false, true, true]);
  },
);

test("a metric stays the same when the app starts to import from its package", async () => {
  const files = { "score.py": "from lib.a import b", "lib/__init__.py": "", "lib/a.py": "", "lib/c.py": "" };
  expect(await metricHashOf({ ...files, "run.py": "from lib.c import d" })).toBe(
    await metricHashOf({ ...files, "run.py": "" }),
  );
});

test("a function is the same whichever number vitest gives its import", async () => {
  async function hashWith(call) {
    const functions = new Map([["metrics.0", { toString: () => `(call) => (0, ${call})(call)` }]]);
    const spec: any = { models: [], metrics: [{ file: "score" }] };
    return (await readOwnCode({ functions } as any, spec)).metrics[0].sha256;
  }
  const first = await hashWith("__vite_ssr_import_3__.same");
  expect(await hashWith("__vite_ssr_import_4__.same")).toBe(first);
  expect(await hashWith("__vite_ssr_import_3__.near")).not.toBe(first);
});

test.for([
  ["a.py", "if TYPE_CHECKING:\n    import c\n\n    from b import d\nx = 1"],
  ["a.py", 'if __name__ == "__main__":\n  import b'],
  ["a.py", '"""Usage:\n\n    from b import c\n"""'],
  ["a.mjs", '// import "./b.mjs";'],
  ["a.mjs", '/**\n * @param {import("./b.mjs").Reply} reply\n */'],
])("%s imports nothing with %j", async ([file, text]) => {
  expect(await importsOf(await folderWith({ [file]: text, "b.py": "", "b.mjs": "" }), file)).toEqual([]);
});

const initGit = (folder) => execFileSync("git", ["init", "--quiet"], { cwd: folder });

async function importsOf(folder, file) {
  return (await readSourceFiles(join(folder, file))).imports.map((path) => relative(folder, path));
}

test("the hash is that of the texts, in the order of their imports", async () => {
  const files = { "a.py": "import json, c, b", "b.py": "b = 1", "c.py": "c = 1" };
  expect(await hashOf(files)).toBe(hash("sha256", "import json, c, b\0c = 1\0b = 1"));
});

const INSERT = `import sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).parents[1] / "lib"))\n`;

test.for<[string, Record<string, string>, string[]]>([
  ["the file", { "evals/a.py": `${INSERT}import b\nraise SystemExit` }, []],
  ["a call", { "evals/a.py": `def score(call):\n  sys.path.append("lib")\n  import b` }, []],
  ["a file that it imports", { "evals/a.py": "import paths, b", "evals/paths.py": INSERT }, ["evals/paths.py"]],
  [
    "a package's first file",
    {
      "evals/a.py": "from p.m import b",
      "evals/p/__init__.py": INSERT.replace("[1]", "[2]"),
      "evals/p/m.py": "import b",
    },
    ["evals/p/m.py", "evals/p/__init__.py"],
  ],
])("Python's imports are found in a folder that %s adds to the path", async ([, files, others]) => {
  const folder = await folderWith({ ...files, "lib/b.py": "def later():\n  import c", "lib/c.py": "" });
  initGit(folder);
  expect(await importsOf(folder, "evals/a.py")).toEqual([...others, "lib/b.py", "lib/c.py"]);
});

test.for<[string, string[]]>([
  [`${INSERT}import b`, ["lib/b.py"]],
  [`${INSERT}import c`, ["c.py", "lib/c.py"]],
  ["try:\n  import b\nexcept ImportError: pass\nif TYPE_CHECKING: import c", []],
])("%j does not import the app's file of that name", async ([text, imports]) => {
  const folder = await folderWith({ "evals/a.py": text, "lib/b.py": "", "app/b.py": "", "lib/c.py": "", "c.py": "" });
  initGit(folder);
  expect(await importsOf(folder, "evals/a.py")).toEqual(imports);
});

test("a name that Python cannot find is each of the repository's files that it could mean, and no other", async () => {
  const folder = await folderWith({
    "evals/a.py": `"""\nimport the data\n"""\nimport json, b\nfrom acme.metrics import ok\nfrom google import genai`,
    ".gitignore": "ignored",
    "packages/google/genai.py": "",
    "packages/google-1.dist-info/RECORD": "",
    ...Object.fromEntries(
      [
        "one/b",
        "two/b",
        "ignored/b",
        "one/build/lib/b",
        "c/acme/metrics/__init__",
        "app/json",
        "app/data",
        "app/google",
      ].map((name) => [`${name}.py`, ""]),
    ),
  });
  initGit(folder);
  vi.stubEnv("PYTHONPATH", `${folder}/packages`);
  expect(await importsOf(folder, "evals/a.py")).toEqual(["one/b.py", "two/b.py", "c/acme/metrics/__init__.py"]);
});

/** As setuptools writes it for `pip install -e`, where a package's folder has another name. */
const FINDER = `import importlib.util, os, sys
class Finder:
    def find_spec(name, *rest):
        if name == "edited":
            return importlib.util.spec_from_file_location(name, os.path.dirname(__file__) + "/../libs/other/__init__.py")
sys.meta_path.append(Finder)`;

test("Python's own packages count however they are installed, others do not, and the file is not run", async () => {
  const top = await folderWith({
    "repo/evals/a.py": "import json, listed, edited, copied, third, outside\nraise SystemExit",
    "repo/libs/path/listed.py": "",
    "repo/libs/other/__init__.py": "",
    "repo/libs/copied/src/copied/__init__.py": "",
    "repo/site-packages/sitecustomize.py": FINDER,
    "repo/site-packages/third.py": "",
    "repo/site-packages/copied/__init__.py": "",
    "repo/site-packages/copied-1.dist-info/RECORD": "copied/__init__.py,,",
    "clone/outside.py": "",
  });
  const folder = join(top, "repo");
  initGit(folder);
  const origin = JSON.stringify({ url: `file://${folder}/libs/copied`, dir_info: {} });
  writeFileSync(join(folder, "site-packages/copied-1.dist-info/direct_url.json"), origin);
  vi.stubEnv("PYTHONPATH", `${folder}/libs/path:${folder}/site-packages:${top}/clone`);
  expect(await importsOf(folder, "evals/a.py")).toEqual([
    "libs/path/listed.py",
    "libs/other/__init__.py",
    "libs/copied/src/copied/__init__.py",
  ]);
});

test("a workspace's packages and # paths count, as Node resolves them, wherever the checkout is", async () => {
  const top = await folderWith({
    "repo/.git": "",
    "repo/package.json": JSON.stringify({ imports: { "#lib/*": "./lib/*.js" } }),
    "repo/a.ts": `import "#lib/b"; import "./lib/b.js"; import "text"; require("text");
      import type { Answer } from "app"; import type { Input } from "./app/index.js"; import "third"; import "outside"; import "absent"; import "fs";`,
    "repo/lib/b.js": "",
    "repo/text/package.json": JSON.stringify({ exports: { import: "./new.mjs", require: "./old.cjs" } }),
    "repo/text/new.mjs": "",
    "repo/text/old.cjs": "",
    "repo/app/index.js": "",
    "repo/node_modules/third/index.js": "",
    "outside/index.js": "",
  });
  const folder = join(top, "repo");
  for (const path of ["../text", "../app", "../../outside"])
    symlinkSync(path, join(folder, "node_modules", basename(path)));
  symlinkSync(folder, join(top, "link"));
  expect(await importsOf(folder, "a.ts")).toEqual(["lib/b.js", "text/new.mjs", "text/old.cjs"]);
  const [direct, linked] = [await readSourceFiles(`${folder}/a.ts`), await readSourceFiles(`${top}/link/a.ts`)];
  expect(linked.sha256).toBe(direct.sha256);
});

/** Loads the file, and gives the function that calls it. */
async function poolOf(body) {
  const limits = { maxConcurrency: 1, timeoutMs: 30_000 };
  const pool = openPool({ ...(await readSourceFiles(body)), ...limits, address: "", path: [], kind: "score", body });
  onTestFinished(() => pool.close());
  await pool.check();
  return (call) => pool.call(JSON.stringify(call), new AbortController().signal);
}

test.each([
  ["py", "def score(call):\n  if not call:\n    return 1\n  import b"],
  ["mjs", 'export const score = async (call) => (call && (await import("./b.mjs")), 1);'],
  ["js", 'exports.score = (call) => (call && require("./b.js"), 1);'],
])("an edit of a .%s file during a run fails the call that imports it, and no call before", async (ending, text) => {
  const folder = await folderWith({ [`a.${ending}`]: text, [`b.${ending}`]: "" });
  const call = await poolOf(join(folder, `a.${ending}`));
  writeFileSync(join(folder, `b.${ending}`), "1");
  expect(await call(false)).toMatchObject({ json: "1" });
  expect(await call(true)).toMatchObject({ error: expect.stringContaining(`b.${ending} has changed since`) });
});

test.each([
  ["py", 'def score(call):\n  import decimal, made\n  return "a\\tb"'],
  ["js", 'exports.score = () => (require("./made.js"), "a\\tb");'],
])("a .%s file may be saved once it has loaded, and may import a file that is new", async (ending, text) => {
  const folder = await folderWith({ [`a.${ending}`]: text });
  const call = await poolOf(join(folder, `a.${ending}`));
  for (const name of ["a", "made"]) writeFileSync(join(folder, `${name}.${ending}`), "1");
  expect(await call(null)).toMatchObject({ json: '"a\\tb"' });
});
