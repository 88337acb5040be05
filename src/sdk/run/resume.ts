/** Takes up a study whose command has died, or that was cancelled, halted or has failed calls. */
import { AssayError } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { isJsonObject } from "../../base/json.ts";
import { codeName, isCodeAddress } from "../../base/own-code.ts";
import type { Spec } from "../../core/studies/apply/spec.ts";
import type { Watcher } from "../api.ts";
import { query, type Client } from "../client/client.ts";
import type { Connection } from "../client/connect.ts";
import type { GateOptions } from "../gate/options.ts";
import { graphql } from "../generated/gql.ts";
import { prepareEnding, type LoadedStudy } from "./run.ts";

const NEWEST = graphql(`
  query NewestStudies {
    studies(first: 1000) {
      edges {
        node {
          id
          name
          metadata
          status
        }
      }
    }
  }
`);

const NEEDS = graphql(`
  query StudyNeeds($id: ID!) {
    node(id: $id) {
      __typename
      ... on Study {
        status
        progress {
          errorCount
          experiments {
            status
            executedCount
            totalCount
          }
        }
        leaderboard {
          verdict
        }
        candidates {
          runtime {
            baseUrl
          }
          evaluationProviders {
            baseUrl
          }
        }
      }
    }
  }
`);

const RESUME = graphql(`
  mutation Resume($input: ResumeStudyInput!) {
    resumeStudy(input: $input) {
      study {
        id
      }
    }
  }
`);

const fileOf = (metadata: unknown) => (isJsonObject(metadata) ? metadata["studyFile"] : undefined);

/** A study with no name of its own has its file's, which the files of other folders share. */
async function findNewest(client: Client, { name, metadata }: Partial<Spec> = {}): Promise<string> {
  const { edges } = (await query(client, NEWEST, {})).studies;
  const found = edges.find(
    ({ node }) => node.name === name && node.status !== "DRAFT" && fileOf(node.metadata) === fileOf(metadata),
  );
  if (found) return found.node.id;
  throw new AssayError("NOT_FOUND", `No recent study is called "${name}". Give its id, or run it anew.`);
}

/** Refuses a study whose own code the caller has not loaded. The server knows that code only by its name and hash. */
function requireCode(addresses: (string | null | undefined)[], loaded: LoadedStudy | null): void {
  const missing = addresses.filter(isCodeAddress).find((address) => !loaded?.pools.has(address));
  if (!missing) return;
  const problem = loaded
    ? "has changed since the study began, or is missing. Put it back as it was, or run the study anew."
    : "is your own code. Give the study file: assay resume STUDY_FILE --study ID.";
  throw new AssayError("BAD_INPUT", `"${codeName(missing)}" ${problem}`);
}

/** A completed study retries its failed calls, unless early stopping decided it: going on would make the calls saved. */
export async function resumeOn(
  connection: Connection,
  loaded: LoadedStudy | null,
  options: GateOptions & Watcher & { id?: string; maxCostUsd?: number },
) {
  const { maxCostUsd, id = await findNewest(connection, loaded?.file.spec) } = options;
  const { node } = await query(connection, NEEDS, { id });
  if (node?.__typename !== "Study") throw notFound("Study");
  const isDecidedEarly =
    node.leaderboard?.verdict !== "CANNOT_TELL" &&
    node.progress.experiments.some((each) => each.status === "COMPLETED" && each.executedCount < each.totalCount);
  const isDone = node.status === "COMPLETED" && (node.progress.errorCount === 0 || isDecidedEarly);
  if (!isDone) {
    const endpoints = node.candidates.flatMap(({ runtime, evaluationProviders }) => [runtime, ...evaluationProviders]);
    requireCode(
      endpoints.map((endpoint) => endpoint?.baseUrl),
      loaded,
    );
  }
  const hasStopped = node.status !== "RUNNING" && !isDone;
  if (maxCostUsd !== undefined && !hasStopped) {
    throw new AssayError(
      "CONFLICT",
      `This study is ${node.status}, and only one that has stopped short takes a new cap.`,
    );
  }
  const finish = await prepareEnding(connection, loaded, options);
  return finish(id, async () => hasStopped && query(connection, RESUME, { input: { id, maxCostUsd } }));
}
