/**
 * The calls to one endpoint. Each model has its own pace, and they share the ceiling. A server may have one queue, as
 * llama.cpp does, or one for each model, so a call needs room both in the server's slots and in its model's.
 * Where the models take turns, its model's slots are enough.
 */
import { getOrCreate } from "../../base/maps.ts";
import type { Usage } from "../../base/shapes.ts";
import type { CallFailure } from "../../providers/attempt.ts";
import type { Caller } from "./callers.ts";
import { Pace } from "./pace.ts";
import { Slots } from "./slots.ts";
import { Turns } from "./turns.ts";

/** Null where there is none to name, as for a scoring service. */
export type ModelName = string | null;

export interface Ending {
  /** Null for a reply. */
  failure: CallFailure | null;
  latencyMs: number;
  isTimeout: boolean;
  usage?: Pick<Usage, "promptTokens" | "completionTokens">;
  /** Whether the reply shows a server whose models should take turns. */
  swapsModels?: boolean;
}

export interface UnsentCall {
  model: ModelName;
  caller: Caller;
}

interface Lane {
  pace: Pace;
  slots: Slots;
  inFlight: number;
}

/** Enough to break the rhythm of a few candidates, and few enough that the examples still end in about their order. */
const DRAWN_AMONG = 16;
/** How long a model's pace may leave the server idle during its turn. */
const LONGEST_IDLE_MS = 1000;

/** In tokens of an answer. A prompt's are read far more quickly, and any call takes the time of a few. */
const sizeOf = ({ usage }: Ending) => 5 + (usage?.completionTokens ?? 0) + (usage?.promptTokens ?? 0) / 20;

export class PacedEndpoint {
  inFlight = 0;
  #isTrusted: boolean;
  #newestExecutionId = 0;
  #slots: Slots;
  #turns: Turns<ModelName> | null = null;
  readonly #lanes = new Map<ModelName, Lane>();

  constructor(isTrusted: boolean) {
    this.#isTrusted = isTrusted;
    this.#slots = new Slots(isTrusted);
  }

  /** When the last pause of any model ends. */
  get pausedUntil(): number {
    return Math.max(...this.#lanes.values().map(({ pace }) => pace.nextSendAt));
  }

  get takesTurns(): boolean {
    return this.#turns !== null;
  }

  /** Whether the next call is the first of its model's turn. */
  get mustLoad(): boolean {
    return this.#turns?.isLoading ?? false;
  }

  /**
   * Call it for each call that begins to wait. An idle server may have changed or unloaded its model, so the next study
   * finds it out anew. One study's trust in the server must not hold for another's calls.
   */
  prepareFor(executionId: number, isTrusted: boolean, swapsModels: boolean): void {
    if (swapsModels) this.#turns ??= new Turns(0);
    const isNext = executionId > this.#newestExecutionId;
    this.#newestExecutionId = Math.max(this.#newestExecutionId, executionId);
    const startsAnew = this.inFlight === 0 && (isNext || isTrusted !== this.#isTrusted);
    const losesTrust = this.#isTrusted && !isTrusted;
    if (!startsAnew && !losesTrust) return;
    if (startsAnew) this.#turns &&= new Turns(0);
    this.#isTrusted = isTrusted;
    this.#slots = new Slots(isTrusted);
    for (const lane of this.#lanes.values()) lane.slots = new Slots(isTrusted);
  }

  /** A longer study may risk more calls in a server's queue, to find its slots sooner. */
  plan(callCounts: ReadonlyMap<ModelName, number>): void {
    this.#slots.plannedCount = 0;
    for (const [model, callCount] of callCounts) {
      this.#laneOf(model).slots.plannedCount = callCount;
      this.#slots.plannedCount += callCount;
    }
  }

  isFull(ceiling: number): boolean {
    return this.inFlight >= ceiling || (!this.#turns && !this.#slots.hasRoom);
  }

  /** Call it before `takeNext`, with all the calls that wait for this endpoint. A model that must pause has no claim. */
  reviewTurn(queues: Iterable<readonly UnsentCall[]>, now: number): void {
    if (!this.#turns) return;
    const waiting = new Set([...queues].flat().map(({ model }) => model));
    const ready = [...waiting].filter((model) => this.#laneOf(model).pace.nextSendAt <= now + LONGEST_IDLE_MS);
    this.#turns.review(ready, this.inFlight, now);
  }

  /**
   * Takes the call that should go next out of `waiting`. Where none can go, it gives the time to ask again, which is
   * Infinity until some call has ended.
   */
  takeNext<Call extends UnsentCall>(waiting: Call[], now: number, random: () => number): Call | number {
    // A server's queue can delay every nth call, which in a fixed order would be the same candidate's each time.
    if (this.#slots.hasQueue || this.#lanes.values().some(({ slots }) => slots.hasQueue))
      waiting.unshift(...waiting.splice(Math.floor(random() * Math.min(waiting.length, DRAWN_AMONG)), 1));
    let soonest = Infinity;
    for (const [index, call] of waiting.entries()) {
      const readyAt = this.#readyAt(call.model, now);
      if (readyAt <= now) return waiting.splice(index, 1)[0] as Call;
      soonest = Math.min(soonest, readyAt);
    }
    return soonest;
  }

  pausedBy(model: ModelName, now: number): CallFailure | null {
    return this.#laneOf(model).pace.pausedBy(now);
  }

  /** Counts a call as sent. Call the result when it ends, with null for an ending where it was aborted. */
  send({ model, caller }: UnsentCall, sentAt: number, ceiling: number) {
    const lane = this.#laneOf(model);
    const number = lane.pace.send(sentAt);
    const tickets = [this.#slots, lane.slots].map((slots) => ({
      slots,
      ticket: slots.send(caller, sentAt, this.mustLoad),
    }));
    lane.inFlight++;
    this.inFlight++;
    return (ending: Ending | null, now: number, busyMs: number): void => {
      lane.inFlight--;
      this.inFlight--;
      if (ending) lane.pace.answer(number, ending.failure, now, lane.inFlight, ceiling);
      const reply = ending?.failure === null ? { latencyMs: ending.latencyMs, busyMs, size: sizeOf(ending) } : null;
      for (const { slots, ticket } of tickets) slots.answer(ticket, ending?.isTimeout ? "timeout" : reply, now);
      if (ending?.swapsModels) this.#turns ??= new Turns(now, model);
      if (reply) this.#turns?.noteReply(model);
    };
  }

  #readyAt(model: ModelName, now: number): number {
    const { pace, slots, inFlight } = this.#laneOf(model);
    if (pace.nextSendAt > now) return pace.nextSendAt;
    const hasTurn = this.#turns?.allows(model, { own: inFlight, all: this.inFlight }) ?? true;
    return hasTurn && inFlight < Math.floor(pace.concurrency) && slots.hasRoom ? pace.nextSendAt : Infinity;
  }

  #laneOf(model: ModelName): Lane {
    return getOrCreate(this.#lanes, model, () => ({
      pace: new Pace(),
      slots: new Slots(this.#isTrusted),
      inFlight: 0,
    }));
  }
}
