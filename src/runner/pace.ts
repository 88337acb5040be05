/** How fast one endpoint may be called, learned from its answers. It has no clock of its own: times are arguments. */
import type { CallFailure } from "../providers/attempt.ts";

const FIRST_CONCURRENCY = 16;

export class Pace {
  concurrency = FIRST_CONCURRENCY;
  nextSendAt = 0;
  send(_now: number): number {
    return 0;
  }
  answer(_number: number, failure: CallFailure | null, now: number, _inFlight: number, ceiling: number): void {
    if (!failure) this.concurrency = Math.min(ceiling, this.concurrency + 1);
    else if (failure.kind === "throttled") this.nextSendAt = now + (failure.retryAfterMs ?? 1000);
  }
}
