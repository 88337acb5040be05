import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { withNewKey } from "../support/keys.ts";
import { activePrompt } from "../support/studies.ts";

const assay = await assayForFile();
const CHANGES = "subscription { changes { isEdit ids } }";

test("tells of edits, and of whose results changed, only to those who can see them", async () => {
  const [homeId, otherId] = await Promise.all(
    ["home", "other"].map(async (name) => (await assay.mutate("createProject", { name }, "project { id }")).id),
  );
  const [owner, stranger] = [
    await withNewKey(assay, "EDITOR", homeId, "a"),
    await withNewKey(assay, "EDITOR", otherId, "b"),
  ];
  const dataset = await createDataset(owner);
  const theirs = await createExperiment(stranger, await createDataset(stranger));
  const experiment = await createExperiment(owner, dataset);
  await using own = owner.subscribe(CHANGES);
  await using other = stranger.subscribe(CHANGES);
  await expect.poll(() => [own.events[0]?.isEdit, other.events[0]?.isEdit]).toEqual([true, true]);

  await experiment.record([{ example: 0 }]);
  await expect.poll(() => own.events.at(-1).ids.toSorted()).toEqual([dataset.id, experiment.id].toSorted());
  await activePrompt(owner);
  await expect.poll(() => own.events.at(-1).isEdit).toBe(true);

  await theirs.record([{ example: 0 }]);
  await expect.poll(() => other.events.at(-1).ids).toContain(theirs.id);
  expect(other.events).toHaveLength(2);
});
