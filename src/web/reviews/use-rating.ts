/** One reviewer's way through a review: the outputs that are loaded, which is next, and what can be undone. */
import { useEffect, useState } from "react";
import { client } from "../api/client.ts";
import { nodesOf } from "../api/connection.ts";
import { messageOf } from "../api/errors.ts";
import { RETRY_MS } from "../api/operations.ts";
import { RatedItemsDocument, ResumeCursorDocument, type RatedItemFragment } from "../generated/graphql.ts";
import { isType } from "../ui/loaded.tsx";
import { saveRatings, sendRatings } from "./unsent-ratings.ts";

/** Each load takes this many examples, and starts when no more than these are left. */
const EXAMPLES_AHEAD = 10;
const FRESH = { requestPolicy: "network-only" } as const;

export interface Mark {
  score: number | null;
  comment: string | null;
}

export interface Step {
  item: RatedItemFragment;
  output: RatedItemFragment["outputs"][number];
}

interface LoadedItems {
  items: RatedItemFragment[];
  endCursor: string | null;
  hasNextPage: boolean;
}

const GONE = new Error("This review has been deleted.");

async function readResumeCursor(id: string, reviewer: string): Promise<string> {
  await sendRatings();
  const { data, error } = await client.query(ResumeCursorDocument, { id, reviewer }, FRESH);
  if (isType(data?.node, "Review")) return data.node.resumeCursor;
  throw error ?? GONE;
}

async function loadMore(id: string, reviewer: string, { items, endCursor }: LoadedItems): Promise<LoadedItems> {
  const after = endCursor ?? (await readResumeCursor(id, reviewer));
  const { data, error } = await client.query(RatedItemsDocument, { id, reviewer, first: EXAMPLES_AHEAD, after }, FRESH);
  if (!isType(data?.node, "Review")) throw error ?? GONE;
  return { ...data.node.items.pageInfo, items: [...items, ...nodesOf(data.node.items)] };
}

export function useRating(reviewId: string, reviewer: string) {
  const [loaded, setLoaded] = useState<LoadedItems>({ items: [], endCursor: null, hasNextPage: true });
  const [failure, setFailure] = useState<{ message: string } | null>(null);
  const [marks, setMarks] = useState(new Map<string, Mark>());
  const [undoable, setUndoable] = useState<{ at: number; before: Mark }[]>([]);
  // After a rating it is the next unrated output that is wanted, which may not be loaded yet.
  const [wanted, setWanted] = useState({ from: 0, skipsRated: true });

  const steps = loaded.items.flatMap((item) => item.outputs.map((output): Step => ({ item, output })));
  const markOf = ({ output }: Pick<Step, "output">): Mark =>
    marks.get(output.run.id) ?? { score: output.score, comment: output.comment };
  const found = steps.findIndex(
    (step, index) => index >= wanted.from && !(wanted.skipsRated && markOf(step).score !== null),
  );
  const at = found === -1 ? steps.length : found;
  const current = steps[at];

  const examplesLeft = (loaded.items.at(-1)?.number ?? 0) - (current?.item.number ?? Infinity);
  const needsMore = loaded.hasNextPage && examplesLeft <= EXAMPLES_AHEAD;
  useEffect(() => {
    if (!needsMore) return undefined;
    let isWanted = true;
    async function load() {
      try {
        const more = await loadMore(reviewId, reviewer, loaded);
        if (!isWanted) return;
        setLoaded(more);
        setFailure(null);
      } catch (error) {
        if (isWanted) setFailure({ message: messageOf(error) });
      }
    }
    const timer = setTimeout(() => void load(), failure ? RETRY_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [reviewId, reviewer, loaded, needsMore, failure]);

  function setMark({ output }: Step, mark: Mark) {
    setMarks((earlier) => new Map(earlier).set(output.run.id, mark));
    saveRatings({ reviewId, reviewer, ratings: output.runs.map(({ id }) => ({ runId: id, ...mark })) });
  }
  const goTo = (index: number) =>
    setWanted({ from: Math.max(0, Math.min(index, steps.length - 1)), skipsRated: false });

  return {
    current,
    markOf,
    isFinished: !current && !loaded.hasNextPage,
    failure: failure?.message,
    canUndo: undoable.length > 0,
    /** Moves no further on than the first unrated output, since a gap would end the sample that estimates rest on. */
    move(by: -1 | 1) {
      if (by === -1 || (current && markOf(current).score !== null)) goTo(at + by);
    },
    choose: (output: Step["output"]) => goTo(steps.findIndex((step) => step.output === output)),
    rate(output: Step["output"], score: number) {
      const index = steps.findIndex((step) => step.output === output);
      const step = steps[index];
      if (!step) return;
      setUndoable([...undoable, { at: index, before: markOf(step) }]);
      setMark(step, { ...markOf(step), score });
      setWanted({ from: 0, skipsRated: true });
    },
    /** A comment on an unrated output is saved with its rating. */
    comment(comment: string) {
      if (current) setMark(current, { ...markOf(current), comment });
    },
    undo() {
      const last = undoable.at(-1);
      const step = last && steps[last.at];
      if (!last || !step) return;
      setUndoable(undoable.slice(0, -1));
      setMark(step, { ...markOf(step), score: last.before.score });
      goTo(last.at);
    },
  };
}
