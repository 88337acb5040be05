import {
  ActionIcon,
  Anchor,
  Box,
  Burger,
  Group,
  Select,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from "@mantine/core";
import { IconFolder, IconLogout, IconMoon, IconSun } from "@tabler/icons-react";
import { useRef, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { post } from "../api/http.ts";
import { labelOf, namedOptions } from "../ui/format.ts";
import { UnsavedEdits } from "../datasets/unsaved-edits.tsx";
import { Problems } from "../ui/states.tsx";
import { useTask } from "../ui/use-task.ts";
import { Brand } from "./brand.tsx";
import { CrashBoundary } from "./crash-boundary.tsx";
import classes from "./frame.module.css";
import { Navigation } from "./navigation.tsx";
import { useSession } from "./session.tsx";

function ProjectSwitcher() {
  const { projects, project, chooseProject } = useSession();
  const [path, navigate] = useLocation();
  function choose(id: string | null) {
    if (!id) return;
    chooseProject(id);
    // What is on screen belongs to the project that was left.
    navigate(`/${path.split("/")[1]}`);
  }
  return (
    <Select
      aria-label="Project"
      leftSection={<IconFolder size={16} stroke={1.75} />}
      data={namedOptions(projects)}
      value={project.id}
      onChange={choose}
    />
  );
}

function Account() {
  const { viewer } = useSession();
  const { toggleColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const isDark = useComputedColorScheme("light", { getInitialValueInEffect: false }) === "dark";
  const [, run] = useTask();
  const signOut = () => post("/auth/sign-out", {}).then(() => location.reload());
  return (
    <Group gap={2} wrap="nowrap" mt="auto" pl={8}>
      <Box flex={1} miw={0}>
        <Text truncate fw={500}>
          {viewer.isKeyless ? "This machine" : viewer.name}
        </Text>
        <Text size="xs" c="dimmed">
          {viewer.isKeyless ? "Sign-in is off" : labelOf(viewer.role)}
        </Text>
      </Box>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={`Use the ${isDark ? "light" : "dark"} theme`}
        onClick={toggleColorScheme}
      >
        {isDark ? <IconSun size={16} /> : <IconMoon size={16} />}
      </ActionIcon>
      {!viewer.isKeyless && (
        <ActionIcon variant="subtle" color="gray" aria-label="Sign out" onClick={() => run(signOut)}>
          <IconLogout size={16} />
        </ActionIcon>
      )}
    </Group>
  );
}

export function Frame({ children }: { children: ReactNode }) {
  const { isOffline } = useSession();
  // Only a narrow screen folds the menu away.
  const [isMenuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  function leaveMenu() {
    setMenuOpen(false);
    main.current?.focus({ preventScroll: true });
  }
  return (
    <div className={classes.frame}>
      <header className={classes.sidebar}>
        <Anchor href="#main" className="skip-link">
          Skip to the content
        </Anchor>
        <Box px={6}>
          <Brand />
        </Box>
        <ProjectSwitcher />
        <Burger
          hiddenFrom="sm"
          size="sm"
          aria-label="Menu"
          aria-expanded={isMenuOpen}
          opened={isMenuOpen}
          onClick={() => setMenuOpen(!isMenuOpen)}
        />
        <div className={classes.menu} data-open={isMenuOpen || undefined}>
          <Navigation onFollow={leaveMenu} />
          <Account />
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        <CrashBoundary>
          <UnsavedEdits />
        </CrashBoundary>
        {children}
      </main>
      {isOffline && (
        <div className={classes.banner}>
          <Problems isWarning messages={["The server cannot be reached, so this may be out of date. Trying again…"]} />
        </div>
      )}
    </div>
  );
}
