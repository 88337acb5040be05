/**
 * Finds how many calls a server really works on at once: its slots. A server queues further calls silently, and their
 * wait would count as latency. A queue is served in order, so while a call is worked on, each earlier one that is open
 * has a slot too. Every reply thus proves some slots. Calls beyond those go out only while the wait that they risk fits
 * an allowance, which keeps it a small part of a study's latency. Waits are counted in multiples of one call's time.
 * The caller passes in all times.
 */
import { CLOSE_LATENCY, Quickest } from "./quickest.ts";

/** The allowance is `least`, and at most `share` more for each call of the study. Each reply gives `regained` back. */
const ALLOWANCE = { least: 6, share: 0.1, most: 150, regained: 0.02 };
/** A call is taken to have been worked on for at least this share of the quickest latency. */
const WORKED_SHARE = 0.9;
/** Replies that are spread evenly prove only that share of the slots, so this many times the proven ones are used. */
const HEADROOM = 1.15;
/** Time that is put down to this process and the network, and so is not counted as time in a queue. */
const OWN_DELAY_MS = { always: 10, mostWhileBusy: 75 };
/** A proof lapses, since a stall here, or calls that arrived out of order, can give a false one. */
const PROOFS_KEPT = { least: 24, perSlot: 8 };

export interface Ticket {
  number: number;
  /** The calls that were open once it was sent, itself included. */
  load: number;
}

export interface TimedReply {
  latencyMs: number;
  /** The part of it in which this process was busy, and may have kept the reply waiting itself. */
  busyMs: number;
}

interface Proof {
  /** The slots that were in use as the reply came. */
  certainCount: number;
  /** Those that were in use `workedMs` before. It holds until some reply takes less time than that. */
  count: number;
  workedMs: number;
}

export class Slots {
  /** How many calls the study makes in all. */
  plannedCount = 0;
  #count: number;
  #proofs: Proof[] = [];
  readonly #quickest = new Quickest();
  /** In the order that they were sent. */
  readonly #open = new Set<Ticket>();
  /** Those that came within the quickest latency. */
  #lastReplies: { number: number; at: number }[] = [];
  #spentWait = 0;
  /** The wait of the open calls, if the server has no more slots than are proven. */
  #riskedWait = 0;
  #sentCount = 0;
  #lastReplyNumber = 0;
  /** The calls up to this one were sent before the last fall, so their timeouts cause no further one. */
  #fellAfter = 0;

  /** A server is trusted with any number of calls until they time out, or else starts at one slot. */
  constructor(isTrusted: boolean) {
    this.#count = isTrusted ? Infinity : 1;
  }

  get hasRoom(): boolean {
    const wait = this.#waitAt(this.#open.size + 1);
    return wait === 0 || this.#spentWait + this.#riskedWait + wait <= this.#allowance;
  }

  /** Whether calls have lately waited in the server's queue. */
  get hasQueue(): boolean {
    return this.#spentWait >= 1;
  }

  send(): Ticket {
    const ticket = { number: ++this.#sentCount, load: this.#open.size + 1 };
    this.#open.add(ticket);
    this.#riskedWait += this.#waitAt(ticket.load);
    return ticket;
  }

  /** `ending` is null where the call failed in a way that says nothing of a queue. */
  answer(ticket: Ticket, ending: TimedReply | "timeout" | null, now: number): void {
    if (ending === "timeout") this.#fall(ticket);
    else if (ending) {
      this.#lastReplyNumber = Math.max(this.#lastReplyNumber, ticket.number);
      if (this.#count < Infinity) this.#learn(ticket, ending, now);
    }
    this.#open.delete(ticket);
    if (this.#count < Infinity)
      this.#riskedWait = this.#open.values().reduce((sum, { load }) => sum + this.#waitAt(load), 0);
  }

  /** It lets one proven slot be tried with 4 calls, 4 with 16, and 12 with 64. */
  get #allowance(): number {
    const { share, least, most } = ALLOWANCE;
    return least + Math.min(this.#count ** 2, most, share * this.plannedCount);
  }

  #waitAt(load: number): number {
    return Math.max(0, load / this.#count - 1);
  }

  #learn(ticket: Ticket, reply: TimedReply, now: number): void {
    this.#quickest.note(reply.latencyMs, ticket.load, this.#count);
    const proof = this.#prove(ticket, reply, now);
    // A call with few beside it cannot prove the slots again, so it makes no proof lapse.
    if (ticket.load * HEADROOM >= this.#count) {
      this.#proofs = [...this.#proofs, proof].slice(-PROOFS_KEPT.least - PROOFS_KEPT.perSlot * this.#count);
    }
    const { ms, isUnqueued } = this.#quickest;
    const counts = this.#proofs.map((each) => (each.workedMs <= ms ? each.count : each.certainCount));
    this.#count = Math.floor(Math.max(1, ...counts) * HEADROOM);
    const wait = Math.min(this.#waitAt(ticket.load), isUnqueued ? reply.latencyMs / ms - 1 : Infinity);
    this.#spentWait = Math.max(0, Math.min(this.#allowance, this.#spentWait + wait) - ALLOWANCE.regained);
  }

  #prove(ticket: Ticket, { latencyMs, busyMs }: TimedReply, now: number): Proof {
    const { ms, isConfirmed } = this.#quickest;
    const workedMs = isConfirmed ? ms * WORKED_SHARE : 0;
    this.#lastReplies = this.#lastReplies.filter(({ at }) => at > now - ms);
    const justEnded = this.#lastReplies.filter(({ number, at }) => number < ticket.number && at > now - workedMs);
    this.#lastReplies.push({ number: ticket.number, at: now });
    const certainCount = [...this.#open].indexOf(ticket) + 1;
    const serverMs = latencyMs - Math.min(busyMs, OWN_DELAY_MS.mostWhileBusy) - OWN_DELAY_MS.always;
    if (serverMs <= workedMs / 2) return { certainCount, count: ticket.load, workedMs };
    // Little's law: a call that took twice the quickest time shows room for only half of those that were open.
    const mostCount = Math.floor(ticket.load * Math.min(1, (ms * CLOSE_LATENCY) / latencyMs));
    return {
      certainCount,
      count: Math.max(certainCount, Math.min(mostCount, certainCount + justEnded.length)),
      workedMs,
    };
  }

  /** Halves the slots after a timeout, unless a later call was answered: then this one was not in a queue. */
  #fall({ number, load }: Ticket): void {
    if (number <= Math.max(this.#fellAfter, this.#lastReplyNumber)) return;
    this.#fellAfter = this.#sentCount;
    const count = Math.max(1, Math.floor(Math.min(this.#count, load) / 2));
    this.#count = count;
    this.#proofs = [{ certainCount: count, count, workedMs: 0 }];
    this.#spentWait = this.#allowance;
  }
}
