/**
 * Only the write path in `core/experiments/write` changes these tables.
 *
 * Each sort index is partial, under a predicate that only the queries meant for it state. Otherwise the planner, which
 * takes a new experiment for one row, uses it for lookups by key, and writes turn quadratic.
 */
import { ExperimentProgress } from "./experiments.ts";
import { defineEntity, p } from "@mikro-orm/postgresql";
import type { Json, JsonObject } from "../../base/json.ts";
import { ANNOTATOR_KINDS } from "../../base/vocabulary.ts";
import { double, json, usageColumns } from "./columns.ts";

const resultColumns = () => ({
  /** The example's place in the experiment's dataset version. */
  position: p.integer().primary(),
  repetition: p.integer().primary(),
  /** That of the job that wrote it; null where it came from outside. */
  epoch: p.integer().strictNullable(),
  startTime: p.datetime(),
  endTime: p.datetime(),
  ...usageColumns(),
  /** A hash of all that decides the result, where a later study may reuse it. */
  reuseKey: p.uuid().strictNullable(),
  error: p.text().strictNullable(),
});

export const Run = defineEntity({
  name: "Run",
  properties: {
    experimentId: p.integer().primary(),
    latencyMs: double(),
    ...resultColumns(),
    /** From 1, in commit order. A replaced run takes a new one. */
    number: p.integer(),
    exampleId: p.integer(),
    /** With the same repetition, these name the run whose output was reused. */
    sourceExperimentId: p.integer().strictNullable(),
    sourcePosition: p.integer().strictNullable(),
    finishReason: p.text().strictNullable(),
    /** The model that the provider's reply names. */
    answeredModel: p.text().strictNullable(),
    traceId: p.text().strictNullable(),
    output: json<Json>().strictNullable(),
  },
  indexes: [
    { name: "run_by_number", properties: ["experimentId", "number"], where: "number > 0" },
    {
      name: "run_by_latency",
      properties: ["experimentId", "latencyMs", "position", "repetition"],
      where: "latency_ms >= 0",
    },
    {
      name: "run_in_trouble",
      properties: ["experimentId", "position"],
      where: "error is not null or finish_reason <> 'stop'",
    },
    {
      name: "run_by_answered_model",
      properties: ["experimentId", "answeredModel"],
      where: "answered_model <> ''::text",
    },
    { name: "run_by_trace", properties: ["traceId"], where: "trace_id is not null" },
    { name: "run_by_reuse_key", properties: ["reuseKey"], where: "reuse_key is not null" },
  ],
});

export const Annotation = defineEntity({
  name: "Annotation",
  properties: {
    metricId: p.integer().primary(),
    score: double().strictNullable(),
    ...resultColumns(),
    annotatorKind: p.enum(ANNOTATOR_KINDS),
    label: p.text().strictNullable(),
    explanation: p.text().strictNullable(),
    metadata: json<JsonObject>().strictNullable(),
  },
  indexes: [
    {
      name: "annotation_by_score",
      properties: ["metricId", "score", "position", "repetition"],
      where: "score > '-Infinity'::double precision",
    },
    { name: "annotation_in_trouble", properties: ["metricId", "position"], where: "error is not null" },
    { name: "annotation_by_reuse_key", properties: ["reuseKey"], where: "reuse_key is not null" },
  ],
});

/** How often a metric gave a label. It is a table because a metric may have as many labels as runs. */
export const MetricLabel = defineEntity({
  name: "MetricLabel",
  properties: {
    metricId: p.integer().primary(),
    labelHash: p.uuid().primary(),
    label: p.text(),
    count: p.integer(),
    /** The sum, over examples, of this label's share of the example's labels. */
    weight: double(),
  },
  indexes: [{ name: "metric_label_by_weight", properties: ["metricId", "weight"], where: "count > 0" }],
});

/** A copy of the numbers in the rows above, packed so that all of an experiment's are quick to read: see `scores/series.ts`. */
export const NumberBlock = defineEntity({
  name: "NumberBlock",
  properties: {
    experimentId: p.integer().primary(),
    series: p.text().primary(),
    block: p.integer().primary(),
    /** Big-endian doubles. A block that is not stored has no value. */
    numbers: p.blob().$type<Buffer>(),
  },
});

/** The changes to a series that one write made, until they are packed into its blocks. */
export const NumberPatch = defineEntity({
  name: "NumberPatch",
  properties: {
    experimentId: () =>
      p.manyToOne(ExperimentProgress).primary().mapToPk().fieldName("experiment_id").deleteRule("cascade"),
    series: p.text().primary(),
    /** Rises with each patch. */
    number: p.integer().primary(),
    /** Big-endian: a slot as four bytes, then its value as a double, and so on. */
    entries: p.blob().$type<Buffer>(),
  },
});
