/** Decides which waiting call goes next: each endpoint at its own pace, and the executions that share one in turn. */
import { performance } from "node:perf_hooks";
import { getOrCreate } from "../../base/maps.ts";
import type { CallFailure } from "../../providers/attempt.ts";
import { BusySpell } from "./busy-spell.ts";
import { Crowding } from "./crowding.ts";
import { PacedEndpoint, type Ending, type ModelName, type UnsentCall } from "./paced-endpoint.ts";
import { ALONE, type Peers } from "./peers.ts";

export interface EndpointRoute {
  /** Equal for calls that an endpoint counts against the same limits. */
  key: string;
  /** The most open calls, of all the workers together. */
  maxConcurrency: number;
  /** Whether the server is assumed to run that many calls at once, without the search of `Slots`. */
  isTrusted: boolean;
  /** About how many calls the execution makes to each of its models. */
  callCounts: ReadonlyMap<ModelName, number>;
  /**
   * Whether its calls count against the worker's own concurrency. Own code's do not: they open no connection, and may
   * wait long for a command that has died.
   */
  countsForWorker: boolean;
}

export interface PacedCall extends UnsentCall {
  route: EndpointRoute;
  executionId: number;
  /** A call that has been refused goes before those that have not been sent. */
  isRepeat: boolean;
  /** Whether the server is known to be one whose models should take turns. A reply can show that too. */
  swapsModels: boolean;
  signal: AbortSignal;
}

export interface Permit {
  /** Lets the next call go. It takes how this one ended, or nothing where it was aborted. */
  release: (ending?: Ending) => void;
  /** Whether this worker has had no other call open at the endpoint since this one went. */
  isAlone: () => boolean;
  /** Whether the server must first load the model. */
  mustLoad: boolean;
}

interface Waiter extends UnsentCall {
  route: EndpointRoute;
  grant(permit: Permit): void;
}

interface EndpointState {
  calls: PacedEndpoint;
  crowding: Crowding;
  countsForWorker: boolean;
  /** Each execution's waiting calls. The map's order is the order of their turns. */
  queues: Map<number, Waiter[]>;
  wake: { at: number; timer: NodeJS.Timeout } | null;
  usedAt: number;
}

/** What was learned about an endpoint that has not been called for this long is out of date. */
const FORGET_MS = 120_000;

export class Pacer {
  readonly concurrency: number;
  readonly #endpoints = new Map<string, EndpointState>();
  readonly #busy = new BusySpell();
  #peers = ALONE;
  #inFlight = 0;

  /** `concurrency` bounds the calls to all endpoints together, own code apart. */
  constructor(concurrency: number) {
    this.concurrency = concurrency;
  }

  /** How many calls this worker may have open on the route. Only one that makes all its calls can find a server's slots. */
  shareOf({ key, maxConcurrency, isTrusted }: EndpointRoute): number {
    return isTrusted ? this.#peers.shareOf(maxConcurrency, key) : maxConcurrency * this.#peers.shareOf(1, key);
  }

  get peers(): Peers {
    return this.#peers;
  }

  set peers(peers: Peers) {
    this.#peers = peers;
    const stale = performance.now() - FORGET_MS;
    for (const [key, { calls, queues, usedAt }] of this.#endpoints) {
      if (calls.inFlight + queues.size === 0 && Math.max(usedAt, calls.pausedUntil) < stale)
        this.#endpoints.delete(key);
    }
    this.#dispatch();
  }

  takesTurns({ key }: EndpointRoute): boolean {
    return this.#endpoints.get(key)?.calls.takesTurns ?? false;
  }

  /** The refusal that holds back the model's calls. Null where none does. */
  pausedBy(route: EndpointRoute, model: ModelName): CallFailure | null {
    return this.#endpointOf(route).calls.pausedBy(model, performance.now());
  }

