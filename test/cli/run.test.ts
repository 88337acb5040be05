import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toId } from "../../src/base/ids.ts";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay, spawnAssay } from "../support/cli.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { countRows } from "../support/specs.ts";

const assay = await assayForFile({ adminKey: "the-admin-key-of-this-test" });
const env = { ASSAY_URL: assay.url, ASSAY_API_KEY: "the-admin-key-of-this-test" };

const rows = (count) => Array.from({ length: count }, (_, n) => `q${n},q${n}\n`).join("");

/** Every answer equals its question, so a model that echoes is always right. */
async function project(lines, count = 20) {
  const study = ["dataset: data.csv", 'prompts: { plain: "{{question}}" }', "metrics: [exact_match]", ...lines].join(
    "\n",
  );
  const cwd = await folderWith({ "study.yaml": study, "data.csv": `question,answer\n${rows(count)}` });
  return { cwd, run: (...flags) => runAssay(["run", "study.yaml", ...flags], { cwd, env }) };
}

const models = (fake, names, fields = "") =>
  `models: [${names.map((name) => `{ model: ${name}, baseUrl: "${fake.url}", ${fields} }`).join(", ")}]`;
const goodOrBad = ({ model, prompt }) => (model === "good" || prompt.endsWith("0") ? prompt : "no idea");

test("it prints the plan, the scores, the leaderboard and why calls failed", async () => {
  const failing = { status: 400, body: { error: { message: "Too long \u001B[2J", code: "context_length_exceeded" } } };
  await using fake = await startFakeProvider((call) =>
    call.model === "bad" && call.prompt === "q1" ? failing : goodOrBad(call),
  );
  const { code, stdout, stderr } = await (await project([models(fake, ["bad", "good"])])).run();
  expect(stderr).toContain("2 candidates × 20 examples = 40 model calls");
  expect(stderr).toContain(`${assay.url}/studies/`);
  expect(stdout).toMatch(/bad +exact_match +0\.100 .* 19 of 20/);
  expect(stdout).toMatch(/1 +good +1\.000 +0\.839 to 1\.000.*\n2 +bad +0\.100/);
  expect(stdout).toMatch(/bad: 1 call failed. Commonest reason: .*Too long/);
  expect(stdout).not.toContain("\u001B");
  expect(code).toBe(0);
});

test("a second run is a new study that reuses whatever did not change", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const { cwd, run } = await project([models(fake, ["good"]), "reuseOutputs: true"]);
  async function assets() {
    const { study, candidates } = JSON.parse((await run("--json")).stdout);
    const parts =
      "promptVersion { id } modelVersion { id } datasetVersion { id } runtime { id } evaluationProviders { id }";
    return { studyId: study.id, ...(await assay.node(candidates[0].id, "Candidate", parts)) };
  }
  const first = await assets();
  await writeFile(join(cwd, "data.csv"), `question,answer\n${rows(23)}`);
  const second = await assets();
  const changed = Object.keys(first).filter((key) => JSON.stringify(first[key]) !== JSON.stringify(second[key]));
  expect(changed).toEqual(["studyId", "datasetVersion"]);
  expect(fake.callCount).toBe(23);
});

test("Ctrl-C cancels the study and reports what had finished", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 3 ? prompt : { fault: "hang" }));
  const { cwd } = await project(["name: interrupted", models(fake, ["good"])]);
  await using command = spawnAssay(["run", "study.yaml", "--json"], { cwd, env });
  const [, id] = await command.printed(/studies\/(\S+)\n/);
  await expect
    .poll(() => assay.node(id, "Study", "progress { executedCount }"))
    .toEqual({ progress: { executedCount: 3 } });
  const { code, stdout } = await command.stop("SIGINT");
  expect(JSON.parse(stdout)).toMatchObject({ study: { status: "CANCELLED" }, candidates: [{ runCount: 3 }] });
  expect(code).toBe(130);
  await expect.poll(() => fake.inFlight).toBe(0);
});

