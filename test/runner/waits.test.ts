import { expect, test } from "vitest";
import { Waits } from "../../src/runner/calls/waits.ts";

const MINUTE = 60_000;

function waitingOn(cause, isInFlight = false) {
  const waits = new Waits();
  const call = {
    experimentId: 7,
    evaluationProviderId: null,
    group: "a",
    label: "A: ",
    sentAt: isInFlight ? 0 : null,
    takesTurns: () => false,
    cause: () => cause,
  };
  waits.begin(call, 0);
  if (cause) waits.answer(call, false, 0);
  return { waits, call };
}

test("ten minutes of failures with no success halt the experiment", () => {
  const { waits, call } = waitingOn("Rate limited.");
  expect(waits.review(500).stalled).toBeNull();
  expect(waits.review(9 * MINUTE)).toEqual({ stalled: "A: Rate limited.", hopeless: new Map() });
  expect([...waits.review(10 * MINUTE).hopeless]).toEqual([
    [call, "A: No call has succeeded for ten minutes. The last: Rate limited."],
  ]);
});

test("a success starts the ten minutes again", () => {
  const { waits, call } = waitingOn("Rate limited.");
  waits.answer(call, true, 9 * MINUTE);
  expect(waits.review(11 * MINUTE).hopeless.size).toBe(0);
});

test("a slow call is given its time, and a failure after it halts", () => {
  const { waits, call } = waitingOn("Overloaded.", true);
  expect(waits.review(14 * MINUTE).hopeless.size).toBe(0);
  waits.answer(call, false, 15 * MINUTE);
  expect(waits.review(15 * MINUTE).hopeless.size).toBe(1);
});

test("silence is told, and halts nothing", () => {
  const { waits, call } = waitingOn(null, true);
  expect(waits.review(20 * MINUTE)).toEqual({
    stalled: "A: No reply has come for over 15 seconds.",
    hopeless: new Map(),
  });
  waits.end(call);
  expect(waits.review(20 * MINUTE).stalled).toBeNull();
});

test("a wait for another model's turn is told as that, and not as silence once the call is sent", () => {
  const { waits, call } = waitingOn(null);
  call.takesTurns = () => true;
  expect(waits.review(MINUTE).stalled).toBe(
    "A: It waits for its model's turn on the server, or for the model to load.",
  );
  call.sentAt = MINUTE;
  expect(waits.review(MINUTE + 1000).stalled).toBeNull();
  expect(waits.review(2 * MINUTE).stalled).toContain("No reply");
});

test.for(["a", "b"])("the latest failure is told, where an older one's call still waits: group %s", (group) => {
  const { waits, call } = waitingOn("The connection failed.");
  const later = { ...call, group, cause: () => "Loading model." };
  waits.begin(later, 0);
  waits.answer(later, false, 2000);
  expect(waits.review(3000).stalled).toBe("A: Loading model.");
  waits.answer(call, false, 4000);
  expect(waits.review(5000).stalled).toBe("A: The connection failed.");
});
