/**
 * How many calls a server can take before they slow each other. Each guess at this predicts how latency changes with
 * the load, and gains weight as the replies agree. Only a change of load tells guesses apart, so a call that is merely
 * slow, or answered out of turn, proves nothing.
 */
import { getOrCreate } from "../../base/maps.ts";
import type { Caller } from "./callers.ts";
import { Usual } from "./usual.ts";

/** What the load may add to a call's time, as a share of it. A leaderboard would report a tenth. */
export const BEARABLE_WAIT = 0.09;

const SLOT_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];
/** On a server that works in batches, each further call adds such a share to the time of all. */
const BATCH_COSTS = [0.5, 0.3, 0.2, 0.1, 0.05, 0.025, 0.012];
/** The weights before any reply. One slot has a weight of 1, and more slots less. */
const PRIORS = { unlimited: 3, eachBatchCost: 0.05 };

/** Of a caller's log latency. The least is added always, or a few steady replies would settle everything. */
const VARIANCE = { least: 0.02, assumed: 0.03, assumedCount: 2 };
/** Of Student's t. So few that one very long reply counts for little. */
const DEGREES_OF_FREEDOM = 6;
/** Calls that are open together are slow or quick together, so a reply counts for less than an independent one. */
const REPLY_WEIGHT = 0.7;
/** Evidence fades over this many calls' time, so that neither a mistake nor a change of server lasts. */
const REMEMBERED_ROUNDS = 100;

interface Server {
  /** `queue`: calls beyond its slots wait. `shared`: they slow all the calls that are open. */
  kind: "queue" | "shared";
  /** The most open calls with a bearable wait. */
  room: number;
  /** What a load adds to a call's time, as a share of it. */
  waitAt: (load: number) => number;
  prior: number;
}

export interface Observation {
  caller: Caller;
  /** The logs of its time, and of how much work it was, in any unit. */
  logMs: number;
  logSize: number;
  /** What slows it on each kind of server: the open calls once it was sent, and their mean over its time. */
  loads: Record<Server["kind"], number>;
}

const newUsual = () => new Usual();

export class Guess {
  readonly server: Server;
  /** What the replies have added to the log of its prior. */
  evidence = 0;
  /** The part of the search's allowance that the answered calls have used, if this guess is right. */
  spentWait = 0;
  /** Whether a call's time goes by its size, which then explains most of what would look like chance. */
  readonly #isBySize: boolean;
  /** Of the log of the time that a call would take alone. */
  readonly #times = new WeakMap<Caller, Usual>();
  readonly #timeOfAll = new Usual();
  readonly #squaredError = new Usual();

  constructor(server: Server, isBySize: boolean) {
    this.server = server;
    this.#isBySize = isBySize;
  }

  /** Gives the log of how many times as long as expected the call took. */
  weigh({ caller, logMs, logSize, loads }: Observation): number {
    const { kind, waitAt } = this.server;
    const time = logMs - (this.#isBySize ? logSize : 0) - Math.log1p(waitAt(loads[kind]));
    const own = getOrCreate(this.#times, caller, newUsual);
    const { count, mean } = own.count > 0 ? own : this.#timeOfAll;
    own.add(time);
    this.#timeOfAll.add(time);
    if (count === 0) return 0;

    const squaredError = (time - mean) ** 2 / (1 + 1 / count);
    const faded = this.evidence / (REMEMBERED_ROUNDS * loads.queue);
    this.evidence += REPLY_WEIGHT * this.#logLikelihood(squaredError) - faded;
    this.#squaredError.add(squaredError);
    return time - mean;
  }

  #logLikelihood(squaredError: number): number {
    const { mean, count } = this.#squaredError;
    const { least, assumed, assumedCount } = VARIANCE;
    const variance = least + (mean * count + assumed * assumedCount) / (count + assumedCount);
    const tail = (DEGREES_OF_FREEDOM + 1) * Math.log1p(squaredError / variance / DEGREES_OF_FREEDOM);
    return -(Math.log(variance) + tail) / 2;
  }
}

function withSlots(kind: Server["kind"], count: number, prior = 1 / count): Server {
  const room = Math.floor(count * (1 + BEARABLE_WAIT));
  return { kind, room, waitAt: (load) => Math.max(0, load / count - 1), prior };
}

function inBatches(cost: number): Server {
  const room = Math.floor(1 + BEARABLE_WAIT / cost);
  return { kind: "shared", room, waitAt: (load) => cost * (load - 1), prior: PRIORS.eachBatchCost };
}

/** From the least room to the most. */
const SERVERS = [
  ...SLOT_COUNTS.flatMap((count) => [withSlots("queue", count), withSlots("shared", count)]),
  ...BATCH_COSTS.map(inBatches),
  withSlots("queue", Infinity, PRIORS.unlimited),
].toSorted((a, b) => a.room - b.room);

export const freshGuesses = () => SERVERS.flatMap((server) => [new Guess(server, false), new Guess(server, true)]);

/** The guesses that have these shares of the weight below them. */
export function quantilesOf<Shares extends number[]>(guesses: readonly Guess[], shares: readonly [...Shares]) {
  const highest = guesses.reduce((most, { evidence }) => Math.max(most, evidence), -Infinity);
  let total = 0;
  const cumulative = guesses.map(({ server, evidence }) => (total += server.prior * Math.exp(evidence - highest)));
  const found = shares.map((share) => guesses[cumulative.findIndex((weight) => weight >= share * total)]);
  return found as { [At in keyof Shares]: Guess };
}
