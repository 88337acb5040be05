/** What each thread of the pool runs. */
import { threadId } from "node:worker_threads";
import { parseSpelledJson } from "../../base/json.ts";
import { TASKS, type TaskAnswer, type Batch } from "./tasks.ts";

/** After this long, the rest of a batch waits for its owner's next turn. */
const TURN_MS = 50;

function answer({ task, args }: Batch["requests"][number]): TaskAnswer {
  try {
    const result: unknown = Reflect.apply(TASKS[task], undefined, parseSpelledJson(args) as unknown[]);
    return { result: JSON.stringify({ result }) };
  } catch (fault) {
    return { fault };
  }
}

/** Answers the first request, and as many more as its turn allows. */
export default function answerBatch({ requests, progress }: Batch): TaskAnswer[] {
  const end = performance.now() + TURN_MS;
  const answers: TaskAnswer[] = [];
  for (const [index, request] of requests.entries()) {
    progress.set([threadId, index]);
    answers.push(answer(request));
    if (performance.now() > end) break;
  }
  return answers;
}
