import { expect, test } from "vitest";
import { startFakeProvider } from "../support/fake-provider.ts";
import { BROKEN_OFF, loadedWith, ollamaReply } from "../support/local-servers.ts";
import { callFake } from "../support/model-calls.ts";

const sum = (counts) => counts.reduce((total, count) => total + count);

/** A token for each word, and one to start with, which Ollama leaves out when it chooses the turns to drop. */
function tokensRead({ messages }, context) {
  const turns = messages.map(({ content }) => content.split(" ").length);
  while (sum(turns) > context && turns.length > 1) turns.shift();
  return Math.min(context, sum(turns) + 1);
}

async function outcomeOf({ context, turns, replyTokens = 1, isStated = true, isBrokenOff = false, model = "s" }) {
  await using fake = await startFakeProvider(
    ({ body }) => {
      if (body.max_tokens === 1) return ollamaReply(tokensRead(body, context));
      return isBrokenOff ? BROKEN_OFF : ollamaReply(tokensRead(body, context), replyTokens);
    },
    isStated ? { loadedModels: loadedWith(context) } : {},
  );
  const messages = turns.map((count) => ({ role: "USER", content: Array(count).fill("cat").join(" ") }));
  const { ok, failure } = await callFake(fake, "OPENAI_COMPATIBLE", { model, messages });
  return ok ? "passes" : failure;
}

const FAILS = { kind: "fail", reason: expect.stringContaining("OLLAMA_CONTEXT_LENGTH") };

const CONTEXTS = [
  ...[512, 1500, 2048, 4096].map((context) => ({ context, isStated: true })),
  ...[2048, 4096, 32_768].map((context) => ({ context, isStated: false })),
];

test.for(CONTEXTS)("a prompt passes only if it leaves room for a reply: %j", async (server) => {
  for (const history of [[], [5, 5], [100, 100]]) {
    const withTokens = (tokens) => ({ ...server, turns: [...history, tokens - sum([1, ...history])] });
    for (const over of [-30, -2, -1]) expect(await outcomeOf(withTokens(server.context + over))).toBe("passes");
    for (const over of [0, 1, 2, 30, 150, 5000])
      expect(await outcomeOf(withTokens(server.context + over))).toMatchObject(FAILS);
  }
});

test.for(["s", "S:latest"])("a reply that runs past the context fails, and is still billed: %s", async (model) => {
  const call = { model, context: 2048, turns: [2019] };
  expect(await outcomeOf({ ...call, replyTokens: 28 })).toBe("passes");
  const billed = { ...FAILS, usage: { promptTokens: 2020, completionTokens: 200 } };
  expect(await outcomeOf({ ...call, replyTokens: 200 })).toMatchObject(billed);
  expect(await outcomeOf({ ...call, turns: [5], replyTokens: 3000 })).toMatchObject(FAILS);
});

test("another model's context is not taken for the one that answered", async () => {
  await using fake = await startFakeProvider(() => ollamaReply(3300), { loadedModels: loadedWith(2048) });
  const messages = [{ role: "USER", content: "cat ".repeat(3000) }];
  expect(await callFake(fake, "OPENAI_COMPATIBLE", { model: "s:large", messages })).toMatchObject({ ok: true });
});

test.for([true, false])("a reply that is broken off hides no cut prompt: stated %s", async (isStated) => {
  const call = { context: 4096, isStated, isBrokenOff: true };
  expect(await outcomeOf({ ...call, turns: [3300] })).toBe("passes");
  for (const turns of [[4100], [20_000], [3300, 900]]) expect(await outcomeOf({ ...call, turns })).toMatchObject(FAILS);
});
