/**
 * Finds how many calls a server really works on at once: its slots. A server queues further calls silently, and their
 * wait would count as latency. So the limit rises only after a trial, in which a few more calls are sent. They were not
 * queued if they take no longer than the quickest call, or if they overtake many that were sent before them. The first
 * test suits replies that take about the same time, and the second replies that vary. The caller passes in all times.
 */

/** The sizes of the first trials. A small server has 1 to 8 slots, so one that manages 12 is next tried with 64. */
const FIRST_LEVELS = [4, 12, 64];
const GROWTH = 4;
/** A latency within this of the quickest shows no queue. */
const UNQUEUED = { times: 1.25, plusMs: 10 };
/** The replies between two trials, for each slot. They grow with each trial that finds no more slots. */
const REST = { first: 2, growth: 4, most: 128 };
/** A trial passes where overtaking proves that more than this share of its calls ran at once. */
const OVERTAKEN_SHARE = 0.7;
/** The most of a latency that is put down to this process being busy, and so is not counted as time in a queue. */
const LONGEST_OWN_DELAY_MS = 75;
const SAMPLES = { kept: 256, forAMean: 4 };

export interface Ticket {
  number: number;
  /** The calls that were open once it was sent, itself included. */
  load: number;
  trial: Trial | null;
}

interface Trial {
  level: number;
  unsentCount: number;
  openCount: number;
  lastNumber: number;
}

export interface TimedReply {
  latencyMs: number;
  /** The part of it in which this process was busy, and may have kept the reply waiting itself. */
  busyMs: number;
}

interface Sample extends TimedReply, Ticket {
  /** How many calls the server was certainly working on when this reply came. */
  provenCount: number;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const waitedMs = (replies: TimedReply[]) =>
  mean(replies.map(({ latencyMs, busyMs }) => latencyMs - Math.min(busyMs, LONGEST_OWN_DELAY_MS)));

export class Slots {
  #count: number;
  #trial: Trial | null = null;
  #hasFoundLimit = false;
  #restPerSlot = REST.first;
  #repliesUntilTrial = 0;
  /** The quickest latency since the last call that was sent alone, which cannot have been queued. */
  #quickestMs = Infinity;
  /** In the order that they were sent. */
  readonly #open = new Set<Ticket>();
  /** The replies since the last trial ended. */
  #samples: Sample[] = [];
  /** While it is set, no call is sent until fewer than this many are open. */
  #drainTo: number | null = null;
  #sentCount = 0;
  #lastReplyNumber = 0;
  /** The calls up to this one were sent before the last fall, so their timeouts cause no further one. */
  #fellAfter = 0;

  /** A server is trusted with the whole ceiling until its calls time out, or else starts at one slot. */
  constructor(isTrusted: boolean) {
    this.#count = isTrusted ? Infinity : 1;
  }

  /** How many calls may be open now. */
  limit(ceiling: number): number {
    if (this.#drainTo !== null) return Math.min(ceiling, this.#drainTo);
    if (!this.#trial && this.#repliesUntilTrial <= 0 && this.#count < ceiling) this.#beginTrial(ceiling);
    const trial = this.#trial;
    return Math.min(ceiling, trial?.unsentCount ? trial.level : this.#count + (trial?.openCount ?? 0));
  }

  send(): Ticket {
    this.#drainTo = null;
    const load = this.#open.size + 1;
    const trial = load > this.#count && this.#trial?.unsentCount ? this.#trial : null;
    const ticket = { number: ++this.#sentCount, load, trial };
    if (trial) {
      trial.unsentCount--;
      trial.openCount++;
      trial.lastNumber = ticket.number;
    }
    this.#open.add(ticket);
    return ticket;
  }

  /** `ending` is null where the call failed in a way that says nothing of a queue. */
  answer(ticket: Ticket, ending: TimedReply | "timeout" | null): void {
    if (ending === "timeout") this.#fall(ticket);
    else if (ending) this.#learn(ticket, ending);
    this.#open.delete(ticket);
    if (ticket.trial) ticket.trial.openCount--;
    const trial = this.#trial;
    // A call that has been overtaken is not waited for: it may never answer.
    if (trial?.unsentCount === 0 && (trial.openCount === 0 || this.#lastReplyNumber >= trial.lastNumber)) {
      this.#endTrial(trial);
    }
  }

  #beginTrial(ceiling: number): void {
    const next = FIRST_LEVELS.find((level) => level > this.#count) ?? this.#count * GROWTH;
    const level = Math.min(ceiling, this.#hasFoundLimit ? this.#count * 2 : next);
    this.#trial = { level, unsentCount: level - this.#count, openCount: 0, lastNumber: 0 };
  }

  #learn(ticket: Ticket, { latencyMs, busyMs }: TimedReply): void {
    this.#quickestMs = ticket.load === 1 ? latencyMs : Math.min(this.#quickestMs, latencyMs);
    this.#lastReplyNumber = Math.max(this.#lastReplyNumber, ticket.number);
    this.#repliesUntilTrial--;
    // A queue is served in order, so each earlier call that is still open has a slot too.
    const provenCount = [...this.#open].indexOf(ticket) + 1;
    if (this.#samples.push({ ...ticket, latencyMs, busyMs, provenCount }) > SAMPLES.kept) this.#samples.shift();
  }

  #endTrial(trial: Trial): void {
    const samples = this.#samples.splice(0);
    const tried = samples.filter((sample) => sample.trial === trial);
    this.#trial = null;
    if (tried.length === 0) return;
    const provenCount = Math.max(...samples.map((sample) => sample.provenCount));
    const unqueued = samples.filter(({ load }) => load <= provenCount * UNQUEUED.times);
    const isVaried = provenCount > 1 && unqueued.length >= SAMPLES.forAMean;
    const unqueuedMs = isVaried ? mean(unqueued.map(({ latencyMs }) => latencyMs)) : this.#quickestMs;
    const loads = tried.map(({ load }) => load);
    const fullest = tried.filter(({ load }) => load >= mean(loads));
    const isQuick = waitedMs(fullest) <= unqueuedMs * UNQUEUED.times + UNQUEUED.plusMs;
    if (isQuick || provenCount > trial.level * OVERTAKEN_SHARE) {
      this.#count = Math.max(provenCount, ...loads);
      this.#restPerSlot = REST.first;
      return;
    }
    // Little's law: the calls that are worked on are the throughput times the time that each takes.
    const count = Math.max(provenCount, Math.floor((mean(loads) * unqueuedMs) / waitedMs(tried) + 0.25));
    if (count > this.#count) this.#restPerSlot = REST.first;
    // The first calls may have waited for the model to load, so the time of an unqueued one is taken again.
    if (!this.#hasFoundLimit && count > provenCount * 1.5) this.#drainTo = provenCount;
    this.#settleAt(count);
  }

  /** Halves the slots after a timeout, unless a later call was answered: then this one was not in a queue. */
  #fall({ number, load }: Ticket): void {
    if (number <= Math.max(this.#fellAfter, this.#lastReplyNumber)) return;
    this.#fellAfter = this.#sentCount;
    this.#trial = null;
    this.#settleAt(Math.max(1, Math.floor(Math.min(this.#count, load) / 2)));
  }

  #settleAt(count: number): void {
    this.#count = count;
    this.#hasFoundLimit = true;
    this.#repliesUntilTrial = count * this.#restPerSlot;
    this.#restPerSlot = Math.min(REST.most, this.#restPerSlot * REST.growth);
  }
}
