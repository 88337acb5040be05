import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GRAPHIQL_TABS } from "../../scripts/graphiql-tabs.ts";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { connectSocket } from "../support/sockets.ts";
import { finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();
const page = readFileSync(new URL("../../docs/graphql.md", import.meta.url), "utf8");

test("every example in docs/graphql.md and GraphiQL's tabs runs", async () => {
  const study = await finishedStudy(assay, { candidates: [{}, {}] });
  const [base, other] = study.experimentIds;
  await (await createExperiment(assay, await createDataset(assay))).record([{ example: 0 }]);
  const documented = [...page.matchAll(/```graphql\n(.*?)```/gs)].map((match) => match[1]);
  expect(documented.length).toBeGreaterThan(3);

  using socket = await connectSocket(assay.url);
  for (const query of [...documented, ...GRAPHIQL_TABS.map((tab) => tab.query)]) {
    const { data, errors } = await socket.send(query, { studyId: study.id, experimentId: base, base, other });
    expect(errors, query).toBeUndefined();
    expect(JSON.stringify(data), query).not.toMatch(/"node":(null|\{\})|^\{"\w+":\{"edges":\[\]/);
  }
});
