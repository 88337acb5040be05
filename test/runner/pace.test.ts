import { describe, expect, test } from "vitest";
import { Slots } from "../../src/runner/pacing/slots.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { fixedWindow, slidingWindow, tokenBucket } from "../support/rate-limits.ts";
import { simulatePace } from "../support/simulate-pace.ts";

describe.each([
  ["token bucket", () => tokenBucket(50)],
  ["bucket with little room for bursts", () => tokenBucket(50, 5)],
  ["fixed window", () => fixedWindow(50)],
  ["sliding window", () => slidingWindow(50)],
])("under a %s of 50 a second", (_, limit) => {
  test.each([
    [3, null],
    [3, 1000],
    [200, null],
    [200, 1000],
  ])(
    "with %i ms latency and a Retry-After of %s, it reaches 95% of that with under one in twenty refused",
    (latencyMs, retryAfterMs) => {
      for (const seed of [1, 2, 3]) {
        const { perSecond, refusedShare } = simulatePace({
          admits: limit(),
          count: 6000,
          latencyMs,
          retryAfterMs,
          seed,
        });
        expect(perSecond).toBeGreaterThan(47.5);
        expect(refusedShare).toBeLessThan(0.05);
      }
    },
  );
});

test("with no limit it fills 64 slots almost at once", () => {
  expect(simulatePace({ count: 3000, latencyMs: 200, isTrusted: true }).perSecond).toBeGreaterThan(300);
  expect(simulatePace({ count: 3000, latencyMs: 200, candidates: [1] }).perSecond).toBeGreaterThan(285);
});

test("replies that vary widely are not taken for a queue", () => {
  for (const seed of [1, 2, 3]) {
    const { sentAt } = simulatePace({ count: 3000, latencyMs: 200, spread: 0.9, seed });
    expect(1e6 / (sentAt.at(-1) - sentAt.at(-1001))).toBeGreaterThan(285);
  }
});

const ONE_PROCESSOR = (count) => Math.max(1, count);
const LENGTHS = { countsTokens: true, factor: (_, random) => 0.2 + 3 * random() ** 3 };

test.each([
  ["answers calls that arrive together in any order", { slots: 1 }],
  ["does so after a long load", { slots: 1, loadMs: 600 }],
  ["has four slots on one processor", { slots: 4, slowdown: ONE_PROCESSOR }],
  ["has no queue, and one processor", { slowdown: ONE_PROCESSOR }],
  ["works in batches", { slowdown: (count) => 0.9 + 0.1 * Math.max(1, count) }],
  ["changes speed", { slots: 1, slowdown: (_, now) => 1 + (Math.floor(now / 3000) % 2) }],
])("latency stays near the true one on a server that %s", (_, server) => {
  const ratios = [60, 300].flatMap((count) =>
    [1, 2, 3, 4, 5].flatMap((seed) =>
      [{}, LENGTHS].map(
        (replies) => simulatePace({ ...server, ...replies, reorders: true, latencyMs: 260, count, seed }).latencyRatio,
      ),
    ),
  );
  expect(Math.max(...ratios)).toBeLessThan(1.5);
});

test.each([
  { slots: 1, count: 60, spread: 0.02 },
  { slots: 1, count: 200, spread: 0.9 },
  { slots: 1, count: 60, timeoutMs: 600 },
  { slots: 1, count: 1000, loadMs: 5000 },
  { slots: 1, count: 1000, loadMs: 1000 },
  { slots: 1, count: 300, stalls: 0.05 },
])("it finds the slots of a server with %j, and keeps them busy", (server) => {
  for (const seed of [1, 2, 3]) {
    const { meanLatencyMs, perSecond, timedOut } = simulatePace({ ...server, latencyMs: 260, seed });
    expect(meanLatencyMs).toBeLessThan(1.5 * 260);
    expect(perSecond).toBeGreaterThan((0.7 * server.slots) / 0.26);
    expect(timedOut).toBeLessThan(6);
  }
});

