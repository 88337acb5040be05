import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { reviewOf, scoredRuns } from "../support/reviews.ts";
import { finishedStudy } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile();

const OFFLINE = { tolerated: /ERR_INTERNET_DISCONNECTED|ERR_FAILED/ };
const ratingCountOf = async (review) => (await review.read("progress { ratingCount }")).progress.ratingCount;

async function startRating(review, name, options?) {
  const user = await visit(assay, `/reviews/${review.id}/rate`, options);
  const { keyboard } = user.page;
  await user.expectText("Your name");
  await keyboard.type(name);
  await keyboard.press("Enter");
  await user.expectText("Example 1 of");
  return { ...user, keyboard, marked: user.page.locator("[role=group][aria-current=true]") };
}

test("a reviewer rates 20 examples by keyboard alone, and the verdict follows", async () => {
  const review = await reviewOf(assay, { terse: scoredRuns(30, (at) => at > 2), wordy: scoredRuns(30, () => 0) });
  const watcher = await visit(assay, `/reviews/${review.id}`);
  await watcher.expectText("rate 20 more");
  const { keyboard, marked, expectText, expectAccessible, page } = await startRating(review, "Ann");
  await expectAccessible();
  expect(await page.locator("main").innerText()).not.toContain("exact_match");

  await keyboard.press("p");
  await expect.poll(() => ratingCountOf(review)).toBe(1);
  await keyboard.press("u");
  await expect.poll(() => ratingCountOf(review)).toBe(0);
  await keyboard.press("c");
  await keyboard.type("puzzling");
  await keyboard.press("Enter");
  for (let number = 1; number <= 20; number++) {
    await expectText(`Example ${number} of 30`);
    for (const label of ["Output 1", "Output 2"]) {
      const text = await marked.filter({ hasText: label }).innerText();
      await keyboard.press(text.includes("wordy") ? "p" : "f");
    }
  }

  await watcher.expectText("exact_match and people pick different winners");
  await watcher.expectText("20 of 30 examples rated");
  expect((await watcher.cells("Corrected scores")).map((row) => row[0])).toEqual(["wordy", "terse"]);
  await watcher.expectAccessible();
  const exported = await (await assay.request(`/api/v1/reviews/${review.id}/export`)).text();
  expect(exported.match(/"comment":"puzzling"/g)).toHaveLength(1);

  await watcher.open("Save as dataset");
  await watcher.submit("Save");
  await watcher.expectText("Ratings of review");
});

test("no rating is lost with the connection, or with the page", async () => {
  const review = await reviewOf(assay, { a: scoredRuns(5, () => 1) }, { scale: "FIVE_STEPS" });
  const { keyboard, expectText, page } = await startRating(review, "Bo", OFFLINE);
  await page.context().setOffline(true);
  await keyboard.press("5");
  await keyboard.press("2");
  await expectText("2 ratings kept in this browser");
  await page.context().setOffline(false);
  await expectText("All saved");
  expect(await ratingCountOf(review)).toBe(2);

  await page.route("/graphql", (route) => route.abort());
  await keyboard.press("3");
  await expectText("1 rating kept in this browser");
  await page.goto("/healthz");
  await page.unrouteAll();
  expect(await ratingCountOf(review)).toBe(2);
  await page.goBack();
  await expectText("Example 4 of 5");
  const [{ name }] = (await review.read("reviewers { name }")).reviewers;
  const { items } = await review.read(`items(reviewer: "${name}") { edges { node { outputs { score } } } }`);
  expect(items.edges.map(({ node }) => node.outputs[0].score)).toEqual([1, 0.25, 0.5, null, null]);
});

test("namesakes keep their own ratings, and each can go on in another browser", async () => {
  const review = await reviewOf(assay, { a: scoredRuns(3, () => 1) });
  const [first, second] = [await startRating(review, "Sam"), await startRating(review, "Sam")];
  await first.keyboard.press("p");
  await second.keyboard.press("f");
  await expect.poll(() => ratingCountOf(review)).toBe(2);

  const { reviewers } = await review.read("reviewers { name }");
  const back = await visit(assay, `/reviews/${review.id}/rate`);
  await back.fill({ "Your name": "Sam" });
  await back.click(`I have rated before, as ${reviewers[0].name}`);
  await back.expectText("Example 2 of 3");
});

test("a leaderboard starts a review, and leads from a suspect reference to its correction", async () => {
  const examples = [
    { input: { question: "Oslo" }, output: { answer: "Bergen" } },
    { input: { question: "Rome" }, output: { answer: "Rome" } },
  ];
  const study = await finishedStudy(assay, { examples, candidates: [{ name: "one" }, { name: "two" }] });
  const user = await visit(assay, `/studies/${study.id}/leaderboard`);
  await user.table("Suspect references").waitFor();
  expect(await user.cells("Suspect references")).toEqual([["Oslo", "Bergen", "Oslo", "2 of 2", "Correct it"]]);
  await user.click("Correct it", user.row("Suspect references", "Bergen"));
  await user.fill({ answer: "Oslo" });
  await user.submit("Keep this edit");
  await user.expectText("1 unsaved edit");

  await user.open("New review");
  await user.fill({ Name: "Capitals" });
  await user.submit("Create");
  await user.expectText("0 of 2 examples rated");
  await user.page.goBack();
  await user.expectText("Review: Capitals");
  await user.expectAccessible();
});
