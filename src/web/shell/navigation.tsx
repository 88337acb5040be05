import { Box, Text } from "@mantine/core";
import {
  IconApi,
  IconCpu,
  IconDatabase,
  IconFlask,
  IconKey,
  IconMessage,
  IconPlug,
  IconScale,
  IconUserCheck,
  type Icon,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import classes from "./frame.module.css";
import { Needs } from "./session.tsx";

const ICON = { size: 16, stroke: 1.75 };

function Item({ href, icon: Picture, children }: { href: string; icon: Icon; children: string }) {
  const [path] = useLocation();
  return (
    <Link href={href} className={classes.link} aria-current={path.startsWith(href) ? "page" : undefined}>
      <Picture {...ICON} />
      {children}
    </Link>
  );
}

function Items({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box>
      <Text size="xs" c="dimmed" fw={500} px={8} mt="md" mb={4}>
        {title}
      </Text>
      {children}
    </Box>
  );
}

export function Navigation({ onFollow }: { onFollow: () => void }) {
  return (
    <nav onClick={onFollow}>
      <Item href="/studies" icon={IconFlask}>
        Studies
      </Item>
      <Item href="/reviews" icon={IconUserCheck}>
        Reviews
      </Item>
      <Items title="Assets">
        <Item href="/datasets" icon={IconDatabase}>
          Datasets
        </Item>
        <Item href="/prompts" icon={IconMessage}>
          Prompts
        </Item>
        <Item href="/models" icon={IconCpu}>
          Models
        </Item>
        <Item href="/evaluation-providers" icon={IconScale}>
          Evaluation providers
        </Item>
      </Items>
      <Items title="Settings">
        <Item href="/runtimes" icon={IconPlug}>
          Runtime connections
        </Item>
        <Needs role="ADMIN">
          <Item href="/access" icon={IconKey}>
            Projects and keys
          </Item>
        </Needs>
        <a href="/graphql" className={classes.link}>
          <IconApi {...ICON} />
          GraphQL explorer
        </a>
      </Items>
    </nav>
  );
}
