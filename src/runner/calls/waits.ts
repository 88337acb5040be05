/** Which of an execution's calls are getting nowhere, and why. It has no clock of its own. */
import { getOrCreate } from "../../base/maps.ts";

/** Whose call it is. */
export interface CallOwner {
  experimentId: number;
  /** Null for the candidate's own call. */
  evaluationProviderId: number | null;
  /** As the start of a sentence. */
  label: string;
}

export interface WaitingCall extends CallOwner {
  /** One candidate's calls, or those for one judged metric. */
  group: string;
  /** Null unless it is in flight. */
  sentAt: number | null;
  /** Whether the models of its server take turns. */
  takesTurns(): boolean;
  /** Why its last attempt failed, or why its model is paused. Null where it only waits for its turn or its reply. */
  cause(): string | null;
}

/** A group's open calls. `since` is its last success, or else when it last went from no calls to some. */
interface GroupWait {
  /** A call that fails moves to the end. */
  calls: Set<WaitingCall>;
  since: number;
  firstFailureAt: number | null;
  lastFailureAt: number;
}

const TELL_OF_FAILURE_MS = 1000;
const TELL_OF_SILENCE_MS = 15_000;
const GIVE_UP_MS = 600_000;

export class Waits {
  readonly #byGroup = new Map<string, GroupWait>();

  begin(call: WaitingCall, now: number): void {
    const fresh = () => ({ calls: new Set<WaitingCall>(), since: now, firstFailureAt: null, lastFailureAt: now });
    getOrCreate(this.#byGroup, call.group, fresh).calls.add(call);
  }

  answer(call: WaitingCall, hasSucceeded: boolean, now: number): void {
    const wait = this.#byGroup.get(call.group);
    if (!wait) return;
    if (hasSucceeded) {
      Object.assign(wait, { since: now, firstFailureAt: null });
      return;
    }
    Object.assign(wait, { firstFailureAt: wait.firstFailureAt ?? now, lastFailureAt: now });
    wait.calls.delete(call);
    wait.calls.add(call);
  }

  end(call: WaitingCall): void {
    const calls = this.#byGroup.get(call.group)?.calls;
    calls?.delete(call);
    if (calls?.size === 0) this.#byGroup.delete(call.group);
  }

  /** `stalled` is what to tell the user. `hopeless` holds the calls whose experiments are to halt, with their reasons. */
  review(now: number) {
    let failing: string | null = null;
    let silent: string | null = null;
    let queued: string | null = null;
    const hopeless = new Map<WaitingCall, string>();
    const latestFirst = [...this.#byGroup.values()].toSorted((a, b) => b.lastFailureAt - a.lastFailureAt);
    for (const wait of latestFirst) {
      if (now - wait.since < TELL_OF_FAILURE_MS) continue;
      const calls = [...wait.calls];
      const isOpen = calls.some(({ sentAt }) => sentAt !== null);
      if (now - wait.since >= TELL_OF_SILENCE_MS) {
        const late = calls.find(({ sentAt }) => now - (sentAt ?? now) >= TELL_OF_SILENCE_MS);
        if (late) silent ??= `${late.label}No reply has come for over ${TELL_OF_SILENCE_MS / 1000} seconds.`;
        if (!isOpen && calls[0]?.takesTurns())
          queued ??= `${calls[0].label}It waits for its model's turn on the server, or for the model to load.`;
      }
      const failed = calls.findLast((call) => call.cause() !== null);
      if (!failed) continue;
      failing ??= failed.label + failed.cause();
      const giveUpAt = (wait.firstFailureAt ??= now) + GIVE_UP_MS;
      // A call in flight may still succeed, so with one open only a failure after the deadline ends the wait.
      if ((isOpen ? wait.lastFailureAt : now) < giveUpAt) continue;
      hopeless.set(failed, `${failed.label}No call has succeeded for ten minutes. The last: ${failed.cause()}`);
    }
    return { stalled: failing ?? silent ?? queued, hopeless };
  }
}
