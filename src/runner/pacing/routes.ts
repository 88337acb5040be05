/** The endpoints that an execution calls, each with its limit on open calls. */
import { getOrCreate } from "../../base/maps.ts";
import type { Assignment } from "../../core/execution/assignments.ts";
import type { Execution } from "../../core/execution/execution.ts";
import { swapsModels } from "../../providers/call-model.ts";
import { DEFAULT_MAX_CONCURRENCY, endpointUrl, isOwnCode, type Endpoint } from "../../providers/endpoint.ts";
import { evaluatorEndpoint } from "../../scorers/evaluator.ts";
import { MAX_EXAMPLES_AHEAD } from "../../stats/early-stopping.ts";
import type { Caller } from "./callers.ts";
import type { ModelName } from "./paced-endpoint.ts";
import type { Pacer, EndpointRoute } from "./pacer.ts";

const LOCALHOST = /\/\/(localhost|\[::1])(?=[:/]|$)/i;
const BEHIND_A_COMMAND = "Another command is calling the same server. This one goes on when that has finished.";

export class Routes {
  readonly #pacer: Pacer;
  readonly #executionId: number;
  readonly #byKey = new Map<string, EndpointRoute>();
  readonly #callers = new Map<string, Caller>();
  readonly #swapsModels = new Map<string, Promise<boolean | null>>();
  readonly #answered = new Set<string>();
  readonly #mayEndEarly: boolean;
  /** How many calls a candidate or a judge can be counted on to make. */
  #callsEach = 0;

  constructor(pacer: Pacer, { id, earlyStopping }: Pick<Execution, "id" | "earlyStopping">) {
    this.#pacer = pacer;
    this.#executionId = id;
    this.#mayEndEarly = earlyStopping !== null;
  }

  /** A provider limits each API key apart. Own code runs in one study's command, and must hold up no other's. */
  #keyOf(endpoint: Endpoint): string {
    const url = endpointUrl(endpoint).replace(LOCALHOST, "//127.0.0.1");
    return `${url} ${isOwnCode(endpoint) ? this.#executionId : endpoint.secretRef}`;
  }

  /** An endpoint keeps the lowest limit of its runtimes. A scoring service has none, and keeps the default. */
  update(assignments: Iterable<Assignment>): void {
    const uses = new Map<string, { limits: number[]; callCounts: Map<ModelName, number> }>();
    for (const { experiment, setup, scorings } of assignments) {
      const { totalCount, executedCount } = experiment;
      const callCount = this.#mayEndEarly ? Math.min(totalCount, executedCount + MAX_EXAMPLES_AHEAD) : totalCount;
      const add = (endpoint: Endpoint, runtime: { maxConcurrency: number } | null, model: ModelName) => {
        const { limits, callCounts } = getOrCreate(uses, this.#keyOf(endpoint), () => ({
          limits: [],
          callCounts: new Map(),
        }));
        if (runtime) limits.push(runtime.maxConcurrency);
        callCounts.set(model, (callCounts.get(model) ?? 0) + callCount);
      };
      this.#callsEach = Math.max(this.#callsEach, callCount);
      if (setup) add(setup.endpoint, setup.runtime, setup.model.providerModelId);
      for (const { evaluator } of scorings) {
        if (evaluator.type !== "BUILTIN") add(evaluatorEndpoint(evaluator), evaluator.runtime, evaluator.model);
      }
    }
    for (const caller of this.#callers.values()) caller.callCount = this.#callsEach;
    for (const [key, { limits, callCounts }] of uses) {
      const maxConcurrency = limits.length > 0 ? Math.min(...limits) : DEFAULT_MAX_CONCURRENCY;
      // Plain http suggests a team's own small server, whose slots must be found, unless the user set a limit.
      const isTrusted = !key.startsWith("http:") || maxConcurrency !== DEFAULT_MAX_CONCURRENCY;
      const countsForWorker = !key.startsWith("code:");
      this.#byKey.set(key, { key, maxConcurrency, isTrusted, callCounts, countsForWorker });
    }
  }

  to(endpoint: Endpoint): EndpointRoute {
    const route = this.#byKey.get(this.#keyOf(endpoint));
    if (!route) throw new Error("A call names an endpoint that its execution does not use");
    return route;
  }

  noteAnswer(endpoint: Endpoint): void {
    this.#answered.add(this.#keyOf(endpoint));
  }

  /** Whether it has answered another model, while this one may still wait for its first turn. */
  worksInTurns(endpoint: Endpoint): boolean {
    return this.#answered.has(this.#keyOf(endpoint)) && this.#pacer.takesTurns(this.to(endpoint));
  }

  /** A server is asked until it has given its list, or has answered a call, which shows the same. */
  async swapsModels(endpoint: Endpoint): Promise<boolean> {
    const key = this.#keyOf(endpoint);
    const answer = await getOrCreate(this.#swapsModels, key, () => swapsModels(endpoint));
    if (answer === null && !this.#answered.has(key)) this.#swapsModels.delete(key);
    return answer ?? false;
  }

  callerOf(callGroup: string): Caller {
    return getOrCreate(this.#callers, callGroup, () => ({ callCount: this.#callsEach }));
  }

  /** How many calls this worker may have open at once. It is 0 where it has no share of some endpoint. */
  get concurrency(): number {
    const shares = [...this.#byKey.values()].map((route) => this.#pacer.shareOf(route));
    if (shares.includes(0)) return 0;
    const total = shares.length > 0 ? shares.reduce((sum, share) => sum + share) : Infinity;
    return Math.min(this.#pacer.concurrency, total);
  }

  get keys(): string[] {
    return [...this.#byKey.keys()];
  }

  get waitReason(): string | null {
    return this.concurrency === 0 && this.#pacer.peers.areAllCommands ? BEHIND_A_COMMAND : null;
  }

  /** How many tasks keep every slot busy, with as many again waiting for one. A model's turn needs many waiting. */
  get taskCount(): number {
    const { concurrency } = this;
    const hasTurns = concurrency > 0 && this.#byKey.values().some((route) => this.#pacer.takesTurns(route));
    return 2 * Math.max(concurrency, hasTurns ? DEFAULT_MAX_CONCURRENCY : 0);
  }
}
