import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { startAssay } from "../support/assay.ts";
import { folderWith, runAssay, spawnAssay, spawnServer } from "../support/cli.ts";
import { createDatabase } from "../support/database.ts";
import { isRunning, studyOf } from "../support/own-code.ts";
import { expectWhole } from "../support/running.ts";

const COUNT = 60;
/** Stops halfway, until there is a file called go. */
const HALFWAY = `import os, time
made = 0
def run(call):
    global made
    made += 1
    with open("calls", "a") as calls: print(call["input"]["n"], file=calls)
    if made == ${COUNT / 2}:
        print(f"halfway in {os.getpid()}.")
        while not os.path.exists("go"): time.sleep(0.02)
    return str(call["input"]["n"])
`;

async function startHalfway(env) {
  const study = studyOf({ file: "half.py", maxConcurrency: 1 }, COUNT);
  const cwd = await folderWith({ "half.py": HALFWAY, "study.yaml": study });
  const command = spawnAssay(["run", "study.yaml", "--json"], { cwd, env });
  const [, pid] = await command.printed(/halfway in (\d+)\./);
  const id = command.output.stderr.match(/studies\/(\S+)/)?.[1];
  const resume = (...args) => runAssay(["resume", ...args, "--json"], { cwd, env });
  return { ...command, cwd, pid, id, resume, go: () => writeFile(`${cwd}/go`, "") };
}

async function expectFinished(assay, { code, stdout, stderr }) {
  expect(code, stderr).toBe(0);
  const { experiments } = await expectWhole(assay, JSON.parse(stdout).study);
  expect(experiments).toMatchObject([{ runCount: COUNT, annotationSummaries: [{ meanScore: 1 }] }]);
  await expect.poll(() => assay.ctx.db.kysely.selectFrom("codeCall").select("id").execute()).toEqual([]);
}

test("a study whose command is killed says what it waits for, and only the same code finishes it", async () => {
  await using assay = await startAssay();
  await using run = await startHalfway({ ASSAY_URL: assay.url });
  await run.stop("SIGKILL");
  await expect.poll(() => isRunning(run.pid)).toBe(false);
  await expect
    .poll(async () => (await assay.node(run.id, "Study", "progress { waitReason }")).progress.waitReason)
    .toBe(
      `No command answers for "half", which is your own code. If it has ended, run \`assay resume STUDY_FILE --study ${run.id}\`.`,
    );

  await run.go();
  expect((await run.resume(run.id)).stderr).toContain("Give the study file");
  await writeFile(`${run.cwd}/half.py`, `${HALFWAY}# edited`);
  expect((await run.resume("study.yaml")).stderr).toContain('"half" has changed since the study began');
  await writeFile(`${run.cwd}/half.py`, HALFWAY);
  await expectFinished(assay, await run.resume("study.yaml", "--study", run.id));
});

test("a study that completed with failed calls has them retried", async () => {
  await using assay = await startAssay();
  const flaky = `import os
def run(call):
    assert call["input"]["n"] > 3 or os.path.exists("go")
    return str(call["input"]["n"])
`;
  const cwd = await folderWith({ "flaky.py": flaky, "study.yaml": studyOf({ file: "flaky.py" }, COUNT) });
  const command = (name) => runAssay([name, "study.yaml", "--json"], { cwd, env: { ASSAY_URL: assay.url } });
  expect(JSON.parse((await command("run")).stdout).candidates[0].errorCount).toBeGreaterThan(0);
  await writeFile(`${cwd}/go`, "");
  await expectFinished(assay, await command("resume"));
});

test("a command that is killed together with its own server is resumed", async () => {
  await using assay = await startAssay({ worker: false });
  await using run = await startHalfway({ ASSAY_DATABASE_URL: assay.databaseUrl });
  await run.stop("SIGKILL");
  await run.go();
  await expectFinished(assay, await run.resume("study.yaml"));
});

test("the command outlives a kill of the server, and what it ran meanwhile is not run again", async () => {
  const databaseUrl = await createDatabase();
  await using server = await spawnServer(["--database-url", databaseUrl]);
  await using run = await startHalfway({ ASSAY_URL: server.url });
  await server.stop("SIGKILL");
  await run.go();
  await using assay = await startAssay({ databaseUrl, port: new URL(server.url).port });
  await expectFinished(assay, await run.ended);
  const calls = (await readFile(`${run.cwd}/calls`, "utf8")).trim().split("\n");
  const beforeKill = calls.slice(0, COUNT / 2 - 1);
  expect(calls.filter((call) => !beforeKill.includes(call))).toHaveLength(COUNT - beforeKill.length);
});

test("calls that a crash of the database loses are made again", async () => {
  await using assay = await startAssay();
  await using run = await startHalfway({ ASSAY_URL: assay.url });
  await assay.ctx.db.kysely.deleteFrom("codeCall").execute();
  await run.go();
  await expectFinished(assay, await run.ended);
});

test("Ctrl-C cancels the study and ends the code, with no failed run, and it can be resumed", async () => {
  await using assay = await startAssay();
  await using run = await startHalfway({ ASSAY_URL: assay.url });
  const { code, stdout } = await run.stop("SIGINT");
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ study: { status: "CANCELLED" }, candidates: [{ errorCount: 0 }] });
  await expect.poll(() => isRunning(run.pid)).toBe(false);
  await run.go();
  await expectFinished(assay, await run.resume("study.yaml"));
});
