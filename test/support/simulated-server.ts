/**
 * One queue of a model server, on a simulated clock. It works on `slots` calls at once, from `readyAt` on.
 * - `slowdown(count, now)` is how many times as long its calls take while it works on `count` of them.
 * - With `reorders`, calls that arrive within 5 ms of each other are queued in any order.
 */
export function simulatedServer({ slots, readyAt, slowdown, reorders, random }) {
  const queued = [];
  let working = [];
  let [clock, timesAsLong] = [readyAt, 1];

  function fill() {
    while (working.length < slots && queued[0]?.from <= clock) working.push(queued.shift());
    timesAsLong = slowdown(working.length, clock);
  }

  function nextEventAt() {
    const arrival = working.length < slots ? Math.max(clock, queued[0]?.from ?? Infinity) : Infinity;
    return working.reduce((soonest, { leftMs }) => Math.min(soonest, clock + leftMs * timesAsLong), arrival);
  }

  function workUntil(time) {
    for (const job of working) job.leftMs -= (time - clock) / timesAsLong;
    clock = time;
  }

  return {
    nextEventAt,
    /** Calls `onDone(time)` once it has worked on the call for `ms`. */
    add(now, ms, onDone) {
      queued.push({ from: now + (reorders ? 5 * random() : 0), leftMs: ms, onDone });
      if (reorders) queued.sort((a, b) => a.from - b.from);
    },
    advanceTo(now) {
      for (let at = nextEventAt(); at <= now; at = nextEventAt()) {
        workUntil(at);
        for (const job of working) if (job.leftMs < 1e-6) job.onDone(at);
        working = working.filter((job) => job.leftMs >= 1e-6);
        fill();
      }
      if (now > clock) workUntil(now);
    },
  };
}
