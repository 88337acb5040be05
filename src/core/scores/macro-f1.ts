/** Macro-F1, from each run's label and each example's reference. A failed call has no label, so the dataset is read. */
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { parseJson } from "../../base/json.ts";
import { getOrCreate } from "../../base/maps.ts";
import { pauseIfDue } from "../../base/pause.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { referenceClass } from "../../scorers/builtin/macro-f1.ts";
import { ABSENT, FAILED, OUTSIDE, renumber, shareRight, type Predictions } from "../../stats/class-counts.ts";
import { inSpan } from "../filters/alignment.ts";
import { remember } from "../remember.ts";
import { classAggregate } from "./aggregate.ts";
import type { Aggregation } from "./aggregation.ts";
import { listClasses, predictionsOf } from "./predictions.ts";
import { failedCallScore, type Metric } from "./rules.ts";
import type { ScoredExperiment, Side } from "./sample.ts";
import { scanFailures, scanLabels, scanSeries, spansOf } from "./scans.ts";
import { scoreSeries } from "./series.ts";

/** An example's output may hold much more than its class. */
const OUTPUTS_AT_ONCE = 10_000;

function readReferences(db: Db, { datasetVersionId, exampleCount }: ScoredExperiment, path: string | undefined) {
  return remember(db, `classes:${datasetVersionId}:${path ?? ""}`, exampleCount * 4, async () => {
    const positionsByName = new Map<string, number[][]>();
    for (let from = 0; from < exampleCount; from += OUTPUTS_AT_ONCE) {
      const { rows } = await sql<{ output: string; positions: number[] }>`
        select output, json_agg(position) as positions from version_example, lateral (
          select output::text collate "C" as output from example where id = example_id offset 0
        ) as example
        where version_id = ${datasetVersionId} and ${inSpan({ from, to: from + OUTPUTS_AT_ONCE })}
        group by output order by min(position)`.execute(sharedDb(db).kysely);
      for (const { output, positions } of rows) {
        const name = referenceClass(parseJson(output), path);
        if (name !== undefined) getOrCreate(positionsByName, name, () => []).push(positions);
      }
    }
    const list = listClasses(positionsByName.keys());
    const references = new Int32Array(exampleCount).fill(ABSENT);
    for (const [name, positions] of positionsByName) {
      const number = list.numberOf(name);
      for (const position of positions.flat()) references[position] = number;
    }
    return { list, references };
  });
}

function readPredictions(db: Db, experiment: ScoredExperiment, metric: Metric, path: string | undefined) {
  const { exampleCount, repetitions, revision } = experiment;
  const slotCount = exampleCount * repetitions;
  return remember(db, `predictions:${metric.id}:${revision}`, slotCount * 4, async (): Promise<Predictions> => {
    const { list, references } = await readReferences(db, experiment, path);
    const predicted = new Int32Array(slotCount).fill(OUTSIDE);
    for (const span of spansOf(experiment)) {
      const own = predicted.subarray(span.from * repetitions);
      const scores = await scanSeries(db, experiment, scoreSeries(metric.id), span);
      for (const { label, slots } of await scanLabels(sharedDb(db), experiment, metric, span)) {
        const number = list.numberOf(label);
        for (const slot of slots) own[slot] = number;
        // A model that answers in its own words has as many labels as runs.
        await pauseIfDue();
      }
      (await scanFailures(db, experiment, span)).forEach((hasFailed, slot) => {
        if (hasFailed === 1) own[slot] = FAILED;
        else if (Number.isNaN(scores[slot])) own[slot] = ABSENT;
      });
    }
    return { classes: list.classes, references, predicted, repetitions };
  });
}

function macroF1Over(predictions: Predictions) {
  const shares = new Float64Array(predictions.references.length).map((_, at) => shareRight(predictions, at));
  return classAggregate(shares, [{ weight: 1, predictions }]);
}

/** `path` is the metric's `reference` option. */
export function macroF1Aggregation(metric: Metric, path: string | undefined): Aggregation {
  const countsFailures = failedCallScore(metric) !== null;

  async function readSide(db: Db, { experiment, excusesFailures = !countsFailures, assumesBest }: Side) {
    const stored = await readPredictions(db, experiment, metric, path);
    if (!excusesFailures && !assumesBest) return macroF1Over(stored);
    const predicted = stored.predicted.map((prediction, slot) => {
      const counted = prediction === FAILED && excusesFailures ? ABSENT : prediction;
      if (counted !== ABSENT || !assumesBest) return counted;
      return stored.references[Math.floor(slot / stored.repetitions)] ?? ABSENT;
    });
    return macroF1Over({ ...stored, predicted });
  }

  return {
    readsLabels: true,
    ofExperiment: (db, experiment) =>
      remember(db, `macro-F1:${metric.id}:${experiment.revision}`, 1000, async () => {
        const aggregate = await readSide(db, { experiment });
        const [score, interval] = [aggregate.score(), aggregate.interval()];
        return { score: () => score, interval: () => interval };
      }),
    async ofGroup(db, experiment, _moments, examples) {
      const { list, references } = await readReferences(db, experiment, path);
      const classed = examples
        .toSorted((a, b) => a.position - b.position)
        .map(({ position, runs }) => ({
          reference: references[position] ?? ABSENT,
          runs: runs.filter(({ hasFailed }) => countsFailures || !hasFailed),
        }));
      const held = new Set(classed.map(({ reference }) => reference));
      const classes = list.classes.filter((_, number) => held.has(number));
      // A breakdown resamples each of its groups in turn, which must cost no more than the group's own classes.
      await setImmediate();
      return macroF1Over(renumber(predictionsOf(list, classed), classes));
    },
    ofSide: async (db, side, means) => (await readSide(db, side)).within(means),
  };
}
