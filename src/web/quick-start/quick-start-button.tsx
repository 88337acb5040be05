import { Button, type ButtonProps } from "@mantine/core";
import { IconBolt } from "@tabler/icons-react";
import { Link } from "wouter";
import { Needs } from "../shell/session.tsx";

export function QuickStartButton({ label = "Quick start", ...button }: ButtonProps & { label?: string }) {
  return (
    <Needs role="EDITOR">
      <Button component={Link} href="/quick-start" leftSection={<IconBolt size={16} />} {...button}>
        {label}
      </Button>
    </Needs>
  );
}
