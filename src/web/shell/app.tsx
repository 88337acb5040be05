import { useLocalStorage } from "@mantine/hooks";
import { lazy, Suspense, useEffect, useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { isSignedOut, refresh, useRead } from "../api/operations.ts";
import { SessionDocument } from "../generated/graphql.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Frame } from "./frame.tsx";
import { Routes } from "./routes.tsx";
import { SessionContext } from "./session.tsx";

const SignIn = lazy(() => import("./sign-in.tsx"));

export function App() {
  const read = useRead({ query: SessionDocument });
  const [chosenId, chooseProject] = useLocalStorage<string | null>({
    key: "project",
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  // While the server restarts, the frame stays, and with it the subscriptions that bring the page back.
  const [session, setSession] = useState(read.data);
  if (read.data && read.data !== session) setSession(read.data);

  useEffect(() => {
    const refreshIfVisible = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => document.removeEventListener("visibilitychange", refreshIfVisible);
  }, []);

  if (isSignedOut(read.error)) {
    return (
      <Suspense>
        <SignIn />
      </Suspense>
    );
  }
  if (!session) return read.error ? <Loaded read={read}>{() => null}</Loaded> : null;
  const projects = nodesOf(session.projects);
  const projectId = projects.find((project) => project.id === chosenId)?.id ?? null;
  return (
    <SessionContext value={{ viewer: session.viewer, projects, projectId, chooseProject }}>
      <Frame>
        <Routes />
      </Frame>
    </SessionContext>
  );
}
