const KIB = 1024;
export const MIB = 1024 * KIB;

/** Past each of these, Assay refuses quickly and names the limit. */
export const LIMITS = {
  uploadBytes: 1024 * MIB,
  /** A file that is read in one piece: a workbook once unpacked, or JSON that is one object. */
  wholeFileBytes: 128 * MIB,
  /** What the process that converts such a file, or Parquet, may take. */
  converterBytes: 1536 * MIB,
  converterSeconds: 120,
  /** One example, one message of a prompt, or one part of a result. */
  valueBytes: 8 * MIB,
  /** Base64 makes it a third longer, which is `valueBytes`. */
  imageBytes: 6 * MIB,
  /** A full page of them must fit in `readBytes`. */
  descriptionBytes: 128 * KIB,
  /** Any other text or JSON object, such as metadata. */
  fieldBytes: MIB,
  /** What all of a process's reads may hold at once. */
  readBytes: 300 * MIB,
  requestBytes: 32 * MIB,
  /** The bodies over `smallBodyBytes` that a process holds at once. One key leaves room for the largest of another. */
  bodiesBytes: 96 * MIB,
  bodiesBytesPerKey: 64 * MIB,
  smallBodyBytes: 256 * KIB,
  /** The processor time for one score, and as much again for each MiB that is scored. */
  scoringSeconds: 2,
  scoringBytes: 512 * MIB,
  /** The stored outputs that one study or scoring job holds while it scores them. */
  rescoredBytes: 32 * MIB,
  /** The examples that one job of some 32 runs holds at once, and as much again of their images. */
  jobExamplesBytes: 16 * MIB,
  jsonDepth: 64,
  columns: 1000,
  splits: 100,
  examplesPerEdit: 10_000,
  pageSize: 1000,
  runsPerRequest: 1000,
  annotationsPerRequest: 10_000,
  ratingsPerRequest: 10_000,
  commentCharacters: 10_000,
  metricsPerExperiment: 200,
  comparedExperiments: 20,
  trendStudies: 100,
  candidates: 100,
  tolerance: 0.5,
  repetitions: 100,
  filterCharacters: 4000,
  filterCombinations: 10_000,
  breakdownGroups: 1000,
  lineageDepth: 5,
  nameCharacters: 200,
  queryCharacters: 1_000_000,
  /** What one process remembers of automatic persisted queries. */
  persistedQueries: 1000,
  persistedQueryCharacters: 8_000_000,
  queryTokens: 10_000,
  queryDepth: 20,
  queryCost: 500_000,
  /** A row takes about 3.5 kB while its fields resolve. */
  answerRows: 100_000,
  answerFields: 1_000_000,
  operationsPerSocket: 100,
  openReadsPerKey: 256,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes < MIB) return `${bytes / KIB} KiB`;
  return bytes >= 1024 * MIB ? `${bytes / (1024 * MIB)} GiB` : `${bytes / MIB} MiB`;
}