test.each([0.05, 0.5, 0.9])("with replies that vary by %d, a queue adds under half to the latency", (spread) => {
  const busyShares = [];
  for (const slots of [1, 2, 3, 4, 6, 8, 12, 16, 24, 32]) {
    for (const count of [60, 120, 300, 2000]) {
      const server = { slots, count, spread, latencyMs: 260 };
      const { latencyRatio, busyShare } = simulatePace(server);
      expect(latencyRatio, JSON.stringify(server)).toBeLessThan(1.5);
      if (count === 2000) busyShares.push(busyShare);
    }
  }
  expect(busyShares.reduce((sum, share) => sum + share) / busyShares.length).toBeGreaterThan(0.75);
});

test.each([
  ["become five times as slow", (number) => (number > 500 ? 5 : 1)],
  ["become a little slower", (number) => (number > 500 ? 1.4 : 1)],
  ["become quicker", (number) => (number > 500 ? 0.3 : 1)],
  ["include a rare instant one", (number) => (number % 1000 === 500 ? 0.03 : 1)],
  ["come from a quick model and a slow one", (number) => (number % 2 ? 1 : 3)],
])("the slots stay found where replies %s", (_, factor) => {
  for (const slots of [1, 4, 16, 64]) {
    const { latencyRatio, busyShare } = simulatePace({ slots, count: 3000, latencyMs: 200, factor });
    expect(latencyRatio).toBeLessThan(1.5);
    expect(busyShare).toBeGreaterThan(0.75);
  }
});

test("short replies that were queued are seldom taken for more slots", () => {
  const factor = (_, random) => (random() < 0.05 ? 0.1 : 1);
  const ratios = [4, 8, 16].flatMap((slots) =>
    [1, 2, 3, 4, 5, 6].map((seed) => simulatePace({ slots, count: 400, latencyMs: 1000, factor, seed }).latencyRatio),
  );
  expect(ratios.filter((ratio) => ratio > 1.5).length).toBeLessThanOrEqual(2);
  expect(Math.max(...ratios)).toBeLessThan(2);
});

test.each([1, 2, 4, 8, 16])("the queue of a server with %i slots delays two candidates alike", (slots) => {
  const [first, second] = simulatePace({ slots, count: 1000, latencyMs: 260, spread: 0 }).latencyRatios;
  expect(first / second).toBeCloseTo(1, 1);
});

test.each([[[1, 10]], [[10, 1]], [[10, 10, 1, 10, 10]]])(
  "among candidates that take %j times as long, a queue adds under half to the latency of each",
  (candidates) => {
    for (const slots of [1, 2, 4, 8, 64]) {
      for (const each of [30, 400]) {
        const server = { slots, count: each * candidates.length, candidates, latencyMs: 100, spread: 0.3 };
        const { latencyRatios, busyShare } = simulatePace(server);
        expect(Math.max(...latencyRatios), JSON.stringify(server)).toBeLessThan(1.5);
        if (each === 400) expect(busyShare, JSON.stringify(server)).toBeGreaterThan(slots === 64 ? 0.3 : 0.5);
      }
    }
  },
);

test.each([[[1, 10]], [[3, 1]], [[1, 2, 4]]])(
  "models that take %j times as long keep their latencies, whether or not each has a queue of its own",
  (candidates) => {
    for (const queuesApart of [true, false]) {
      for (const [slots, each, seed] of [1, 2, 4].flatMap((slots) => [
        [slots, 30, 1],
        [slots, 100, 2],
        [slots, 300, 3],
      ])) {
        const server = { slots, seed, candidates, models: candidates, queuesApart, latencyMs: 100, spread: 0.5 };
        const { latencyRatios, busyShare } = simulatePace({ ...server, count: each * candidates.length });
        expect(Math.max(...latencyRatios), JSON.stringify(server)).toBeLessThan(each === 30 ? 1.7 : 1.5);
        if (each === 300) expect(busyShare, JSON.stringify(server)).toBeGreaterThan(0.5);
      }
    }
  },
);

test("a study of ten calls bears little of the search", () => {
  expect(simulatePace({ slots: 1, count: 10, candidates: [1], latencyMs: 260 }).latencyRatio).toBeLessThan(1.3);
});

test.each([4, 16, 64])("%i slots stay in use where a slow study follows a quick one", (slots) => {
  const { endpoint, endedAt } = simulatePace({ slots, count: 500, latencyMs: 50, spread: 0 });
  const slow = simulatePace({ endpoint, endedAt, slots, count: 3000, latencyMs: 300, spread: 0 });
  expect(slow.busyShare).toBeGreaterThan(0.75);
  expect(slow.latencyRatio).toBeLessThan(1.5);
});

