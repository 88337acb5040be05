import type { MigrationObject } from "@mikro-orm/postgresql";
import Initial from "./0001-initial.ts";
import DefaultProject from "./0002-default-project.ts";
import JsonFunctions from "./0003-json-functions.ts";
import StartDefaults from "./0004-start-defaults.ts";
import ScoringJobs from "./0005-scoring-jobs.ts";
import RestoredVersion from "./0006-restored-version.ts";
import FailureTotals from "./0007-failure-totals.ts";
import Runtimes from "./0008-runtimes.ts";
import MacroF1 from "./0009-macro-f1.ts";
import HeldMoney from "./0010-held-money.ts";
import KeptDatasets from "./0011-kept-datasets.ts";
import Reviews from "./0012-reviews.ts";
import EditedVersions from "./0013-edited-versions.ts";
import PromptTools from "./0014-prompt-tools.ts";
import CodeCalls from "./0015-code-calls.ts";
import MetricConditions from "./0016-metric-conditions.ts";
import Images from "./0017-images.ts";
import AnnounceEdits from "./0018-announce-edits.ts";
import ExampleHashes from "./0019-example-hashes.ts";
import NumberBlocks from "./0020-number-blocks.ts";
import NumberPatches from "./0021-number-patches.ts";
import VersionOrigins from "./0022-version-origins.ts";
import WorkerEndpoints from "./0023-worker-endpoints.ts";
import DrawKeys from "./0024-draw-keys.ts";
import LastingEdits from "./0025-lasting-edits.ts";

/** In order. A released migration never changes. */
export const MIGRATIONS: MigrationObject[] = [
  { name: "0001-initial", class: Initial },
  { name: "0002-default-project", class: DefaultProject },
  { name: "0003-json-functions", class: JsonFunctions },
  { name: "0004-start-defaults", class: StartDefaults },
  { name: "0005-scoring-jobs", class: ScoringJobs },
  { name: "0006-restored-version", class: RestoredVersion },
  { name: "0007-failure-totals", class: FailureTotals },
  { name: "0008-runtimes", class: Runtimes },
  { name: "0009-macro-f1", class: MacroF1 },
  { name: "0010-held-money", class: HeldMoney },
  { name: "0011-kept-datasets", class: KeptDatasets },
  { name: "0012-reviews", class: Reviews },
  { name: "0013-edited-versions", class: EditedVersions },
  { name: "0014-prompt-tools", class: PromptTools },
  { name: "0015-code-calls", class: CodeCalls },
  { name: "0016-metric-conditions", class: MetricConditions },
  { name: "0017-images", class: Images },
  { name: "0018-announce-edits", class: AnnounceEdits },
  { name: "0019-example-hashes", class: ExampleHashes },
  { name: "0020-number-blocks", class: NumberBlocks },
  { name: "0021-number-patches", class: NumberPatches },
  { name: "0022-version-origins", class: VersionOrigins },
  { name: "0023-worker-endpoints", class: WorkerEndpoints },
  { name: "0024-draw-keys", class: DrawKeys },
  { name: "0025-lasting-edits", class: LastingEdits },
];
