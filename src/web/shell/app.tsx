import { useLocalStorage } from "@mantine/hooks";
import { isSignedOut } from "../api/client.ts";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { SessionDocument } from "../generated/graphql.ts";
import { deferred } from "../ui/deferred.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Frame } from "./frame.tsx";
import { Routes } from "./routes.tsx";
import { SessionContext } from "./session.tsx";

const SignIn = deferred(() => import("./sign-in.tsx"));

export function App() {
  const read = useRead({ query: SessionDocument });
  const [chosenId, chooseProject] = useLocalStorage({
    key: "project",
    defaultValue: "",
    sync: false,
    getInitialValueInEffect: false,
  });
  if (isSignedOut(read.error)) return <SignIn />;
  return (
    <Loaded read={read}>
      {(session) => {
        const projects = nodesOf(session.projects);
        const project =
          projects.find(({ id }) => id === chosenId) ?? projects.find(({ name }) => name === "default") ?? projects[0];
        if (!project) return null;
        return (
          <SessionContext
            value={{ viewer: session.viewer, projects, project, chooseProject, isOffline: read.isOffline }}
          >
            <Frame>
              <Routes />
            </Frame>
          </SessionContext>
        );
      }}
    </Loaded>
  );
}
