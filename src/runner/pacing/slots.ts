/**
 * Finds how many calls a server really works on at once: its slots. A server queues further calls silently, and their
 * wait would count as latency. Calls beyond the proven slots go out only while the wait that they risk fits an
 * allowance, which keeps it a small part of a study's latency. Waits are counted in multiples of one call's time.
 * The caller passes in all times.
 */
import { Callers, type Caller, type Risk } from "./callers.ts";
import { Proofs, type TimedReply } from "./proofs.ts";
import { Quickest } from "./quickest.ts";

/** The allowance is `first`, and up to `most` more. Neither part passes `share` for each call of the study. */
const ALLOWANCE = { first: 6, most: 150, share: 0.1 };
/** Each reply gives this much of the allowance back, so that the search never ends for good. */
const REGAINED_WAIT = 0.02;
/** Replies that are spread evenly prove a little less than all the slots, so this many times the proven ones are used. */
const HEADROOM = 1.15;

export interface Ticket extends Risk {
  number: number;
  /** The calls that were open once it was sent, itself included. */
  load: number;
}

export class Slots {
  /** How many calls the study makes in all. */
  plannedCount = 0;
  #count: number;
  readonly #callers = new Callers();
  readonly #quickest = new Quickest();
  readonly #proofs = new Proofs(this.#quickest);
  /** In the order that they were sent. */
  readonly #open = new Set<Ticket>();
  /** The part of the allowance that answered calls have used. */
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

  /** Whether the allowance has enough left to try for more slots. */
  get isSearching(): boolean {
    return this.#allowance - this.#spentWait >= 1;
  }

  /** Whether the caller, too, can bear the wait that the next call risks. */
  hasRoomFor(caller: Caller): boolean {
    return this.#callers.allows(this.#nextRisk(caller));
  }

  /** Whether calls have lately waited in the server's queue. */
  get hasQueue(): boolean {
    return this.#spentWait >= 1;
  }

  send(caller: Caller): Ticket {
    const ticket = { number: ++this.#sentCount, load: this.#open.size + 1, ...this.#nextRisk(caller) };
    this.#callers.take(ticket);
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
    const latencyMs = ending && ending !== "timeout" ? ending.latencyMs : null;
    this.#callers.settle(ticket, latencyMs, ticket.load <= this.#provenCount);
    if (this.#count < Infinity)
      this.#riskedWait = this.#open.values().reduce((sum, { load }) => sum + this.#waitAt(load), 0);
  }

  /** It grows with the proven slots, so that 1 slot is tried with 4 calls, 4 with 16, and 12 with 64. */
  get #allowance(): number {
    const bearable = ALLOWANCE.share * this.plannedCount;
    return Math.min(ALLOWANCE.first, bearable) + Math.min(this.#count ** 2, ALLOWANCE.most, bearable);
  }

  /** The slots without their headroom, whose short wait only a slow call can bear. */
  get #provenCount(): number {
    return Math.ceil(this.#count / HEADROOM);
  }

  /** How long the last of `load` open calls waits, if the server has no more slots than `count`. */
  #waitAt(load: number, count = this.#count): number {
    return Math.max(0, load / count - 1);
  }

  #nextRisk(caller: Caller): Risk {
    // A study's only caller may wait for its own calls. Among several, the first to do so would bear the whole search.
    const isAlone = caller.callCount >= this.plannedCount;
    const ahead = this.#open.values().filter((open) => !isAlone || open.caller !== caller);
    return this.#callers.riskOf(caller, this.#waitAt(this.#open.size + 1, this.#provenCount), ahead);
  }

  #learn(ticket: Ticket, reply: TimedReply, now: number): void {
    this.#quickest.note(reply.latencyMs, ticket.load, this.#count, ticket.caller);
    const earlierOpenCount = [...this.#open].indexOf(ticket);
    const proof = this.#proofs.read({ ...ticket, ...reply, earlierOpenCount }, now);
    // A call with few beside it cannot prove the slots again, so it makes no proof lapse.
    if (ticket.load * HEADROOM >= this.#count) this.#proofs.keep(proof, this.#count);
    this.#count = Math.floor(this.#proofs.slotCount * HEADROOM);

    // The call is charged the wait that it risked, or less where its latency shows that it waited less.
    const { ms, isUnqueued } = this.#quickest;
    const wait = Math.min(this.#waitAt(ticket.load), isUnqueued ? reply.latencyMs / ms - 1 : Infinity);
    this.#spentWait = Math.max(0, Math.min(this.#allowance, this.#spentWait + wait) - REGAINED_WAIT);
  }

  /** Halves the slots after a timeout, unless a later call was answered: then this one was not in a queue. */
  #fall({ number, load }: Ticket): void {
    if (number <= Math.max(this.#fellAfter, this.#lastReplyNumber)) return;
    this.#fellAfter = this.#sentCount;
    this.#count = Math.max(1, Math.floor(Math.min(this.#count, load) / 2));
    this.#proofs.startFrom(this.#count);
    this.#spentWait = this.#allowance;
  }
}
