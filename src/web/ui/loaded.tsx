import { Button } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/errors.ts";
import { refresh } from "../api/operations.ts";
import { Empty, Loading, NotFound } from "./states.tsx";

interface Read<Data> {
  data?: Data;
  error?: unknown;
}

/** Shows a read's data, or that it is on its way, or why it failed. */
export function Loaded<Data>({ read, children }: { read: Read<Data>; children: (data: Data) => ReactNode }) {
  if (!read.error) return read.data ? children(read.data) : <Loading />;
  const retry = (
    <Button variant="default" onClick={refresh}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty title="This could not be loaded" icon={IconAlertTriangle} action={retry}>
        {messageOf(read.error)}
      </Empty>
    </div>
  );
}

type Typed = { __typename: string };
type OfType<Node, Type> = Extract<Node, { __typename: Type }>;

export function isType<Node extends Typed, Type extends Node["__typename"]>(
  node: Node | null | undefined,
  type: Type,
): node is OfType<Node, Type> {
  return node?.__typename === type;
}

interface LoadedNodeProps<Node, Type> {
  read: Read<{ node: Node | null }>;
  type: Type;
  children: (node: OfType<Node, Type>) => ReactNode;
}

/** The same for a `node(id:)` query, whose id may be unknown or of another type. */
export function LoadedNode<Node extends Typed, Type extends Node["__typename"]>({
  read,
  type,
  children,
}: LoadedNodeProps<Node, Type>) {
  return <Loaded read={read}>{({ node }) => (isType(node, type) ? children(node) : <NotFound />)}</Loaded>;
}
