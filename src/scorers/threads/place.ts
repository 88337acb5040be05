/** Which thread scoring runs on. The main one takes only steps of about a millisecond, and pauses between them. */
import pLimit from "p-limit";
import { isLongerThan } from "../../base/json.ts";
import { pauseIfDue } from "../../base/pause.ts";
import type { MetricDefinition } from "../../base/shapes.ts";
import { BUILTIN_SCORERS } from "../builtin/scorers.ts";
import { ScoringError } from "../subject.ts";
import { inThread, type Asker } from "./queue.ts";
import { TASKS, type Tasks } from "./tasks.ts";

/** Edit distance, the dearest of the scorers whose time follows from the length, takes 1 ms on this much. */
export const SHORT_CHARACTERS = 4000;

export const isShort = (value: unknown) => !isLongerThan(value, SHORT_CHARACTERS);

/** Whether it runs a user's pattern or schema, which may take any time, even to compile. */
export function hasUserPattern({ scorer, options }: MetricDefinition): boolean {
  return options["extract"] !== undefined || BUILTIN_SCORERS.get(scorer)?.slowOn === "user patterns";
}

const oneAtATime = pLimit(1);

function inShortStep<Result>(step: () => Result): Promise<Result> {
  return oneAtATime(() => pauseIfDue().then(step));
}

/** Runs the task here if it is quick, and else in a thread. `onOverrun` gives the result of one that passes a limit. */
export function runPlaced<Name extends keyof Tasks>(
  task: Name,
  args: Parameters<Tasks[Name]>,
  { isQuick, ...asker }: Asker & { isQuick: boolean },
  onOverrun: (problem: string) => ReturnType<Tasks[Name]>,
): Promise<ReturnType<Tasks[Name]>> {
  if (isQuick) return inShortStep(() => Reflect.apply(TASKS[task], undefined, args) as ReturnType<Tasks[Name]>);
  return inThread(asker, task, ...args).catch((error: unknown) => {
    if (error instanceof ScoringError) return onOverrun(error.message);
    throw error;
  });
}
