import { judgeOn } from "./running.ts";

/** The fake provider's replies have 5 tokens, so each call costs a cent. */
export const pricing = { inputUsdPerMillion: 0, outputUsdPerMillion: 2000 };
export const priced = (count, parameters = { maxTokens: 5 }) =>
  Array.from({ length: count }, () => ({ pricing, parameters }));

export const pricedJudge = (fake, fields = {}) =>
  judgeOn(fake, { pricing, metrics: [{ name: "correctness", options: { maxTokens: 5 } }], ...fields });
