import { useRead } from "../api/operations.ts";
import { GateDocument, type StudyGateInput } from "../generated/graphql.ts";

/** Drops the answer to earlier criteria, so that an old verdict is never shown beside new ones. */
export function currentOnly<Read extends { isCurrent: boolean }>(read: Read): Partial<Read> {
  return read.isCurrent ? read : {};
}

export function useGate(experimentId: string, criteria: StudyGateInput | null) {
  const variables = { input: { experimentId, ...criteria } };
  return currentOnly(useRead({ query: GateDocument, variables, pause: !criteria }));
}
