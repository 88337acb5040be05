import { defineEntity, p } from "@mikro-orm/postgresql";
import type { Interval } from "../../base/shapes.ts";
import { projectId } from "./access.ts";
import { id, json, timestamp } from "./columns.ts";
import { studyId } from "./studies.ts";

export interface LeaderboardEntry {
  rank: number;
  candidateId: number;
  overallScore: number | null;
  confidenceInterval: Interval | null;
  /** Where candidates are unfinished: its score on the examples that they share, which decides the rank. */
  sharedScore: number | null;
  /** How many examples the score rests on, of how many in the dataset version. */
  scoredExampleCount: number;
  exampleCount: number;
  /** This and `averageCost` are means per successful run. */
  averageLatencyMs: number | null;
  averageCost: number | null;
  totalCost: number | null;
  isUnfinished: boolean;
  isTiedWithLeader: boolean;
  isParetoOptimal: boolean;
  reason: string;
}

/** With a probability of at least 1 - `alpha`, the first entry is within `tolerance` of the best. */
export interface TolerancePromise {
  tolerance: number;
  alpha: number;
}

/** How a study's candidates stood when it ended. It never changes: a later ending takes another. */
export const Leaderboard = defineEntity({
  name: "Leaderboard",
  properties: {
    id: id(),
    projectId,
    studyId,
    generatedAt: timestamp(),
    /** The metrics that made the overall score. */
    metricNames: json<string[]>(),
    /** Best first. */
    entries: json<LeaderboardEntry[]>(),
    /** Null unless early stopping with a tolerance dropped a candidate. */
    promise: json<TolerancePromise>().strictNullable(),
    /** Why it gives no verdict. */
    doubt: p.text().strictNullable(),
  },
});
