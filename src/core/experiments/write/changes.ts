/** What the write path takes. Callers have checked that each position and repetition is in range. */
import type { Usage } from "../../../base/shapes.ts";
import type { MetricDirection } from "../../../base/vocabulary.ts";
import type { Row } from "../../../db/entities/all.ts";

export interface Place {
  position: number;
  repetition: number;
}

export type NewRun = Omit<Row<"run">, "experimentId" | "number" | "epoch">;

export interface NewAnnotation extends Omit<Row<"annotation">, "metricId" | "epoch"> {
  name: string;
  /** Sets the direction of an outside pipeline's metric. */
  direction?: MetricDirection | null;
}

export interface Results {
  experiment: Pick<Row<"experiment">, "id" | "studyId" | "repetitions">;
  /**
   * The job's epoch, for the server's own results. These never conflict: what is stored stays, unless it failed and
   * this one succeeded or is of a later epoch. Without an epoch, the rules for outside pipelines hold.
   */
  epoch?: number;
  runs?: readonly NewRun[];
  /** Of these runs, or of stored ones. */
  annotations?: readonly NewAnnotation[];
  /** Replaces the usage of runs that were recorded before it was known. */
  usages?: readonly (Place & Usage)[];
}
