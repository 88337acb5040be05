/** The runner in one `assay serve`. Each case has a provider of its own, so nothing is known about it beforehand. */
import { readFile } from "node:fs/promises";
import { rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { fixedWindow, slidingWindow, tokenBucket } from "../support/rate-limits.ts";
import { quantile, report, startRig } from "./rig.ts";
import { prepareStudy, timeStudy } from "./runner-studies.ts";
import { manyWorkers } from "./runner-workers.ts";

/** It reads Linux's /proc, whose clock ticks a hundred times a second. */
async function cpuMs(pid) {
  const fields = (await readFile(`/proc/${pid}/stat`, "utf8")).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

async function residentMb(pid) {
  return Number((await readFile(`/proc/${pid}/status`, "utf8")).match(/VmRSS:\s+(\d+)/)[1]) / 1024;
}

async function firstCall(rig) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    await using fake = await startFakeProvider();
    const { start } = await timeStudy(rig, await prepareStudy(rig, fake, 1000), 1000);
    times.push(fake.requests[0].receivedAt - start);
  }
  const note = `${Math.round(times[0])} ms for the process's first study`;
  report("startStudy to first call, 1,000 examples", quantile(times, 0.5), "ms", { atMost: 300, note });
}

async function throughput(rig, name, { calls, delayMs, atLeast }) {
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, delayMs }), { record: false });
  const study = await prepareStudy(rig, fake, calls);
  const before = await cpuMs(rig.server.child.pid);
  const { perSecond } = await timeStudy(rig, study, calls);
  const note = `${(((await cpuMs(rig.server.child.pid)) - before) / calls).toFixed(2)} ms of server CPU an item`;
  report(name, perSecond, "items/s", { atLeast, note });
}

async function rateLimit(rig, name, admits) {
  const calls = 1500;
  const script = ({ prompt, receivedAt }) => (admits(receivedAt) ? prompt : rateLimited(1));
  await using fake = await startFakeProvider(script, { record: false });
  const { perSecond } = await timeStudy(rig, await prepareStudy(rig, fake, calls), calls);
  return () => {
    report(`Limit of 50 requests/s, ${name}`, perSecond, "items/s", { atLeast: 48 });
    report("  requests refused", 100 * (1 - calls / fake.callCount), "%", { atMost: 5 });
  };
}

async function memory(rig) {
  const calls = 200_000;
  await using fake = await startFakeProvider(undefined, { record: false });
  const study = await prepareStudy(rig, fake, calls, { candidates: [{}, {}, {}, {}] });
  const samples = [];
  const sampler = setInterval(async () => samples.push(await residentMb(rig.server.child.pid)), 500);
  const { perSecond } = await timeStudy(rig, study, calls).finally(() => clearInterval(sampler));
  const quarter = (index) => samples.slice((samples.length * index) / 4, (samples.length * (index + 1)) / 4);
  const [early, late] = [quantile(quarter(1), 0.5), quantile(quarter(3), 0.5)];
  const note = `${Math.round(early)} MB, then ${Math.round(late)} MB; ${Math.round(perSecond)} items/s`;
  report("Memory over 200,000 calls, last quarter to second", late / early, "times", { atMost: 1.1, note });
}

export default async function runner() {
  {
    await using rig = await startRig();
    await firstCall(rig);
    await throughput(rig, "Instant provider, 10,000 calls", { calls: 10_000, delayMs: 0, atLeast: 1000 });
    await throughput(rig, "200 ms provider, 64 in flight, 3,000 calls", { calls: 3000, delayMs: 200, atLeast: 290 });
    const limits = { "token bucket": tokenBucket, "fixed window": fixedWindow, "sliding window": slidingWindow };
    const reports = Object.entries(limits).map(([name, limit]) => rateLimit(rig, name, limit(50)));
    for (const print of await Promise.all(reports)) print();
    await memory(rig);
  }
  await manyWorkers();
}
