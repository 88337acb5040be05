/** The command's side of the calls to a user's own code. It only makes requests, so it needs no inbound port. */
import { sql } from "kysely";
import { z } from "zod";
import { BATCH } from "../../base/own-code.ts";
import { validate } from "../../base/validate.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { requireById } from "../reading.ts";
import { readStudies } from "../studies/read-studies.ts";
import { announceCode, listenForCode, type NewCodeCall } from "./code-calls.ts";

/** A command asks again within `WAIT_MS`, so one that has not for `HOLD` is gone. */
const WAIT_MS = 1000;
const HOLD = sql`interval '5 seconds'`;

export const takeSchema = z.object({
  addresses: z.array(z.string().regex(/^[ -~]+$/)).describe("The `baseUrl` of each piece of code that you can run."),
  held: z.array(z.guid()).describe("The calls that you have taken and not answered. You keep them for 5 seconds."),
});

const ended = { id: z.guid(), latencyMs: z.number().min(0).max(86_400_000) };
export const answerSchema = z.object({
  outcomes: z
    .array(z.union([z.object({ ...ended, json: z.string() }), z.object({ ...ended, error: z.string().min(1) })]))
    .max(BATCH.calls)
    .describe("For each call, the reply as JSON text, or why there is none."),
});

async function findExecutionId(ctx: Context, studyId: string): Promise<number | undefined> {
  requireRole(ctx, "EDITOR");
  const { id } = await requireById(ctx, "Study", readStudies, studyId, "experiment_id");
  const running = ctx.db.kysely.selectFrom("execution").where("studyId", "=", id).where("phase", "<>", "ENDED");
  return (await running.select("id").executeTakeFirst())?.id;
}

async function take(ctx: Context, executionId: number, { addresses, held }: z.output<typeof takeSchema>) {
  const { rows } = await sql<NewCodeCall>`
    with free as (
      select id, created_at, octet_length(request) as bytes from code_call
      where execution_id = ${executionId} and address = any(${addresses}) and outcome is null
        and held_until <= now() and id <> all(${held}::uuid[])
      order by created_at limit ${BATCH.calls} for update skip locked
    ), taken as (
      update code_call set held_until = now() + ${HOLD} where id in (
        select id from (select id, sum(bytes) over (order by created_at, id) - bytes as before from free) as sized
        where before < ${BATCH.characters}
      ) returning id, address, request, created_at
    ) select id, address, request from taken order by created_at`.execute(ctx.db.kysely);
  return rows;
}

/** Renews the hold on `held`, and gives those that nobody waits for any more. */
async function keep(ctx: Context, executionId: number, held: string[]): Promise<string[]> {
  const isWanted = sql`id = any(${held}::uuid[]) and execution_id = ${executionId} and outcome is null`;
  const { rows } = await sql<{ id: string }>`
    with renewed as (
      update code_call set held_until = now() + ${HOLD} where id in (
        select id from code_call where ${isWanted} and held_until < now() + ${HOLD} * 0.9 for update skip locked
      )
    ) select unnest(${held}::uuid[]) as id except select id from code_call where ${isWanted}`.execute(ctx.db.kysely);
  return rows.map(({ id }) => id);
}

/** Where no call is free, it waits a second for one. */
export async function takeCodeCalls(
  ctx: Context,
  studyId: string,
  input: z.input<typeof takeSchema>,
  gone: AbortSignal,
) {
  const executionId = await findExecutionId(ctx, studyId);
  const wanted = validate(takeSchema, input);
  if (executionId === undefined) return { calls: [], withdrawn: wanted.held };

  const offered = Promise.withResolvers<void>();
  const stopListening = listenForCode(ctx, "code-call", executionId, offered.resolve);
  gone.addEventListener("abort", () => offered.resolve());
  const timer = setTimeout(offered.resolve, WAIT_MS);
  try {
    const [calls, withdrawn] = await Promise.all([take(ctx, executionId, wanted), keep(ctx, executionId, wanted.held)]);
    if (calls.length > 0) return { calls, withdrawn };
    await offered.promise;
    return { calls: gone.aborted ? [] : await take(ctx, executionId, wanted), withdrawn };
  } finally {
    stopListening();
    clearTimeout(timer);
  }
}

/** A call keeps its first outcome, so a request may be sent again. An outcome for a withdrawn call is ignored. */
export async function answerCodeCalls(ctx: Context, studyId: string, input: z.input<typeof answerSchema>) {
  const executionId = await findExecutionId(ctx, studyId);
  const { outcomes } = validate(answerSchema, input);
  if (executionId === undefined) return;
  const ids = outcomes.map(({ id }) => id);
  await sql`
    update code_call set outcome = given.outcome
    from unnest(${ids}::uuid[], ${outcomes.map((outcome) => JSON.stringify(outcome))}::text[]) as given(id, outcome)
    where code_call.id = given.id and code_call.id in (
      select id from code_call where id = any(${ids}::uuid[]) and execution_id = ${executionId} and outcome is null
      order by id for update
    )`.execute(ctx.db.kysely);
  announceCode(ctx, "code-outcome", executionId);
}
