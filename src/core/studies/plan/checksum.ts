import { hash } from "node:crypto";
import type { Row } from "../../../db/entities/all.ts";
import type { CandidateSetup } from "../setups.ts";

function callsOf({ candidate, prompt, model, endpoint, evaluators }: CandidateSetup) {
  return [
    [candidate.name, candidate.parameters],
    [prompt.messages, prompt.tools, prompt.responseSchema],
    [model.provider, model.providerModelId, model.pricing, endpoint.baseUrl],
    evaluators.map((each) => [each.type, each.model, each.pricing, each.metrics]),
  ];
}

/** Of content and not of ids, so that the plan of a spec has the checksum of the study that the spec then makes. */
export function planChecksumOf(
  { checksum, selection }: Pick<Row<"datasetVersion">, "checksum" | "selection">,
  setups: readonly CandidateSetup[],
  repetitions: number,
): string {
  return hash("sha256", JSON.stringify([checksum, selection?.choice, repetitions, setups.map(callsOf)]));
}
