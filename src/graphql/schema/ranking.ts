import { rankExperiments, type Ranking } from "../../core/studies/leaderboard/rank-experiments.ts";
import type { Placing } from "../../core/studies/leaderboard/take-leaderboard.ts";
import { builder } from "../builder.ts";
import { PlacingRef, StudyVerdictEnum } from "./leaderboard.ts";
import { ExperimentRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";

const RankingEntryRef = builder.objectRef<Placing>("RankingEntry").implement({
  description: "Where one experiment stands.",
  interfaces: [PlacingRef],
  fields: (t) => ({ experiment: t.expose("experiment", { type: ExperimentRef, description: "Who." }) }),
});

const RankingRef = builder.objectRef<Ranking>("Ranking").implement({
  description: "How some experiments stand now, by the rule of a study's leaderboard.",
  fields: (t) => ({
    metricNames: t.exposeStringList("metricNames", { description: "The shared metrics that make the overall score." }),
    notes: t.exposeStringList("notes", { description: "Each metric that is left out, and why." }),
    verdict: t.expose("verdict", { type: StudyVerdictEnum, description: "What it comes to. Rank 1 alone is no win." }),
    winner: t.expose("winner", {
      type: ExperimentRef,
      nullable: true,
      description: "Null unless the verdict is WINNER.",
    }),
    summary: t.exposeString("summary", { description: "The verdict in words, or why there is none." }),
    entries: t.expose("entries", { type: [RankingEntryRef], description: "Those that have any result, best first." }),
  }),
});

builder.queryField("rankExperiments", (t) =>
  t.field({
    type: RankingRef,
    description: "Ranks experiments that ran the same examples, such as outside pipelines. Nothing is stored.",
    args: {
      experimentIds: t.arg.idList({ required: true, description: "From 2 to 20, of one dataset version." }),
      metricNames: t.arg.stringList({
        description:
          "What to rank on. By default, each score from 0 to 1 that has a direction and that all have, with no " +
          "winner while a pipeline lacks one that another has.",
      }),
    },
    complexity: ({ experimentIds }) => ({ ...SCAN_COST, field: SCAN_COST.field * experimentIds.length }),
    resolve: (_, query, ctx) => rankExperiments(ctx, query),
  }),
);
