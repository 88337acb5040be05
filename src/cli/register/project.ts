import { AssayError } from "../../base/errors.ts";
import { query, type Client } from "../client/client.ts";
import { findInPages } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";

/** Where a study file's assets are registered. */
export interface Target {
  client: Client;
  projectId: string;
}

const PROJECTS = graphql(`
  query Projects($after: String) {
    projects(first: 1000, after: $after) {
      edges {
        node {
          id
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export async function findProject(client: Client, name: string | undefined): Promise<Target> {
  const seen: { id: string; name: string }[] = [];
  const named = await findInPages(
    async (after) => {
      const { projects } = await query(client, PROJECTS, { after });
      seen.push(...projects.edges.map(({ node }) => node));
      return projects;
    },
    (project) => project.name === (name ?? "default"),
  );
  // A key that is bound to a project sees that one alone.
  const project = named ?? (name === undefined ? seen[0] : undefined);
  if (project) return { client, projectId: project.id };
  const names = seen.map((known) => known.name).join(", ");
  throw new AssayError("NOT_FOUND", `There is no project "${name}". Give one of: ${names}.`);
}
