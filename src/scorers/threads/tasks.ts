/** What a thread can be asked. Arguments and results travel as JSON, since a copy would lose key order and spelling. */
import { exampleProblems, metricProblem, readOrFail, referenceReading, scoreLocally } from "../local.ts";

export const TASKS = { scoreLocally, exampleProblems, referenceReading, readOrFail, metricProblem };
export type Tasks = typeof TASKS;

export interface Batch {
  requests: { task: keyof Tasks; args: string }[];
  /** Shared with the main thread: the id of the thread that took the batch, and the index of the request that it is on. */
  progress: Int32Array;
}

export type TaskAnswer = { result: string } | { fault: unknown };