test("a server that answered at once from a cache is searched again when its replies become slow", () => {
  const factor = (number) => (number <= 500 ? 0.001 : 1);
  const { sentAt, meanLatencyMs } = simulatePace({ slots: 1, count: 2500, candidates: [1], latencyMs: 100, factor });
  expect(sentAt[499]).toBeLessThan(2000);
  expect(meanLatencyMs).toBeLessThan(2.5 * 100);
});

test("a call that hangs keeps no later one waiting, once another has passed it", () => {
  const slots = new Slots(false);
  const [, second] = [0, 1].map((at) => slots.send({ callCount: 2 }, at, false));
  expect(slots.hasRoom).toBe(false);
  slots.answer(second, { latencyMs: 100, busyMs: 0, size: 1 }, 101);
  expect(slots.hasRoom).toBe(true);
  slots.send(second.caller, 101, false);
  expect(slots.hasRoom).toBe(false);
});

test("at a server that was trusted, timeouts bring the open calls down", () => {
  const { meanLatencyMs } = simulatePace({ isTrusted: true, slots: 1, count: 200, latencyMs: 260, timeoutMs: 2000 });
  expect(meanLatencyMs).toBeLessThan(1.5 * 260);
});

test("it settles near what an overloaded server can hold", () => {
  const result = simulatePace({ admits: (_, inFlight) => inFlight < 8, latencyMs: 200, kind: "overloaded" });
  expect(result.perSecond).toBeGreaterThan(24);
  expect(result.refusedShare).toBeLessThan(0.05);
});

test("after a minute's allowance has gone in a burst, it follows the refill", () => {
  const { perSecond, refusedShare } = simulatePace({ admits: tokenBucket(8, 500), count: 1500 });
  expect(perSecond).toBeGreaterThan(11.5);
  expect(refusedShare).toBeLessThan(0.1);
});

test("it hardly calls during an outage, and recovers afterwards", () => {
  const admits = (now) => now < 3000 || now > 13_000;
  const { sentAt } = simulatePace({ admits, count: 6000, latencyMs: 200 });
  expect(sentAt.filter((at) => at > 4000 && at < 12_000).length).toBeLessThan(20);
  expect(sentAt.at(-1) - sentAt.at(-1000)).toBeLessThan(3500);
});

test("the burst that a bucket allows after a pause is not taken for its limit", () => {
  const { perSecond, refusedShare } = simulatePace({ admits: tokenBucket(200), count: 4000, retryAfterMs: 1000 });
  expect(perSecond).toBeGreaterThan(192);
  expect(refusedShare).toBeLessThan(0.05);
});

test.each([null, 1000])(
  "one call in fifty refused by chance, with a Retry-After of %s, costs little",
  (retryAfterMs) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const random = seededRandom(seed);
      const { perSecond } = simulatePace({ admits: () => random() > 0.02, count: 3000, latencyMs: 200, retryAfterMs });
      expect(perSecond).toBeGreaterThan(100);
    }
  },
);

test.each([0.1, 0.3])("a share of %d refused at any rate does not slow it to a crawl", (share) => {
  const random = seededRandom(7);
  expect(simulatePace({ admits: () => random() > share, count: 5000 }).perSecond).toBeGreaterThan(50);
});

test.each([
  [0.1, null],
  [0.2, null],
  [0.02, 5000],
])("with %d refused at random and a Retry-After of %s, it keeps 70% of the rate", (share, retryAfterMs) => {
  for (const seed of [1, 2, 3]) {
    const random = seededRandom(seed);
    const { perSecond } = simulatePace({ admits: () => random() > share, count: 2000, latencyMs: 2000, retryAfterMs });
    expect(perSecond).toBeGreaterThan(0.7 * 32);
  }
});

test("a Retry-After on call after call holds back every call to the model", () => {
  let count = 0;
  const admits = () => ++count < 100 || count > 110;
  const { sentAt } = simulatePace({ admits, count: 500, retryAfterMs: 5000 });
  expect(sentAt.filter((at) => at > sentAt[99] + 50 && at < sentAt[99] + 5000)).toEqual([]);
});
