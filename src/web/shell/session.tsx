import { createContext, use, type ReactNode } from "react";
import type { Role, SessionQuery } from "../generated/graphql.ts";

export const ROLES: Role[] = ["VIEWER", "REVIEWER", "EDITOR", "ADMIN"];

interface Session {
  viewer: SessionQuery["viewer"];
  projects: { id: string; name: string }[];
  /** The one whose things are listed, and in which new ones are made. */
  project: { id: string; name: string };
  chooseProject: (id: string) => void;
  isOffline: boolean;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession works only inside the app's frame.");
  return session;
}

export function useProjectId(): string {
  return useSession().project.id;
}

export function useHasRole(role: Role): boolean {
  return ROLES.indexOf(useSession().viewer.role) >= ROLES.indexOf(role);
}

/** Hides what the server would refuse. */
export function Needs({ role, children }: { role: Role; children: ReactNode }) {
  return useHasRole(role) ? children : null;
}
