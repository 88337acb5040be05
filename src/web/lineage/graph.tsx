import { Text } from "@mantine/core";
import { useMemo, useState } from "react";
import { Link } from "wouter";
import type { LineageQuery } from "../generated/graphql.ts";
import { arrange, BOX } from "./arrange.ts";
import { describeNode } from "./describe-node.ts";
import classes from "./graph.module.css";

/** Only the edges of the node under the pointer or the focus are labelled. */
export function Graph({ lineage, rootId }: { lineage: LineageQuery["lineage"]; rootId: string }) {
  const { size, nodes, edges } = useMemo(() => arrange(lineage), [lineage]);
  const [activeId, setActiveId] = useState(rootId);
  const isActive = ({ from, to }: { from: string; to: string }) => from === activeId || to === activeId;
  return (
    <div className={classes.scroller}>
      <div className={classes.canvas} style={size}>
        <svg className={classes.edges} {...size} aria-hidden>
          {edges.map((edge, index) => (
            <path key={index} d={edge.path} data-active={isActive(edge) || undefined} />
          ))}
          {edges.filter(isActive).map(({ label, relation }, index) => (
            <text key={index} {...label}>
              {relation}
            </text>
          ))}
        </svg>
        {nodes.map(({ node, ...corner }) => {
          const { kind, label, href } = describeNode(node);
          const activate = () => setActiveId(node.id);
          return (
            <Link
              key={node.id}
              href={href}
              title={label}
              className={classes.node}
              style={{ ...BOX, ...corner }}
              aria-current={node.id === rootId || undefined}
              onPointerEnter={activate}
              onFocus={activate}
            >
              <Text size="xs" c="dimmed">
                {kind}
              </Text>
              <Text fw={500} truncate>
                {label}
              </Text>
            </Link>
          );
        })}
      </div>
    </div>
  );
}
