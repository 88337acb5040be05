import type { JsonObject } from "../../base/json.ts";
import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import type { StudyFile } from "../study-file/read.ts";
import { blame, type Path } from "../study-file/source.ts";
import { registerDataset } from "./dataset.ts";
import { registerEvaluator, registerRuntime } from "./endpoints.ts";
import { findProject } from "./project.ts";
import { registerModel, registerPrompt } from "./versions.ts";

const CREATE_STUDY = graphql(`
  mutation CreateStudy($input: CreateStudyInput!) {
    createStudy(input: $input) {
      study {
        id
      }
    }
  }
`);

const ADD_CANDIDATE = graphql(`
  mutation AddCandidate($input: AddCandidateInput!) {
    addCandidate(input: $input) {
      candidate {
        id
      }
    }
  }
`);

const ARCHIVE_STUDY = graphql(`
  mutation ArchiveStudy($id: ID!) {
    archiveStudy(input: { id: $id }) {
      study {
        id
      }
    }
  }
`);

/** A study that will never start is taken out of the lists. */
export async function discardStudy(client: Client, id: string): Promise<void> {
  // Whatever stopped the study is the error to report, even where this fails too.
  await query(client, ARCHIVE_STUDY, { id }).catch(() => {});
}

/** Registers what is new, reuses what is unchanged, and makes a draft study with the file's candidates. */
export async function registerStudy(client: Client, file: StudyFile, origin: JsonObject) {
  const { source } = file;
  const target = await blame(source, ["project"], () => findProject(client, file.project));

  // One at a time, so that two models behind one address share a runtime.
  async function registerEach<Entry extends { path: Path }, Id>(
    entries: Entry[],
    register: (at: typeof target, entry: Entry) => Promise<Id>,
  ): Promise<Map<Entry, Id>> {
    const ids = new Map<Entry, Id>();
    for (const entry of new Set(entries))
      ids.set(entry, await blame(source, entry.path, () => register(target, entry)));
    return ids;
  }
  const models = file.candidates.map(({ model }) => model);
  // Endpoints come first: a missing key should not be found only after a long upload.
  const runtimeIds = await registerEach(models, registerRuntime);
  const evaluatorIds = await registerEach(file.evaluators, registerEvaluator);
  const dataset = await blame(source, ["dataset"], () => registerDataset(target, file.dataset));
  const modelIds = await registerEach(models, registerModel);
  const promptIds = await registerEach(
    file.candidates.map(({ prompt }) => prompt),
    registerPrompt,
  );

  const metadata = { ...origin, ...file.metadata };
  const study = { projectId: target.projectId, name: file.name, objective: file.objective, metadata };
  const { id } = (await blame(source, ["name"], () => query(client, CREATE_STUDY, { input: study }))).createStudy.study;
  try {
    await registerEach(file.candidates, (_target, candidate) => {
      const input = {
        studyId: id,
        name: candidate.name,
        datasetVersionId: dataset.id,
        promptVersionId: promptIds.get(candidate.prompt) ?? "",
        modelVersionId: modelIds.get(candidate.model) ?? "",
        runtimeId: runtimeIds.get(candidate.model),
        evaluationProviderIds: [...evaluatorIds.values()],
        parameters: candidate.parameters,
        metadata: { ...metadata, ...candidate.metadata },
      };
      return query(client, ADD_CANDIDATE, { input });
    });
  } catch (error) {
    await discardStudy(client, id);
    throw error;
  }
  return { id, dataset };
}
