/** Pacing against a server with one slot, and against providers that refuse calls at random. */
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/stats/random.ts";
import { rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { report, startRig } from "./rig.ts";
import { prepareStudy, timeStudy } from "./runner-studies.ts";

/** Each of `callMs` is one candidate's time. It reports the latency that is furthest above its own. */
async function oneSlot(rig, callMs) {
  let queue = Promise.resolve();
  const script = ({ model, prompt }) => (queue = queue.then(() => sleep(Number(model), prompt)));
  await using fake = await startFakeProvider(script as any);
  const candidates = callMs.map((ms) => ({ name: String(ms) }));
  const study = await prepareStudy(rig, fake, 60, { candidates, runtime: { timeoutMs: 2000 } });
  await timeStudy(rig, study, 60);
  const read = ({ id }) => rig.node(id, "Candidate", "experiment { averageRunLatencyMs }");
  const results = await Promise.all(study.candidates.map(read));
  const times = Math.max(...results.map(({ experiment }, index) => experiment.averageRunLatencyMs / callMs[index]));
  const name = `One slot of ${callMs.join(" and ")} ms, 60 calls: latency to the true one`;
  return () => report(name, times, "times", { atMost: 1.5 });
}

async function randomRefusals(rig, share, retryAfterSeconds?) {
  const [calls, delayMs] = [2000, 2000];
  const random = seededRandom(1);
  const script = ({ prompt }) => (random() < share ? rateLimited(retryAfterSeconds) : { text: prompt, delayMs });
  await using fake = await startFakeProvider(script, { record: false });
  const { perSecond } = await timeStudy(rig, await prepareStudy(rig, fake, calls), calls);
  const name = `2 s provider, ${100 * share}% refused${retryAfterSeconds ? `, Retry-After: ${retryAfterSeconds}` : ""}`;
  return () => report(name, (100 * perSecond) / (64_000 / delayMs), "% of ideal", { atLeast: 70 });
}

export default async function pacing() {
  await using rig = await startRig();
  const cases = [
    oneSlot(rig, [260]),
    oneSlot(rig, [1000, 100]),
    randomRefusals(rig, 0.1),
    randomRefusals(rig, 0.2),
    randomRefusals(rig, 0.02, 5),
  ];
  for (const print of await Promise.all(cases)) print();
  (await oneSlot(rig, [5]))();
}
