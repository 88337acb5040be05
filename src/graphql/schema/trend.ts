import { readStudies } from "../../core/studies/read-studies.ts";
import { DEFAULT_TREND_LENGTH, readTrend, type TrendLine, type TrendPoint } from "../../core/studies/trend.ts";
import { builder } from "../builder.ts";
import { eachOf } from "../loaders.ts";
import { ExperimentRef, StudyRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { CAVEAT, IntervalRef, NO_INTERVAL } from "./shared-types.ts";

const TrendPointRef = builder.objectRef<TrendPoint>("TrendPoint").implement({
  description: "One candidate's score in one run of a study.",
  fields: (t) => ({
    study: t.field({
      type: StudyRef,
      description: "That run of the study.",
      resolve: (point, _, ctx) => ctx.follow(readStudies, point.studyId),
    }),
    experiment: t.expose("experiment", { type: ExperimentRef, description: "The candidate's experiment in it." }),
    score: t.exposeFloat("score", { nullable: true, description: "Null with no score, or with too many missing." }),
    scoreInterval: t.expose("scoreInterval", {
      type: IntervalRef,
      nullable: true,
      description: `Of score. ${NO_INTERVAL}`,
    }),
    caveat: t.exposeString("caveat", { nullable: true, description: CAVEAT }),
    breakReason: t.exposeString("breakReason", {
      nullable: true,
      description:
        "Why no line may join it to the point before: another dataset version, other examples or a changed metric. " +
        "Null where the two measure the same thing, and on the first point.",
    }),
  }),
});

const TrendLineRef = builder.objectRef<TrendLine>("TrendLine").implement({
  description: "The candidates of one name, over the runs of a study.",
  fields: (t) => ({
    candidateName: t.exposeString("candidateName", { description: "The name that they share." }),
    points: t.expose("points", { type: [TrendPointRef], description: "Oldest first." }),
  }),
});

const readTrends = eachOf(readTrend);

builder.objectField(StudyRef, "trend", (t) =>
  t.field({
    type: [TrendLineRef],
    description:
      "Its scores and those of the earlier studies with its name and dataset, leaving out any that is running. " +
      "Empty until it starts.",
    args: {
      metricName: t.arg.string({ description: "Which score. By default, the leaderboard's overall score." }),
      studyCount: t.arg.int({ description: `How many studies: ${DEFAULT_TREND_LENGTH} by default, 100 at most.` }),
    },
    complexity: SCAN_COST,
    resolve: (study, query, ctx) => ctx.load(readTrends, study, query),
  }),
);
