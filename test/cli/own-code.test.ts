import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/base/package.ts";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { withNewKey } from "../support/keys.ts";
import { numbers, studyOf } from "../support/own-code.ts";
import { runsOf } from "../support/running.ts";

const assay = await assayForFile();
const editor = await withNewKey(assay, "EDITOR");
const env = { ASSAY_URL: assay.url, ASSAY_API_KEY: editor.token };

async function run(cwd, more = {}) {
  const ran = await runAssay(["run", "study.yaml", "--json"], { cwd, env: { ...env, ...more } });
  return { ...ran, ...(ran.stdout && JSON.parse(ran.stdout)) };
}

test.each([
  ["classifier", "keywords", 0.874],
  ["rag", "titles and text", 1],
  ["code", "second try", 1],
])("the %s example runs offline, with an EDITOR's key", async (name, winner, score) => {
  const { code, study, leaderboard } = await run(`${PACKAGE_ROOT}/examples/${name}`);
  expect([code, study.winner]).toEqual([0, winner]);
  expect(leaderboard[0].overallScore).toBeCloseTo(score, 3);
});

const UNRULY = {
  "unruly.py": `import os, sys
async def run(call):
    n = call["input"]["n"]
    print("=noise")
    if n == 1: raise ValueError("no good")
    if n == 2: print("last words", file=sys.stderr); os._exit(3)
    while n == 3: pass
    if n == 4: os.kill(os.getpid(), 9)
    if n == 5: return None
    return str(n)
`,
  "unruly.ts": `export async function run({ input: { n } }: { input: { n: number } }) {
  console.log("=noise");
  if (n === 1) throw new Error("no good");
  if (n === 2) console.error("last words"), process.exit(3);
  while (n === 3);
  if (n === 4) process.kill(process.pid, "SIGKILL");
  return n === 5 ? undefined : String(n);
}`,
};

test.each(Object.keys(UNRULY))(
  "in %s, raising, exiting, hanging or a kill costs one run, and printing none",
  async (file) => {
    const study = studyOf({ file, timeoutMs: 2000, maxConcurrency: 2 }, 12);
    const { candidates, stderr } = await run(await folderWith({ ...UNRULY, "study.yaml": study }));
    const runs = await runsOf(editor, { id: candidates[0].experimentId });
    expect(runs.flatMap(({ output }) => output ?? []).toSorted((a, b) => a - b)).toEqual([
      "0",
      "6",
      "7",
      "8",
      "9",
      "10",
      "11",
    ]);
    expect(runs.flatMap(({ error }) => error ?? []).toSorted()).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/Error: no good\n.*unruly\./s),
        expect.stringMatching(/exited with code 3.*last words/s),
        expect.stringContaining("No reply came within 2000 ms"),
        expect.stringContaining("ended by SIGKILL"),
        expect.stringContaining("run() returned nothing"),
      ]),
    );
    expect(runs).toHaveLength(12);
    expect(stderr).toContain("=noise");
  },
);

test.each([
  ["a.py", "def other(call): pass", {}, "It has no function run"],
  ["a.mjs", "export const other = 1;", {}, "It has no function run"],
  ["a.py", "import no_such_package", {}, "No module named 'no_such_package'"],
  ["a.py", "def run(call): pass", { ASSAY_PYTHON: "no-such-python" }, "no-such-python could not be started"],
  ["a.rb", "", {}, "Give a file that ends in one of"],
])("%s with `%s` is refused before anything is stored", async (file, text, more, problem) => {
  const folder = await folderWith({ [file]: text, "study.yaml": studyOf({ file }, 1, { name: "refused" }) });
  const { code, stderr } = await run(folder, more);
  expect([code, stderr]).toEqual([2, expect.stringContaining(problem)]);
  expect(stderr).toContain("study.yaml:1: models[0].file: ");
  expect(await assay.ctx.db.kysely.selectFrom("study").select("id").where("name", "=", "refused").execute()).toEqual(
    [],
  );
});

test("the server takes no file of code", async () => {
  const spec = { dataset: numbers(1), models: [{ file: "a.py" }], metrics: ["exact_match"] };
  await expect(editor.mutate("applyStudy", { spec }, "study { id }")).rejects.toThrow("The server runs no code");
});

test("a changed metric file is another metric, and code that is not committed makes the run dirty", async () => {
  const metrics = [{ name: "mine", file: "mine.py", direction: "higher_is_better" }];
  const study = studyOf("mock/echo", 3, { name: "identity", prompts: { p: "{{n}}" }, metrics });
  async function runWith(score, ...tracked) {
    const code = { "mine.py": "from helper import score", "helper.py": `def score(call): return ${score}` };
    const cwd = await folderWith({ ...code, "study.yaml": study });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd });
    git("init", "-q");
    git("add", ...tracked);
    git("commit", "-qm", "Begin");
    const [{ experimentId: id }] = (await run(cwd)).candidates;
    return { id, ...(await editor.node(id, "Experiment", "metadata")) };
  }
  const [first, same, changed] = [
    await runWith("1", "."),
    await runWith("1", "."),
    await runWith("True", "study.yaml", "helper.py"),
  ];
  const lacksHelper = await runWith("1", "study.yaml", "mine.py");
  expect([first, changed, lacksHelper].map(({ metadata }) => metadata.dirty)).toEqual([undefined, true, true]);
  const compared = async ({ id }) => (await runAssay(["compare", first.id, id], { env })).stdout;
  expect(await compared(same)).not.toContain("not the same metric");
  expect(await compared(changed)).toContain("not the same metric");
});
