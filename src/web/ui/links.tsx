import { Anchor, Button, type AnchorProps, type ButtonProps } from "@mantine/core";
import { IconSitemap } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type {
  DatasetVersionNameFragment,
  ModelVersionNameFragment,
  PromptVersionNameFragment,
} from "../generated/graphql.ts";
import { paths } from "./paths.ts";

export function TextLink(props: AnchorProps & { href: string; onClick?: () => void; children: ReactNode }) {
  return <Anchor component={Link} inherit {...props} />;
}

/** The link by which a table's row is known. */
export function NameLink(props: { href: string; children: ReactNode }) {
  return <TextLink fw={500} c="var(--mantine-color-text)" {...props} />;
}

export type NamedVersion = DatasetVersionNameFragment | PromptVersionNameFragment | ModelVersionNameFragment;

export function describeVersion(version: NamedVersion): { id: string; label: string; href: string } {
  const describe = (name: string, path: string) => ({
    id: version.id,
    label: `${name} v${version.number}`,
    href: `${path}?version=${version.id}`,
  });
  if ("dataset" in version) return describe(version.dataset.name, paths.dataset(version.dataset.id));
  if ("prompt" in version) return describe(version.prompt.name, paths.prompt(version.prompt.id));
  return describe(version.model.name, paths.model(version.model.id));
}

export function VersionLink({ version, ...link }: AnchorProps & { version: NamedVersion }) {
  const { label, href } = describeVersion(version);
  return (
    <TextLink href={href} {...link}>
      {label}
    </TextLink>
  );
}

export function LineageButton({ id, ...button }: ButtonProps & { id: string }) {
  return (
    <Button
      component={Link}
      href={paths.lineage(id)}
      variant="default"
      leftSection={<IconSitemap size={14} />}
      {...button}
    >
      View lineage
    </Button>
  );
}
