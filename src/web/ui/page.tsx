import { Box, Breadcrumbs, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { TextLink } from "./links.tsx";

interface PageProps {
  title: string;
  parents?: { label: string; href: string }[];
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parents, badge, description, actions, children }: PageProps) {
  return (
    <Stack gap="md">
      <title>{`${title} · Assay`}</title>
      <Group justify="space-between" align="flex-end" mih={36}>
        <Box flex={1} miw={240}>
          {parents && (
            <Breadcrumbs fz="xs" mb={6} separatorMargin={6}>
              {parents.map(({ label, href }) => (
                <TextLink key={href} href={href} c="dimmed" truncate>
                  {label}
                </TextLink>
              ))}
            </Breadcrumbs>
          )}
          <Group gap="sm">
            <Title style={{ overflowWrap: "anywhere" }}>{title}</Title>
            {badge}
          </Group>
          {description && (
            <Text c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </Box>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
