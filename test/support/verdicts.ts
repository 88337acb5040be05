/** Studies whose every call and score is scripted. */
import { afterAll } from "vitest";
import { startFakeProvider } from "./fake-provider.ts";
import { SIDE_BY_SIDE } from "./running.ts";
import { draftStudy, untilEnded } from "./studies.ts";

const REFUSED = { status: 400, body: { error: { message: "Refused." } } };

/**
 * A candidate is a function from an example's number, and how often it has been called for it before, to what comes
 * of the call: a score, "fails", "unscored" or a whole reply. The scoring service gives that score on "quality".
 */
export async function scriptedStudies(assay) {
  const scripts = new Map();
  const fake = await startFakeProvider(async ({ format, model, prompt, body }) => {
    if (format === "evaluator") return { body: body.output === "unscored" ? {} : { score: Number(body.output) } };
    const outcome = await scripts.get(model)(Number(prompt.slice(1)));
    return outcome === "fails" ? REFUSED : typeof outcome === "object" ? outcome : String(outcome);
  });
  afterAll(() => fake[Symbol.asyncDispose]());
  const service = (metrics: any = [{ name: "quality", direction: "HIGHER_IS_BETTER" }]) => ({
    type: "HTTP",
    baseUrl: fake.evaluatorUrl,
    metrics,
  });

  async function begin(candidates, { start, pricing, ...options }: any = {}) {
    const fields = Object.entries<any>(candidates).map(([name, script]) => {
      const model = `model-${scripts.size}`;
      const counts = new Map();
      scripts.set(model, (n) => script(n, counts.set(n, (counts.get(n) ?? -1) + 1).get(n)));
      return { name, model, pricing, parameters: { maxTokens: 5 } };
    });
    const study = await draftStudy(assay, {
      fake,
      examples: 40,
      runtime: SIDE_BY_SIDE,
      evaluators: [service()],
      candidates: fields,
      ...options,
    });
    await assay.mutate("startStudy", { id: study.id, ...start }, "study { id }");
    return study;
  }

  async function read(study) {
    const { experimentIds } = await untilEnded(assay, study.id, 45_000);
    const result = await assay.node(
      study.id,
      "Study",
      `status overview { latestOutcome successRate bestScore }
       leaderboard { verdict summary winner { name } entries {
         rank candidate { name } overallScore sharedScore averageLatencyMs isUnfinished isTiedWithLeader isParetoOptimal reason
       } }`,
    );
    const entries = result.leaderboard.entries.map((entry) => ({ ...entry, name: entry.candidate.name }));
    return { ...study, ...result, ...result.leaderboard, entries, experimentIds };
  }

  return { fake, service, begin, read, run: async (candidates, options?) => read(await begin(candidates, options)) };
}

export async function gateOf(client, input) {
  const { gate } = await client.query(
    `query ($input: GateInput!) { gate(input: $input) {
      verdict baseline { id } findings { kind metric message } notes
      metrics { name verdict baselineValue comparisonValue } configuration { field changed diff }
    } }`,
    { input },
  );
  return { ...gate, text: gate.findings.map(({ message }) => message).join(" ") };
}
