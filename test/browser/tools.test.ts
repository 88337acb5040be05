import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { folderWith } from "../support/cli.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

test("a prompt's tools are written in the dialog, and a change to them shows", async () => {
  const user = await visit(assay, "/prompts");
  await user.open("New prompt");
  await user.fill({ Name: "agent", "Message 1": "{{question}}", Tools: "{{offered}}" });
  await user.expectAccessible();
  await user.submit("Create");
  await user.open("New version");
  await user.fill({ Tools: '[{"name": "weather"}]' });
  await user.submit("Create");
  await expect
    .poll(() => user.page.locator("del").allTextContents())
    .toContainEqual(expect.stringContaining("offered"));
});

test("calls show as calls, and only a raster image as an image", async () => {
  const input = { photo: `data:image/png;base64,${PIXEL}`, drawing: `data:image/svg+xml;base64,${btoa("<svg/>")}` };
  const experiment = await createExperiment(assay, await createDataset(assay, [{ input }]));
  const output = { text: "", tool_calls: [{ name: "weather", arguments: { city: "Oslo" } }] };
  const [runId] = await experiment.record([{ output }]);
  const user = await visit(assay, `/experiments/${experiment.id}?run=${runId}`);
  await user.dialog.getByText('weather(city: "Oslo")').waitFor();
  const widths = () =>
    user.dialog.locator("img").evaluateAll((images: any) => images.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual([1]);
  await user.expectAccessible();
});

test("an image is chosen for an example's field", async () => {
  const dataset = await createDataset(assay, [{ input: { question: "what is it", photo: "" } }]);
  const user = await visit(assay, `/datasets/${dataset.id}/examples`);
  await user.page.getByText("what is it").click();
  await user.click("Edit");
  const file = { name: "pixel.png", mimeType: "image/png", buffer: Buffer.from(PIXEL, "base64") };
  await user.dialog.locator("input[type=file]").setInputFiles(file);
  expect(await user.dialog.locator("img").getAttribute("src")).toBe(`data:image/png;base64,${PIXEL}`);
  await user.submit("Keep this edit");
  await user.expectText("1 unsaved edit");
});

test("a file's images are uploaded from their folder", async () => {
  const folder = await folderWith({
    "pets.csv": "photo,answer\nphotos/a.png,cat\n",
    "photos/a.png": Buffer.from(PIXEL, "base64"),
  });
  const user = await visit(assay, "/datasets");
  await user.open("Upload dataset");
  await user.dialog.locator("input[type=file]").setInputFiles(`${folder}/pets.csv`);
  await user.dialog.locator("input[webkitdirectory]").setInputFiles(`${folder}/photos`);
  await user.dialog.getByText("1 image").waitFor();
  await user.submit("Upload");
  const picture = user.page.locator("td img");
  expect(await picture.getAttribute("src")).toMatch(/^\/api\/v1\/images\//);
  await expect.poll(() => picture.evaluate((image: any) => image.naturalWidth)).toBe(1);
});
