/** The calls to one endpoint. Each model has its own pace, and they share the ceiling and the server's slots. */
import { getOrCreate } from "../../base/maps.ts";
import type { CallFailure } from "../../providers/attempt.ts";
import { Pace } from "./pace.ts";
import { Slots, type TimedReply } from "./slots.ts";

/** Null where there is none to name, as for a scoring service. */
export type ModelName = string | null;

export interface Ending {
  /** Null for a reply. */
  failure: CallFailure | null;
  latencyMs: number;
  isTimeout: boolean;
}

interface Lane {
  pace: Pace;
  inFlight: number;
}

export class PacedEndpoint {
  inFlight = 0;
  readonly #slots: Slots;
  readonly #lanes = new Map<ModelName, Lane>();

  constructor(isTrusted: boolean) {
    this.#slots = new Slots(isTrusted);
  }

  /** When the last pause of any model ends. */
  get pausedUntil(): number {
    return Math.max(...this.#lanes.values().map(({ pace }) => pace.nextSendAt));
  }

  isFull(ceiling: number): boolean {
    return this.inFlight >= this.#slots.limit(ceiling);
  }

  /** When the model's next call may go. Infinity until one of its calls has ended. */
  readyAt(model: ModelName): number {
    const { pace, inFlight } = this.#laneOf(model);
    return inFlight < Math.floor(pace.concurrency) ? pace.nextSendAt : Infinity;
  }

  pausedBy(model: ModelName, now: number): CallFailure | null {
    return this.#laneOf(model).pace.pausedBy(now);
  }

  /** Counts a call as sent. Call the result when it ends, with null for an ending where it was aborted. */
  send(model: ModelName, sentAt: number, ceiling: number) {
    const lane = this.#laneOf(model);
    const number = lane.pace.send(sentAt);
    const ticket = this.#slots.send();
    lane.inFlight++;
    this.inFlight++;
    return (ending: Ending | null, now: number, busyMs: number): void => {
      lane.inFlight--;
      this.inFlight--;
      if (ending) lane.pace.answer(number, ending.failure, now, lane.inFlight, ceiling);
      const reply: TimedReply | null = ending?.failure === null ? { latencyMs: ending.latencyMs, busyMs } : null;
      this.#slots.answer(ticket, ending?.isTimeout ? "timeout" : reply);
    };
  }

  #laneOf(model: ModelName): Lane {
    return getOrCreate(this.#lanes, model, () => ({ pace: new Pace(), inFlight: 0 }));
  }
}