test("a cap that cannot be kept fails the plan, and a tolerance's pick is exit 0", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const pricing = "pricing: { inputUsdPerMillion: 1, outputUsdPerMillion: 1 }";
  const { run } = await project([models(fake, ["good", "bad"], pricing)], 200);
  expect(await run("--plan", "--max-cost-usd", "1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give it max tokens (maxTokens)"),
  });
  const { code, stdout, stderr } = await run("--tolerance", "0.05");
  expect(stderr).toMatch(/It will cost about .* for prompts, .* for replies/);
  expect(stdout).toMatch(/spent[^]*is within 0.05 of the best/);
  expect(stdout).not.toContain("outscored");
  expect(code).toBe(0);
});

test("a budget that runs out is exit 2, with the reason", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const pricing = "pricing: { inputUsdPerMillion: 1000, outputUsdPerMillion: 1000 }, maxTokens: 5";
  const { code, stdout } = await (await project([models(fake, ["good"], pricing)], 100)).run("--max-cost-usd", "0.2");
  expect(stdout).toMatch(/The study is CANCELLED.*(budget|cap)/i);
  expect(fake.callCount).toBeLessThan(20);
  expect(code).toBe(2);
});

test("--stop-when-decided drops the loser, and no gate passes on such a sample", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const { run } = await project([models(fake, ["bad", "good"])], 500);
  const { code, stdout } = await run("--stop-when-decided", "--baseline", "bad", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "CANNOT_TELL",
    candidates: [{ status: "STOPPED" }, { status: "COMPLETED" }],
  });
  expect(fake.callCount).toBeLessThan(400);
  expect(code).toBe(2);
});

test("what the server refuses gets its line too, and no model is called", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const before = await countRows(assay);
  const { cwd, run } = await project(["name: refused", models(fake, ["good"], "temperature: 99")]);
  expect(await run()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^study.yaml:5: models\[0\]\.temperature: .*0 to 2/),
  });

  await writeFile(join(cwd, "data.csv"), "question,answer\n3,4,5\n");
  expect((await run()).stderr).toMatch(/^study.yaml:1: dataset: .*line 2/i);

  const unplanned = await project(["name: refused", models(fake, ["good"])]);
  await writeFile(join(unplanned.cwd, "data.csv"), "query,reply\n3,4\n");
  expect((await unplanned.run()).stderr).toMatch(
    /^study.yaml:2: prompts.plain: .*question.*\nstudy.yaml:3: metrics\[0\]: .*no reference.*\nNo model was called/,
  );

  expect(fake.callCount).toBe(0);
  expect(await countRows(assay)).toEqual(before);
});

test("--plan stores nothing, not even the dataset", async () => {
  await using fake = await startFakeProvider(goodOrBad);
  const before = await countRows(assay);
  const { run } = await project([models(fake, ["good"])], 7);
  const { code, stdout } = await run("--plan", "--json", "--repetitions", "3");
  expect([code, JSON.parse(stdout).plan]).toMatchObject([0, { datasetItemCount: 7, modelInvocationCount: 21 }]);
  expect(await countRows(assay)).toEqual(before);
});

test("a pull request is gated against the newest run on main", async () => {
  await using fake = await startFakeProvider(({ prompt }) => prompt);
  const { cwd, run } = await project([models(fake, ["good"]), "candidates: [{ name: gated }]"]);
  const git = (...args) => String(execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...args], { cwd }));
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git("commit", "--message=start");

  const first = await run("--baseline", "branch=main", "--json");
  expect(first.code).toBe(2);
  const [{ experimentId }] = JSON.parse(first.stdout).candidates;
  const { metadata } = await assay.node(experimentId, "Experiment", "metadata");
  expect(metadata).toEqual({ branch: "main", commit: git("rev-parse", "HEAD").trim(), studyFile: "study.yaml" });

  git("switch", "--quiet", "--create", "change");
  expect((await run("--baseline", "branch=main")).code).toBe(0);
  fake.script = () => "no idea";
  const worse = await run("--baseline", "branch=main");
  expect(worse.stdout).toContain(`Failed: "gated" against "gated"`);
  expect(worse.stdout).toContain(`The baseline is ${experimentId}: study "study", branch main, commit `);
  expect(worse.code).toBe(1);
});

