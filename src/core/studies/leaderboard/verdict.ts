import { formatValue } from "../../../base/numbers.ts";
import type { LeaderboardEntry } from "../../../db/entities/leaderboards.ts";
import type { Candidate } from "../read-studies.ts";
import { describePick } from "./promise.ts";
import type { Leaderboard } from "./read-leaderboards.ts";

export const STUDY_VERDICTS = ["WINNER", "TIE", "WITHIN_TOLERANCE", "CANNOT_TELL"] as const;

export interface RankingVerdict<Winner> {
  verdict: (typeof STUDY_VERDICTS)[number];
  winner: Winner | null;
  summary: string;
}

interface Placed extends Pick<Leaderboard, "doubt" | "promise"> {
  entries: readonly Pick<LeaderboardEntry, "overallScore" | "isTiedWithLeader">[];
}

/** What a leaderboard comes to. `candidates` are its study's. */
export function verdictOf(leaderboard: Leaderboard, candidates: readonly Candidate[]): RankingVerdict<Candidate> {
  const leader = candidates.find(({ id }) => id === leaderboard.entries[0]?.candidateId);
  return verdictOn(leaderboard, leader);
}

/** `leader` is whom the first entry stands for. */
export function verdictOn<Leader extends { name: string }>(
  { entries, doubt, promise }: Placed,
  leader: Leader | undefined,
): RankingVerdict<Leader> {
  const [first, ...others] = entries;
  if (doubt !== null || !first || !leader) return { verdict: "CANNOT_TELL", winner: null, summary: doubt ?? "" };
  if (promise) {
    const summary = `${describePick(leader.name, promise)} That is no claim of a significant difference.`;
    return { verdict: "WITHIN_TOLERANCE", winner: null, summary };
  }
  const score = formatValue(first.overallScore);
  const tiedCount = others.filter((entry) => entry.isTiedWithLeader).length;
  if (tiedCount === 0) {
    const summary = `"${leader.name}" ${others.length === 0 ? "scored" : "leads with"} ${score}.`;
    return { verdict: "WINNER", winner: leader, summary };
  }
  const rivals = tiedCount === 1 ? "1 other candidate is" : `${tiedCount} other candidates are`;
  return {
    verdict: "TIE",
    winner: null,
    summary: `"${leader.name}" scored ${score}, and ${rivals} too close to call.`,
  };
}
