import { useEffect, useEffectEvent } from "react";
import { useRead } from "../api/operations.ts";
import { ProjectOfDocument } from "../generated/graphql.ts";
import { useSession } from "./session.tsx";

/** Makes the project of what the address names the current one, so that a link into another project is followed there. */
export function useLinkedProject(id: string | undefined): void {
  const { chooseProject } = useSession();
  const { data, isCurrent } = useRead({ query: ProjectOfDocument, variables: { id: id ?? "" }, pause: !id });
  const projectId = id && isCurrent ? projectIdIn(data?.node) : undefined;
  const follow = useEffectEvent(chooseProject);
  useEffect(() => {
    if (projectId) follow(projectId);
  }, [projectId]);
}

/** Whatever the node's type, the query asks for nothing but a chain of owners that ends in the project. */
function projectIdIn(node: unknown): string | undefined {
  if (!(node instanceof Object)) return undefined;
  return "projectId" in node ? String(node.projectId) : Object.values(node).map(projectIdIn).find(Boolean);
}
