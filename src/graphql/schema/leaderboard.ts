import {
  readLatestLeaderboards,
  readLeaderboards,
  type Leaderboard,
} from "../../core/studies/leaderboard/read-leaderboards.ts";
import { STUDY_VERDICTS, verdictOf } from "../../core/studies/leaderboard/verdict.ts";
import { readCandidates, readStudies, readStudyCandidates } from "../../core/studies/read-studies.ts";
import type { LeaderboardEntry } from "../../db/entities/leaderboards.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { defineNode } from "./node.ts";
import { CandidateRef, StudyRef } from "./refs.ts";
import { IntervalRef, NO_INTERVAL } from "./shared-types.ts";

export const PlacingRef = builder.interfaceRef<Omit<LeaderboardEntry, "candidateId">>("Placing").implement({
  description: "A place on a leaderboard or in a ranking.",
  fields: (t) => ({
    rank: t.exposeInt("rank", {
      description:
        "From 1. Equal scores share one; those stopped early come after the rest, and those with no score last.",
    }),
    overallScore: t.exposeFloat("overallScore", {
      nullable: true,
      description:
        "The weighted mean of its scores on the shared metrics, where 1 is best and a failed run is 0. Null where " +
        "one of them has no score, as when over 5% are missing.",
    }),
    confidenceInterval: t.expose("confidenceInterval", {
      type: IntervalRef,
      nullable: true,
      description: `Of overallScore. ${NO_INTERVAL}`,
    }),
    sharedScore: t.exposeFloat("sharedScore", {
      nullable: true,
      description: "The same on the examples that unfinished candidates share, which then ranks it. Null otherwise.",
    }),
    isUnfinished: t.exposeBoolean("isUnfinished", { description: "Whether a cap, a cancel or a halt ended it." }),
    scoredExampleCount: t.exposeInt("scoredExampleCount", { description: "How many examples overallScore rests on." }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many the dataset version has." }),
    averageLatencyMs: t.exposeFloat("averageLatencyMs", {
      nullable: true,
      description: "The mean per successful run. Null with none.",
    }),
    averageCost: t.exposeFloat("averageCost", {
      nullable: true,
      description: "US dollars per successful run. Null where any run's is unknown.",
    }),
    totalCost: t.exposeFloat("totalCost", {
      nullable: true,
      description: "US dollars for its own calls, without judging. Null where any run's is unknown.",
    }),
    isTiedWithLeader: t.exposeBoolean("isTiedWithLeader", {
      description:
        "Its gap to the leader is not significant, after Holm's correction over all pairs. True for the leader. " +
        "False for one that was stopped early, whose gap is not tested.",
    }),
    isParetoOptimal: t.exposeBoolean("isParetoOptimal", {
      description:
        "No other is at least as good on rank, cost and latency, and better on one. Only a significant difference " +
        "of a tenth or more in cost or latency counts.",
    }),
    reason: t.exposeString("reason", { description: "Why it stands there, in plain words." }),
  }),
});

const EntryRef = builder.objectRef<LeaderboardEntry>("LeaderboardEntry").implement({
  description: "Where one candidate stands.",
  interfaces: [PlacingRef],
  fields: (t) => ({
    candidate: t.field({
      type: CandidateRef,
      description: "Who.",
      resolve: (entry, _, ctx) => ctx.follow(readCandidates, entry.candidateId),
    }),
  }),
});

export const StudyVerdictEnum = builder.enumType("StudyVerdict", {
  description:
    "WINNER: one candidate beat all the others. TIE: some are too close to the leader to call. " +
    "WITHIN_TOLERANCE: early stopping picked the first entry as within its tolerance of the best. CANNOT_TELL: a " +
    "candidate is unfinished, too many scores are missing, or every call failed.",
  values: STUDY_VERDICTS,
});

async function loadVerdict(leaderboard: Leaderboard, ctx: GraphQLContext) {
  return verdictOf(leaderboard, await ctx.load(readStudyCandidates, leaderboard.studyId));
}

const LeaderboardRef = builder.objectRef<Leaderboard>("Leaderboard");

defineNode(LeaderboardRef, {
  description: "How a study's candidates stood when it ended. It never changes, and it is advice: it deploys nothing.",
  read: readLeaderboards,
  fields: (t) => ({
    study: t.field({
      type: StudyRef,
      description: "Whose candidates.",
      resolve: (leaderboard, _, ctx) => ctx.follow(readStudies, leaderboard.studyId),
    }),
    generatedAt: t.expose("generatedAt", { type: "DateTime", description: "When it was taken." }),
    metricNames: t.exposeStringList("metricNames", { description: "The shared metrics that make the overall score." }),
    verdict: t.field({
      type: StudyVerdictEnum,
      description: "What it comes to. Rank 1 alone is no win.",
      resolve: async (leaderboard, _, ctx) => (await loadVerdict(leaderboard, ctx)).verdict,
    }),
    winner: t.field({
      type: CandidateRef,
      nullable: true,
      description: "Null unless the verdict is WINNER.",
      resolve: async (leaderboard, _, ctx) => (await loadVerdict(leaderboard, ctx)).winner,
    }),
    summary: t.string({
      description: "The verdict in words, or why there is none.",
      resolve: async (leaderboard, _, ctx) => (await loadVerdict(leaderboard, ctx)).summary,
    }),
    entries: t.expose("entries", {
      type: [EntryRef],
      description: "The candidates that have any result, best first.",
    }),
  }),
});

builder.objectField(StudyRef, "leaderboard", (t) =>
  t.field({
    type: LeaderboardRef,
    nullable: true,
    description: "The newest snapshot. Null until the study first ends.",
    resolve: (study, _, ctx) => ctx.load(readLatestLeaderboards, study.id),
  }),
);
