import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readStudyFile } from "../../src/sdk/study-file/read.ts";
import { assayForFile } from "../support/assay.ts";
import { folderWith, runAssay } from "../support/cli.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { rowsWith } from "../support/postgres.ts";
import { runsOf } from "../support/running.ts";

const assay = await assayForFile();
const PNG = Buffer.from("89504e470d0a1a0a", "hex");

const command = (...args) => runAssay(args, { env: { ASSAY_URL: assay.url } });
const storedCount = async (image) => (await rowsWith(assay.databaseUrl, image.toString("hex"))).image ?? 0;

async function studyWith(photos, model: unknown = "mock/echo", image = PNG) {
  const dataset = { file: "data/pets.csv", input: "photo", output: "answer" };
  const folder = await folderWith({
    "study.json": JSON.stringify({
      dataset,
      prompts: { ask: "Which? {{photo}}" },
      models: [model],
      metrics: ["contains"],
    }),
    "data/pets.csv": `photo,answer\n${photos.map((photo) => `${photo},cat\n`).join("")}`,
    "data/photos/my cat.jpg": image,
    "look.mjs": "export const run = ({ input, messages }) => [input.photo, messages[0].content[1].image_url.url];",
    "data/text.png": "<svg/>",
    "private.png": PNG,
  });
  return join(folder, "study.json");
}

test("a file beside the dataset reaches the model as an image of its real type", async () => {
  await using fake = await startFakeProvider();
  const file = await studyWith(["photos/my cat.jpg"], { model: "m", baseUrl: fake.url });
  const { code, stderr } = await command("run", file);
  expect(code, stderr).toBe(0);
  expect(fake.requests[0].body.messages[0].content).toEqual([
    { type: "text", text: "Which? " },
    { type: "image_url", image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` } },
  ]);
});

test("own code gets a data URL, and only the plan stores no image", async () => {
  const image = Buffer.concat([PNG, Buffer.from("own code")]);
  const file = await studyWith(["photos/my cat.jpg"], { file: "look.mjs" }, image);
  expect([(await command("run", file, "--plan")).code, await storedCount(image)]).toEqual([0, 0]);
  const { candidates } = JSON.parse((await command("run", file, "--json")).stdout);
  const url = `data:image/png;base64,${image.toString("base64")}`;
  expect(await runsOf(assay, { id: candidates[0].experimentId })).toMatchObject([{ output: [url, url] }]);
});

test("`assay dataset upload` takes the files too", async () => {
  const image = Buffer.concat([PNG, Buffer.from("uploaded")]);
  const folder = dirname(await studyWith(["photos/my cat.jpg", "./photos/my cat.jpg"], undefined, image));
  const { code, stderr } = await command("dataset", "upload", join(folder, "data/pets.csv"));
  expect([code, await storedCount(image)], stderr).toEqual([0, 1]);
});

test.each([
  ["gone.png", /Line 3 names the image gone.png/],
  ["../private.png", /there is no such file/],
  ["text.png", /is no PNG/],
])("%s is refused before any image is sent", async (photo, message) => {
  const image = Buffer.concat([PNG, Buffer.from("refused")]);
  const { stderr } = await command("run", await studyWith(["photos/my cat.jpg", photo], undefined, image));
  expect([stderr, await storedCount(image)]).toEqual([expect.stringMatching(message), 0]);
});

test.each(["a.png", "../private.png", "https://example.com/a.png"])(
  "%s alone stays text, with a warning",
  async (name) => {
    const file = await studyWith([name]);
    expect((await readStudyFile(file)).spec.dataset).not.toHaveProperty("images");
    const { code, stderr } = await command("run", file, "--plan");
    expect([code, stderr]).toEqual([0, expect.stringContaining(`Line 2 names ${name}, which a model gets as text`)]);
  },
);
