/** Prompt and model versions. The server gives back the existing version for unchanged content. */
import { query } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import type { Model } from "../study-file/models.ts";
import type { Prompt } from "../study-file/prompts.ts";
import type { Target } from "./project.ts";

const CREATE_PROMPT = graphql(`
  mutation CreatePrompt($input: CreatePromptVersionInput!) {
    createPromptVersion(input: $input) {
      version {
        id
        status
      }
    }
  }
`);

const CREATE_MODEL = graphql(`
  mutation CreateModel($input: CreateModelVersionInput!) {
    createModelVersion(input: $input) {
      version {
        id
        status
      }
    }
  }
`);

const ACTIVATE = graphql(`
  mutation Activate($id: ID!) {
    activateAssetVersion(input: { id: $id }) {
      version {
        id
      }
    }
  }
`);

async function activate({ client }: Target, { id, status }: { id: string; status: string }): Promise<string> {
  if (status !== "ACTIVE") await query(client, ACTIVATE, { id });
  return id;
}

export async function registerPrompt(target: Target, { name, messages }: Prompt): Promise<string> {
  const input = { projectId: target.projectId, name, messages };
  return activate(target, (await query(target.client, CREATE_PROMPT, { input })).createPromptVersion.version);
}

export async function registerModel(target: Target, model: Model): Promise<string> {
  const { name, provider, capabilities, pricing } = model;
  const input = { projectId: target.projectId, name, provider, providerModelId: model.model, capabilities, pricing };
  return activate(target, (await query(target.client, CREATE_MODEL, { input })).createModelVersion.version);
}
