import { Stack, Tabs } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { labelOf } from "./format.ts";
import { NotFound } from "./states.tsx";

interface PageTabsProps {
  tabs: Record<string, ReactNode>;
  current: string;
  pathOf: (tab: string) => string;
}

/** Tabs that each have a path of their own. */
export function PageTabs({ tabs, current, pathOf }: PageTabsProps) {
  const [, navigate] = useLocation();
  if (!Object.hasOwn(tabs, current)) return <NotFound />;
  return (
    <Tabs value={current} onChange={(tab) => tab && navigate(pathOf(tab))} keepMounted={false}>
      <Tabs.List>
        {Object.keys(tabs).map((tab) => (
          <Tabs.Tab key={tab} value={tab} fw={500}>
            {labelOf(tab)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={current} value={current} pt="md">
        <Stack>{tabs[current]}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
