import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { startFakeProvider } from "../support/fake-provider.ts";
import { execute } from "../support/postgres.ts";
import { draftStudy } from "../support/studies.ts";
import { quantile, report, startRig } from "./rig.ts";

const PROGRESS = `subscription ($id: ID!) { studyProgress(studyId: $id) {
  status executedCount fraction activeCandidates { name } experiments { executedCount updatedAt experiment { name } }
} }`;
const WATCH_MS = 8000;

/** A bare graphql-ws client: a thousand of the library's would take the CPU from the server. */
async function subscribe(rig, id, onProgress) {
  const socket = new WebSocket(`${rig.url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init" }));
  await once(socket, "message");
  socket.send(JSON.stringify({ type: "subscribe", id: "1", payload: { query: PROGRESS, variables: { id } } }));
  socket.on("message", (message: Buffer) => onProgress(JSON.parse(message.toString()).payload?.data.studyProgress));
  return socket;
}

async function transactionCount(rig) {
  const [row] = await execute(rig.databaseUrl, "select sum(xact_commit)::int as count from pg_stat_database");
  return row.count;
}

async function watch(rig, id, count) {
  const lags = [];
  // The study commits all the time, so the oldest change in an event came just after the previous event's last one.
  function lagRecorder() {
    let previous;
    return (progress) => {
      if (!progress) return;
      if (previous) lags.push(Date.now() - previous);
      previous = Math.max(...progress.experiments.map((each) => Date.parse(each.updatedAt)));
    };
  }
  const sockets = [];
  // A server without keys looks up who opened each connection, and those that arrive together share a lookup.
  while (sockets.length < count) {
    const opening = Array.from({ length: Math.min(count, 100) }, () => subscribe(rig, id, lagRecorder()));
    sockets.push(...(await Promise.all(opening)));
  }
  await sleep(1000);
  lags.length = 0;
  const before = await transactionCount(rig);
  await sleep(WATCH_MS);
  const perSecond = (((await transactionCount(rig)) - before) * 1000) / WATCH_MS;
  report(`Commit to subscriber, p95, ${count.toLocaleString("en-US")} subscribed`, quantile(lags, 0.95), "ms", {
    atMost: 250,
    note: `${Math.round(perSecond)} transactions/s in the database, the study's included`,
  });
  for (const socket of sockets) socket.terminate();
}

export default async function subscribers() {
  await using rig = await startRig();
  await using fake = await startFakeProvider(() => ({ text: "q", delayMs: 150 + Math.random() * 100 }), {
    record: false,
  });
  const { id } = await draftStudy(rig, { fake, examples: 20_000, candidates: [{}, {}] });
  await rig.mutate("startStudy", { id }, "study { id }");
  for (const count of [1, 1000]) await watch(rig, id, count);
}
