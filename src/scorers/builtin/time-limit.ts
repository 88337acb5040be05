import { createContext, Script } from "node:vm";
import { ScoringError } from "../subject.ts";

const LIMIT_MS = 1000;
const OVERRUNS_ALLOWED = 3;

const context = createContext({});
const script = new Script("work()");

/** `vm` is here for its timeout, the only way to interrupt synchronous code. It is no sandbox. */
function runInTime<T>(work: () => T): { result: T } | "slow" | "starved" {
  const before = process.cpuUsage();
  context["work"] = work;
  try {
    return { result: script.runInContext(context, { timeout: LIMIT_MS }) };
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (name === "RangeError") return "slow";
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    // The timeout is by the clock, which also runs while a busy or sleeping machine gives us no turn.
    return process.cpuUsage(before).user / 1000 < LIMIT_MS / 4 ? "starved" : "slow";
  } finally {
    context["work"] = undefined;
  }
}

/**
 * Compiles and runs a user's pattern or schema so that neither can hang the process.
 * One that keeps overrunning is no longer tried, or each run of a large study would block for the whole limit.
 */
export function timeLimited<Input, Output>(what: string, compile: () => (input: Input) => Output) {
  let check: ((input: Input) => Output) | undefined;
  let overruns = 0;

  return (input: Input): Output => {
    for (let tries = 0; tries < OVERRUNS_ALLOWED && overruns < OVERRUNS_ALLOWED; tries++) {
      const outcome = runInTime(() => (check ??= compile())(input));
      if (typeof outcome === "object") {
        overruns = 0;
        return outcome.result;
      }
      // It was stopped midway, so its inner state cannot be trusted.
      check = undefined;
      if (outcome === "slow") break;
    }
    overruns += 1;
    throw new ScoringError(`The ${what} takes over ${LIMIT_MS} ms, or never ends. Simplify it.`);
  };
}
