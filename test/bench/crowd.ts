/** Many clients paging at once, each from a place of its own. */
import { parseId } from "../../src/base/ids.ts";
import { toCursor } from "../../src/core/paging.ts";
import { elapsedMs, quantile, report } from "./rig.ts";

const CLIENTS = 32;

async function pageFor(ms, cursors, nextCursor) {
  const times = [];
  const end = performance.now() + ms;
  async function page(after) {
    while (performance.now() < end) times.push(await elapsedMs(async () => (after = await nextCursor(after))));
  }
  const totalMs = await elapsedMs(() => Promise.all(cursors.map(page)));
  return { perSecond: (times.length * 1000) / totalMs, p99: quantile(times, 0.99) };
}

/** `call(name, variables)` runs one of `operations.graphql`. */
export async function timeCrowd(call, dataset, experimentId) {
  const keyOf = (id) => parseId(id).key[0];
  const lists = {
    RunsPage: { order: `runs ${keyOf(experimentId)}`, pageIn: (data) => data.node.runs },
    ComparedPage: { order: `comparisons of ${keyOf(dataset.versionId)}`, pageIn: (data) => data.compareExperiments },
  };
  for (const [name, { order, pageIn }] of Object.entries(lists)) {
    const spacing = Math.floor(dataset.exampleIds.length / CLIENTS);
    const cursors = Array.from({ length: CLIENTS }, (_, client) => toCursor(order, client * spacing));
    const nextCursor = async (after) => pageIn((await call(name, { after })).data).pageInfo.endCursor;
    await pageFor(1500, cursors, nextCursor);
    const { perSecond, p99 } = await pageFor(4000, cursors, nextCursor);
    report(`${name}, ${CLIENTS} clients at once`, perSecond, "pages/s");
    report("  p99", p99, "ms", { atMost: 250 });
  }
}
