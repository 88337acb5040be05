/** The runner across processes: `assay serve --no-worker`, and one or two `assay worker`s. */
import { spawnWorker } from "../support/cli.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { SIDE_BY_SIDE } from "../support/running.ts";
import { report, startRig } from "./rig.ts";
import { prepareStudy, timeStudy, until } from "./runner-studies.ts";

async function slowStudy(rig) {
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, delayMs: 200 }), { record: false });
  return (await timeStudy(rig, await prepareStudy(rig, fake, 1600, { runtime: SIDE_BY_SIDE }), 1600)).perSecond;
}

/** Every call hangs until the kill, so the next to arrive for one of those examples is the work resuming. */
async function recovery(rig, worker, startSuccessor) {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  // By default, calls to a local server start with a few, and grow only as they are answered.
  const ended = timeStudy(rig, await prepareStudy(rig, fake, 16, { runtime: { maxConcurrency: 16 } }), 16);
  await until(() => fake.inFlight === 16);
  await worker.stop("SIGKILL");
  const killedAt = performance.now();
  fake.script = ({ prompt }) => prompt;
  await startSuccessor();
  await ended;
  return (fake.requests[16].receivedAt - killedAt) / 1000;
}

export async function manyWorkers() {
  await using rig = await startRig(["--no-worker"]);
  await using workers = new AsyncDisposableStack();
  const addWorker = async () =>
    workers.use(await spawnWorker(["--database-url", rig.databaseUrl, "--concurrency", "16"]));

  const first = await addWorker();
  report("Work resumes after kill -9", await recovery(rig, first, addWorker), "s", { atMost: 20 });
  const one = await slowStudy(rig);
  await addWorker();
  const two = await slowStudy(rig);
  const note = `${Math.round(one)} items/s, then ${Math.round(two)}`;
  report("Two workers against one, 16 calls each, 200 ms provider", two / one, "times", { atLeast: 1.8, note });
}
