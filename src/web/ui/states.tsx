import { Alert, Button, EmptyState, Skeleton, Stack } from "@mantine/core";
import { IconAlertTriangle, IconInbox, IconMapQuestion, type Icon } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

export function Loading() {
  return (
    <Stack role="status" aria-label="Loading" p="md" gap="md">
      {["30%", "90%", "75%", "85%"].map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </Stack>
  );
}

interface EmptyProps {
  title: string;
  icon?: Icon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon: Picture = IconInbox, action, children }: EmptyProps) {
  return (
    <EmptyState size="sm" py={48} px="md" title={title} description={children} icon={<Picture stroke={1.25} />}>
      {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export function NotFound() {
  const action = (
    <Button component={Link} href="/studies" variant="default">
      Go to studies
    </Button>
  );
  return (
    <Empty title="There is nothing at this address" icon={IconMapQuestion} action={action}>
      The link may be wrong, or lead to a project that your key cannot see.
    </Empty>
  );
}

/** Shows nothing where there are no messages. */
export function Problems({
  title,
  messages,
  isWarning,
}: {
  title?: string;
  messages: (string | null | undefined)[];
  isWarning?: boolean;
}) {
  const distinct = [...new Set(messages)].filter(Boolean);
  if (distinct.length === 0) return null;
  return (
    <Alert color={isWarning ? "yellow" : "red"} title={title} icon={<IconAlertTriangle size={18} />} p="sm">
      <Stack gap={4} style={{ overflowWrap: "anywhere", whiteSpace: "pre-line" }}>
        {distinct.map((message) => (
          <div key={message}>{message}</div>
        ))}
      </Stack>
    </Alert>
  );
}
