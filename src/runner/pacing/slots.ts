/**
 * Keeps the open calls to those that a server works on at full speed: its slots. Further calls would wait, and the wait
 * would count as latency. It goes by a cautious guess at the server, and tries more calls only while the wait that they
 * risk fits an allowance. Waits are counted in multiples of one call's time. The caller passes in all times.
 */
import { Callers, type Caller } from "./callers.ts";
import { BEARABLE_WAIT, freshGuesses, quantilesOf, type Guess } from "./capacity.ts";

/** It is `share` for each call of the study, up to `most`. Each reply gives some back, so the search never ends. */
const ALLOWANCE = { share: 0.14, most: 250, perReply: 0.12 };
/** The chance that the server has less room than the cautious guess, and than the hopeful one. */
const CHANCES = [0.03, 0.75] as const;
/** The first replies to more calls are the lucky ones, so the load grows only step by step. */
const MOST_LOAD = { first: 4, perReply: 2 };
/** Time that is put down to this process and the network, and so is not counted as a wait. */
const OWN_DELAY_MS = { always: 2, mostWhileBusy: 75 };
/** So many replies in a row that take so many times too long show other work or another server: the search restarts. */
const UPHEAVAL = { inARow: 8, times: 4 };
/** The log weight that a timeout takes from each guess with room for over half of the open calls. */
const TIMEOUT_EVIDENCE = 5;

export interface TimedReply {
  latencyMs: number;
  /** How long this process may have kept the reply waiting itself. */
  busyMs: number;
  /** How much work the call was, in any unit. */
  size: number;
}

export interface Ticket {
  caller: Caller;
  number: number;
  /** The calls that were open once it was sent, itself included. */
  load: number;
  sentAt: number;
  openMsBefore: number;
  /** Whether it may wait for a model to load, so that its latency says nothing of the slots. */
  isCold: boolean;
}

export class Slots {
  /** How many calls the study makes in all. */
  plannedCount = 0;
  #isTrusted: boolean;
  readonly #callers = new Callers();
  #guesses = freshGuesses();
  #likely = quantilesOf(this.#guesses, CHANCES);
  /** The open calls' numbers. */
  readonly #open = new Set<number>();
  /** The time of all calls so far, up to `at`. */
  #openTime = { ms: 0, at: 0 };
  #sentCount = 0;
  #weighedCount = 0;
  #tooLongInARow = 0;
  #lastReplyNumber = 0;
  /** The calls up to this one were sent before the last fall, so their timeouts cause no further one. */
  #fellAfter = 0;

  /** A trusted server gets any number of calls, until they time out. */
  constructor(isTrusted: boolean) {
    this.#isTrusted = isTrusted;
  }

  get hasRoom(): boolean {
    // A call that a later one has passed does not hold the only slot, and may hang.
    if (this.#isTrusted || this.#open.values().every((number) => number < this.#lastReplyNumber)) return true;
    const load = this.#open.size + 1;
    if (load > MOST_LOAD.first + MOST_LOAD.perReply * this.#weighedCount) return false;
    const [cautious, hopeful] = this.#likely;
    if (load <= cautious.server.room && this.#waitIf(cautious, load) <= BEARABLE_WAIT) return true;
    // Beyond its room, any server may turn out to have a queue.
    const wait = Math.max(cautious.server.waitAt(load), load / cautious.server.room - 1) * this.#callers.waitFactor;
    return load <= hopeful.server.room && cautious.spentWait + load * wait <= this.#allowance;
  }

  /** Whether calls have lately waited, even by the hopeful guess. */
  get hasQueue(): boolean {
    return this.#likely[1].spentWait >= 1;
  }

  send(caller: Caller, now: number, isLoadingModel: boolean): Ticket {
    const openMsBefore = this.#openMsAt(now);
    this.#open.add(++this.#sentCount);
    if (!this.#isTrusted) this.#callers.noteCall(caller, this.plannedCount);
    const isCold = isLoadingModel || this.#lastReplyNumber === 0;
    return { caller, number: this.#sentCount, load: this.#open.size, sentAt: now, openMsBefore, isCold };
  }

  /** `ending` is null where the call failed in a way that says nothing of a queue. */
  answer(ticket: Ticket, ending: TimedReply | "timeout" | null, now: number): void {
    const meanLoad = (this.#openMsAt(now) - ticket.openMsBefore) / (now - ticket.sentAt) || 1;
    this.#open.delete(ticket.number);
    if (ending === "timeout") this.#fall(ticket);
    else if (ending) {
      this.#lastReplyNumber = Math.max(this.#lastReplyNumber, ticket.number);
      if (!this.#isTrusted) this.#learn(ticket, ending, meanLoad);
    }
  }

  get #allowance(): number {
    return Math.min(ALLOWANCE.share * this.plannedCount, ALLOWANCE.most);
  }

  /** Call it before each change to the open calls. */
  #openMsAt(now: number): number {
    const { ms, at } = this.#openTime;
    this.#openTime = { ms: ms + this.#open.size * (now - at), at: now };
    return this.#openTime.ms;
  }

  /** The quickest caller's. */
  #waitIf({ server }: Guess, load: number): number {
    return server.waitAt(load) * (server.kind === "queue" ? this.#callers.waitFactor : 1);
  }

  #learn({ caller, load, isCold }: Ticket, { latencyMs, busyMs, size }: TimedReply, meanLoad: number): void {
    const loads = { queue: load, shared: meanLoad };
    for (const guess of this.#guesses) {
      const spent = guess.spentWait + this.#waitIf(guess, loads[guess.server.kind]) - ALLOWANCE.perReply;
      guess.spentWait = Math.max(0, Math.min(this.#allowance, spent));
    }
    if (isCold) return;

    const ms = Math.max(latencyMs - Math.min(busyMs, OWN_DELAY_MS.mostWhileBusy), OWN_DELAY_MS.always);
    if (Math.max(load, Math.round(meanLoad)) <= this.#likely[0].server.room) this.#callers.noteTime(caller, ms);
    const observation = { caller, logMs: Math.log(ms), logSize: Math.log(size), loads };
    const surprises = this.#guesses.map((guess) => guess.weigh(observation));
    const isTooLong = (surprises[this.#guesses.indexOf(this.#likely[0])] ?? 0) > Math.log(UPHEAVAL.times);
    this.#tooLongInARow = isTooLong ? this.#tooLongInARow + 1 : 0;
    this.#weighedCount++;
    if (this.#tooLongInARow === UPHEAVAL.inARow) [this.#guesses, this.#weighedCount] = [freshGuesses(), 0];
    this.#likely = quantilesOf(this.#guesses, CHANCES);
  }

  /** Unless a later call was answered: then this one was not in a queue. */
  #fall({ number, load }: Ticket): void {
    if (number <= Math.max(this.#fellAfter, this.#lastReplyNumber)) return;
    this.#fellAfter = this.#sentCount;
    this.#isTrusted = false;
    for (const guess of this.#guesses) {
      if (guess.server.room > Math.max(1, load / 2)) guess.evidence -= TIMEOUT_EVIDENCE;
      guess.spentWait = this.#allowance;
    }
    this.#likely = quantilesOf(this.#guesses, CHANCES);
  }
}
