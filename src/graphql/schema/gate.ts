import type { Finding } from "../../core/gate/checks.ts";
import { gateStudy, type StudyGate } from "../../core/gate/gate-study.ts";
import { gate, GATE_VERDICTS, type Gate } from "../../core/gate/gate.ts";
import { builder, type InputFields } from "../builder.ts";
import { ConfigurationRowRef } from "./candidate-comparison.ts";
import { MetricComparisonRef } from "./metric-comparison.ts";
import { ExperimentRef, StudyRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";

const GateVerdictEnum = builder.enumType("GateVerdict", {
  description: "FAIL: a check failed. CANNOT_TELL: none failed, but one could not be made. PASS: no harm was shown.",
  values: GATE_VERDICTS,
});

const FindingRef = builder.objectRef<Finding>("GateFinding").implement({
  description: "One reason why a gate did not pass.",
  fields: (t) => ({
    kind: t.expose("kind", { type: GateVerdictEnum, description: "FAIL or CANNOT_TELL." }),
    metric: t.exposeString("metric", { nullable: true, description: "Null where it is about no one metric." }),
    message: t.exposeString("message", { description: "What was found, in words." }),
  }),
});

const GateRef = builder.objectRef<Gate>("Gate").implement({
  description: "Whether an experiment is no worse than its baseline, and within its bounds.",
  fields: (t) => ({
    verdict: t.expose("verdict", { type: GateVerdictEnum, description: "That of its worst finding." }),
    experiment: t.expose("experiment", { type: ExperimentRef, description: "The one that is gated." }),
    baseline: t.expose("baseline", {
      type: ExperimentRef,
      nullable: true,
      description: "What it was held to. Null where none was asked for, or none was found.",
    }),
    findings: t.expose("findings", { type: [FindingRef], description: "Empty exactly where it passes." }),
    notes: t.exposeStringList("notes", {
      description: "What else to know: classes that collapsed, the smallest detectable fall, and what it left out.",
    }),
    metrics: t.expose("metrics", {
      type: [MetricComparisonRef],
      description: "compareExperimentMetrics against the baseline. Empty where the two were not compared.",
    }),
    configuration: t.expose("configuration", {
      type: [ConfigurationRowRef],
      description: "The baseline's settings beside its own. Empty without a baseline.",
    }),
  }),
});

const StudyGateRef = builder.objectRef<StudyGate>("StudyGate").implement({
  description: "The gates of a study's candidates.",
  fields: (t) => ({
    verdict: t.expose("verdict", {
      type: GateVerdictEnum,
      description: "The worst of theirs. CANNOT_TELL with none, as before the study starts.",
    }),
    gates: t.expose("gates", { type: [GateRef], description: "One for each candidate but the baseline." }),
  }),
});

const ThresholdInput = builder.inputType("ThresholdInput", {
  description: "A limit on one metric.",
  fields: (t) => ({
    metric: t.string({ required: true, description: "A metric's name, or latency_ms, cost_usd or error_rate." }),
    value: t.float({ required: true, description: "In the metric's own units." }),
  }),
});

const criteria = (t: InputFields) => ({
  baselineId: t.id({ description: "The experiment to compare with." }),
  baselineName: t.string({
    description: "A candidate of the same study, or else the newest completed experiment of this name on the dataset.",
  }),
  baselineMetadata: t.field({
    type: "JSON",
    description:
      'Such as {"branch": "main"}: the newest fit experiment with this metadata that has the same name, dataset ' +
      "and study name.",
  }),
  min: t.field({ type: [ThresholdInput], description: "It fails below these." }),
  max: t.field({ type: [ThresholdInput], description: "It fails above these." }),
  maxDrop: t.field({ type: [ThresholdInput], description: "It fails where it is worse than the baseline by more." }),
});

const GateInput = builder.inputType("GateInput", {
  description: "An experiment, with a baseline given in one way, or bounds, or both.",
  fields: (t) => ({ experimentId: t.id({ required: true, description: "The one to gate." }), ...criteria(t) }),
});

const StudyGateInput = builder.inputType("StudyGateInput", {
  description: "A baseline given in one way, or bounds, or both.",
  fields: criteria,
});

builder.queryField("gate", (t) =>
  t.field({
    type: GateRef,
    description: "Decides whether an experiment is fit to ship. It stores nothing.",
    args: { input: t.arg({ type: GateInput, required: true, description: "What to hold it to." }) },
    complexity: SCAN_COST,
    resolve: (_, { input }, ctx) => gate(ctx, input),
  }),
);

builder.objectField(StudyRef, "gate", (t) =>
  t.field({
    type: StudyGateRef,
    description: "`gate` for each of its candidates.",
    args: { input: t.arg({ type: StudyGateInput, required: true, description: "What to hold them to." }) },
    complexity: SCAN_COST,
    resolve: (study, { input }, ctx) => gateStudy(ctx, study, input),
  }),
);
