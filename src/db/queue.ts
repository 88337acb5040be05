/** The job queue. A job only says where to look for work: what is left to do is derived from the stored results. */
import { sql } from "kysely";
import { fromKysely, PgBoss, type JobAttempt } from "pg-boss";
import { log } from "../base/log.ts";
import type { Database, Db } from "./connection.ts";

/** A few of an execution's examples, for all of its experiments. */
export interface QueuedSlice {
  executionId: number;
  epoch: number;
  /** Where it starts in the execution's order of examples. */
  place: number;
  positions: number[];
  /** The most runs that it can hold. */
  size: number;
}

export type Job = JobAttempt & QueuedSlice;

export interface JobCounts {
  queued: number;
  active: number;
}

const SCHEMA = "assay_queue";
const QUEUE = "slices";
const JOBS = sql.table(`${SCHEMA}.job`);
const DAY_SECONDS = 24 * 60 * 60;

const QUEUE_OPTIONS = {
  // The least that pg-boss allows. It is how long a killed worker's jobs wait.
  heartbeatSeconds: 10,
  // A throttled slice may take hours, and its heartbeat already shows that it is alive.
  expireInSeconds: DAY_SECONDS,
  // A job that is handed back counts as retried, so the retries must never run out.
  retryLimit: 1_000_000,
  retryDelay: 0,
};

const attemptsOf = (jobs: readonly Job[]): JobAttempt[] => jobs.map(({ id, retryCount }) => ({ id, retryCount }));
const inTransaction = (tx: Db) => ({ db: fromKysely(tx.kysely.withoutPlugins()) });

export async function openQueue(database: Database) {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => database.pool.query(text, values) },
    schema: SCHEMA,
    schedule: false,
    supervise: false,
    registerInstance: false,
    monitorIntervalSeconds: 1,
    openTelemetry: { enabled: false },
  });
  boss.on("error", (err) => log.warn({ err }, "The job queue's upkeep failed, and will be tried again"));
  await boss.start();
  await boss.createQueue(QUEUE, QUEUE_OPTIONS);

  return {
    async add(tx: Db, slices: readonly QueuedSlice[]): Promise<void> {
      // Earlier places go first, so a study that has just begun is never behind a long one's backlog.
      const jobs = slices.map((data) => ({ data, priority: -data.place, group: { id: String(data.executionId) } }));
      if (jobs.length > 0) await boss.insert(QUEUE, jobs, inTransaction(tx));
    },

    async take(count: number, exceptExecutionIds: readonly number[]): Promise<Job[]> {
      const jobs = await boss.fetch<QueuedSlice>(QUEUE, {
        batchSize: count,
        ignoreGroups: exceptExecutionIds.map(String),
      });
      return jobs.map(({ id, retryCount, data }) => ({ ...data, id, retryCount })).sort((a, b) => a.place - b.place);
    },

    /** Renews the claims, and gives the jobs that have been deleted or given to another worker. */
    async renew(jobs: readonly Job[]): Promise<Job[]> {
      if (jobs.length === 0) return [];
      const renewed = new Set((await boss.touch(QUEUE, attemptsOf(jobs))).settled);
      return jobs.filter((job) => !renewed.has(job.id));
    },

    /** This and `handBack` leave alone a job that is now another worker's. */
    async finish(tx: Db, jobs: readonly Job[]): Promise<void> {
      if (jobs.length > 0) await boss.deleteJob(QUEUE, attemptsOf(jobs), inTransaction(tx));
    },

    async handBack(job: Job): Promise<void> {
      await boss.fail(QUEUE, attemptsOf([job]));
    },

    /** Queues again the jobs whose workers have gone silent. */
    recover: () => boss.supervise(QUEUE),

    close: () => boss.stop({ graceful: false }),
  };
}

export type Queue = Awaited<ReturnType<typeof openQueue>>;

/** Counts the jobs of one execution, or of all. */
export async function countJobs(db: Db, executionId?: number): Promise<JobCounts> {
  const isWanted = executionId === undefined ? sql`true` : sql`group_id = ${String(executionId)}`;
  const { rows } = await sql<JobCounts>`
    select count(*) filter (where state < 'active') as queued, count(*) filter (where state = 'active') as active
    from ${JOBS} where name = ${QUEUE} and ${isWanted}`.execute(db.kysely);
  return rows[0] ?? { queued: 0, active: 0 };
}

export async function deleteJobs(tx: Db, executionId: number, which: "queued" | "all"): Promise<void> {
  await sql`
    delete from ${JOBS} where name = ${QUEUE} and group_id = ${String(executionId)}
    and ${which === "queued" ? sql`state < 'active'` : sql`true`}`.execute(tx.kysely);
}
