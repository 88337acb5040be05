/**
 * How many slots a server's replies prove. A queue is served in order, so when a call is answered, each earlier one that
 * is still open has a slot too. Those that ended just before it probably had one at the same time.
 */
import { CLOSE_LATENCY, type Quickest } from "./quickest.ts";

/** A call is taken to have been worked on for at least this share of the quickest latency. */
const WORKED_SHARE = 0.9;
/**
 * A short reply that was queued looks like a usual one that was not. So the highest few likely counts are doubted: they
 * count for at most `overNext` times the next highest, and never for double, which would double the latency.
 */
const DOUBTED = { share: 0.2, most: 3, overNext: 1.1 };
/** Time that is put down to this process and the network, and so is not counted as time in a queue. */
const OWN_DELAY_MS = { always: 10, mostWhileBusy: 75 };
/** A proof lapses, since a stall here, or calls that arrived out of order, can give a false one. */
const PROOFS_KEPT = { least: 24, perSlot: 8 };

export interface TimedReply {
  latencyMs: number;
  /** The part of it in which this process was busy, and may have kept the reply waiting itself. */
  busyMs: number;
}

interface AnsweredCall extends TimedReply {
  /** Its place in the order of sending. */
  number: number;
  /** The calls that were open once it was sent, itself included. */
  load: number;
  /** The calls that were sent before it and are still open. */
  earlierOpenCount: number;
}

interface Proof {
  /** The slots that were in use as the reply came. */
  certainCount: number;
  /** Those that were in use `workedMs` before. It holds until some reply takes less time than that. */
  likelyCount: number;
  workedMs: number;
}

export class Proofs {
  readonly #quickest: Quickest;
  #kept: Proof[] = [];
  /** Those that came within the quickest latency. */
  #lastReplies: { number: number; at: number }[] = [];

  constructor(quickest: Quickest) {
    this.#quickest = quickest;
  }

  get slotCount(): number {
    const likelyCounts = this.#kept
      .map((proof) => (proof.workedMs <= this.#quickest.ms ? proof.likelyCount : proof.certainCount))
      .toSorted((a, b) => b - a);
    const doubtedCount = Math.min(DOUBTED.most, Math.floor(likelyCounts.length * DOUBTED.share));
    const [highest = 1, next = 1] = [likelyCounts[0], likelyCounts[doubtedCount]];
    const likelyCount = Math.min(highest, Math.ceil(next * DOUBTED.overNext), 2 * next - 1);
    return Math.max(likelyCount, ...this.#kept.map((proof) => proof.certainCount));
  }

  /** What the reply proves. Give it every reply, whether or not its proof is kept. */
  read({ number, load, earlierOpenCount, latencyMs, busyMs }: AnsweredCall, now: number): Proof {
    const { ms, isConfirmed } = this.#quickest;
    const workedMs = isConfirmed ? ms * WORKED_SHARE : 0;
    this.#lastReplies = this.#lastReplies.filter(({ at }) => at > now - ms);
    const justEnded = this.#lastReplies.filter((other) => other.number < number && other.at > now - workedMs);
    this.#lastReplies.push({ number, at: now });
    const certainCount = earlierOpenCount + 1;
    // A reply that took the server next to no time met no queue.
    const serverMs = latencyMs - Math.min(busyMs, OWN_DELAY_MS.mostWhileBusy) - OWN_DELAY_MS.always;
    if (serverMs <= workedMs / 2) return { certainCount, likelyCount: load, workedMs };
    // Little's law: a call that took twice the quickest time shows room for only half of those that were open.
    const mostCount = Math.floor(load * Math.min(1, (ms * CLOSE_LATENCY) / latencyMs));
    const likelyCount = Math.max(certainCount, Math.min(mostCount, certainCount + justEnded.length));
    return { certainCount, likelyCount, workedMs };
  }

  /** The oldest proofs lapse. More are kept where `slotCount` is high. */
  keep(proof: Proof, slotCount: number): void {
    this.#kept = [...this.#kept, proof].slice(-PROOFS_KEPT.least - PROOFS_KEPT.perSlot * slotCount);
  }

  /** Forgets what the replies so far have proved. */
  startFrom(slotCount: number): void {
    this.#kept = [{ certainCount: slotCount, likelyCount: slotCount, workedMs: 0 }];
  }
}
