import { Box, Divider, Group, Paper, Text, Title } from "@mantine/core";
import type { ReactNode, Ref } from "react";

interface SectionProps {
  title?: string;
  badge?: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  /** For a table, which runs to the edges. */
  isFlush?: boolean;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

export function Section({ title, badge, note, actions, isFlush, ref, children }: SectionProps) {
  return (
    <Paper ref={ref} withBorder component="section" miw={0} style={{ overflow: "hidden" }}>
      {title && (
        <>
          <Group justify="space-between" px="md" py={8} mih={46} gap="xs">
            <Group gap="xs" align="baseline" style={{ overflowWrap: "anywhere", rowGap: 0 }}>
              <Group gap="xs" align="baseline" wrap="nowrap">
                {badge}
                <Title order={2}>{title}</Title>
              </Group>
              {note && (
                <Text size="xs" c="dimmed">
                  {note}
                </Text>
              )}
            </Group>
            {actions && <Group gap="xs">{actions}</Group>}
          </Group>
          {children && <Separator />}
        </>
      )}
      <Box p={isFlush ? 0 : "md"}>{children}</Box>
    </Paper>
  );
}

export function Separator() {
  return <Divider color="var(--mantine-color-default-border)" />;
}