test("a run from files that are not committed says so, on the study and its experiments", async () => {
  const { cwd, run } = await project(["models: [mock/echo]"]);
  execFileSync("git", ["init", "--quiet"], { cwd });
  const { study } = JSON.parse((await run("--json")).stdout);
  const changed = { metadata: { dirty: true } };
  expect(await assay.node(study.id, "Study", "metadata candidates { experiment { metadata } }")).toMatchObject({
    ...changed,
    candidates: [{ experiment: changed }],
  });
});

test.for([
  [["--baseline", "ecko"], "one of the candidates: plain"],
  [["--baseline", toId("Experiment", 99_999)], "No experiment has the id"],
  [["--baseline", "plain"], "the only candidate"],
  [["--min", "exact=1"], "Give one of: exact_match"],
  [["--max-drop", "exact_match=0"], "needs a --baseline"],
  [["--min", "exact_match="], "Give a metric and a number"],
])("%j is refused before anything runs", async ([flags, message]: any) => {
  const result = await (await project(["models: [mock/echo]"])).run(...flags);
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a study that is resumed by its id does not pass a --max-drop that has no baseline", async () => {
  const { cwd, run } = await project(["models: [mock/echo]"]);
  const { study } = JSON.parse((await run("--json")).stdout);
  const result = await runAssay(["resume", study.id, "--max-drop", "exact_match=0"], { cwd, env });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("needs a --baseline") });
});

test("a missing key and a missing server each say what to set", async () => {
  const { cwd } = await project(["models: [mock/echo]"]);
  const attempt = (url) => runAssay(["run", "study.yaml", "--url", url], { cwd });
  expect(await attempt(assay.url)).toMatchObject({ code: 2, stderr: expect.stringContaining("ASSAY_API_KEY") });
  const pasted = await runAssay(["run", "study.yaml"], { cwd, env: { ...env, ASSAY_API_KEY: "secret\nsecret" } });
  expect(pasted).toMatchObject({ code: 2, stderr: expect.stringMatching(/^ASSAY_API_KEY holds [^\n]*\n$/) });
  const fake = await startFakeProvider();
  await fake[Symbol.asyncDispose]();
  expect(await attempt(fake.url)).toMatchObject({ code: 2, stderr: expect.stringMatching(/^No Assay server answers/) });
});

test("with no server, two runs at once on a new folder both finish, each with its own key", async () => {
  const dataDir = await folderWith();
  // No call is answered until both studies are running.
  const bothRunning = Promise.withResolvers<void>();
  const callers = new Set();
  await using fake = await startFakeProvider(async ({ model, prompt }) => {
    if (callers.add(model).size === 2) bothRunning.resolve();
    await bothRunning.promise;
    return prompt;
  });
  async function runAs(name) {
    const { cwd } = await project([models(fake, [name], "secretRef: env://ASSAY_SECRET_KEY, maxConcurrency: 8")], 300);
    return runAssay(["run", "study.yaml", "--json", "--data-dir", dataDir], {
      cwd,
      env: { ASSAY_SECRET_KEY: `key-of-${name}` },
    });
  }
  for (const { code, stdout, stderr } of await Promise.all([runAs("ana"), runAs("bo")])) {
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).candidates[0].metrics).toMatchObject([{ meanScore: 1, scoreCount: 300 }]);
  }
  expect(fake.requests.filter(({ model, key }) => key !== `key-of-${model}`)).toEqual([]);
  expect(existsSync(join(dataDir, "postgres/postmaster.pid"))).toBe(false);
});