  /** Rejects when the signal aborts. */
  async acquire({ route, model, caller, executionId, isRepeat, swapsModels, signal }: PacedCall): Promise<Permit> {
    signal.throwIfAborted();
    const endpoint = this.#endpointOf(route);
    endpoint.calls.prepareFor(executionId, route.isTrusted, swapsModels);
    endpoint.calls.plan(route.callCounts);
    const queue = getOrCreate(endpoint.queues, executionId, () => []);
    const { promise, resolve, reject } = Promise.withResolvers<Permit>();

    function leave() {
      queue.splice(queue.indexOf(waiter), 1);
      if (queue.length === 0) endpoint.queues.delete(executionId);
      reject(signal.reason);
    }
    const waiter: Waiter = {
      model,
      caller,
      route,
      grant(permit) {
        signal.removeEventListener("abort", leave);
        resolve(permit);
      },
    };
    signal.addEventListener("abort", leave);
    if (isRepeat) queue.unshift(waiter);
    else queue.push(waiter);
    this.#dispatch();
    return promise;
  }

  #endpointOf({ key, isTrusted, countsForWorker }: EndpointRoute): EndpointState {
    const fresh = () => ({
      calls: new PacedEndpoint(isTrusted),
      crowding: new Crowding(),
      countsForWorker,
      queues: new Map(),
      wake: null,
      usedAt: 0,
    });
    return getOrCreate(this.#endpoints, key, fresh);
  }

  #dispatch(): void {
    // An endpoint that sends moves to the end of the map, where this loop meets it again after the others.
    for (const [key, endpoint] of this.#endpoints) {
      if (endpoint.countsForWorker && this.#inFlight >= this.concurrency) continue;
      if (!this.#sendOne(endpoint)) continue;
      this.#endpoints.delete(key);
      this.#endpoints.set(key, endpoint);
    }
  }

  /** Sends the next call of the first execution that has one ready. */
  #sendOne(endpoint: EndpointState): boolean {
    const { calls, queues } = endpoint;
    if (queues.size === 0) return false;
    const ceiling = this.#ceilingOf(endpoint);
    if (calls.isFull(ceiling) || endpoint.crowding.isFull) return false;
    const now = performance.now();
    calls.reviewTurn(queues.values(), now);
    let soonest = Infinity;
    for (const [executionId, queue] of queues) {
      const next = calls.takeNext(queue, now, Math.random);
      if (typeof next === "number") {
        soonest = Math.min(soonest, next);
        continue;
      }
      queues.delete(executionId);
      if (queue.length > 0) queues.set(executionId, queue);
      next.grant(this.#open(endpoint, next, now, ceiling));
      return true;
    }
    this.#wakeAt(endpoint, soonest, now);
    return false;
  }

  #open(endpoint: EndpointState, call: UnsentCall, now: number, ceiling: number): Permit {
    const { mustLoad } = endpoint.calls;
    const end = endpoint.calls.send(call, now, ceiling);
    const inCrowd = endpoint.crowding.send();
    this.#busy.msAt(now, performance.nodeTiming.idleTime);
    if (endpoint.countsForWorker) this.#inFlight++;
    const release = (ending?: Ending) => {
      if (endpoint.countsForWorker) this.#inFlight--;
      endpoint.usedAt = performance.now();
      end(ending ?? null, endpoint.usedAt, this.#busy.msAt(endpoint.usedAt, performance.nodeTiming.idleTime));
      inCrowd.end(ending?.failure);
      this.#dispatch();
    };
    return { release, isAlone: inCrowd.isAlone, mustLoad };
  }

  /** Where runtimes with different limits name one endpoint, the lowest holds. */
  #ceilingOf({ queues }: EndpointState): number {
    return Math.min(...queues.values().map(([first]) => (first ? this.shareOf(first.route) : Infinity)));
  }

  #wakeAt(endpoint: EndpointState, at: number, now: number): void {
    if (at >= (endpoint.wake?.at ?? Infinity)) return;
    clearTimeout(endpoint.wake?.timer);
    const timer = setTimeout(() => {
      endpoint.wake = null;
      this.#dispatch();
    }, at - now);
    endpoint.wake = { at, timer: timer.unref() };
  }
}
