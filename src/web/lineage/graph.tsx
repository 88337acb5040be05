import { Graph as Layout, layout } from "@dagrejs/dagre";
import { Text } from "@mantine/core";
import { useMemo, useState } from "react";
import { Link } from "wouter";
import type { LineageQuery } from "../generated/graphql.ts";
import { describeNode } from "./describe-node.ts";
import classes from "./graph.module.css";

const BOX = { width: 176, height: 50 };

type Lineage = LineageQuery["lineage"];
interface Corner {
  left: number;
  top: number;
}

function arrange({ nodes, edges }: Lineage) {
  const graph = new Layout().setGraph({ rankdir: "LR", nodesep: 14, edgesep: 2, ranksep: 96, marginx: 8, marginy: 8 });
  for (const { id } of nodes) graph.setNode(id, { ...BOX });
  for (const { from, to } of edges) graph.setEdge(from, to, {});
  layout(graph);
  function cornerOf(id: string): Corner {
    const { x, y }: { x: number; y: number } = graph.node(id);
    return { left: x - BOX.width / 2, top: y - BOX.height / 2 };
  }
  const { width, height }: { width: number; height: number } = graph.graph();
  return { cornerOf, size: { width, height } };
}

function Edge({ from, to, relation, isActive }: { from: Corner; to: Corner; relation: string; isActive: boolean }) {
  const [x1, y1, x2, y2] = [from.left + BOX.width, from.top + BOX.height / 2, to.left, to.top + BOX.height / 2];
  const middle = (x1 + x2) / 2;
  return (
    <g data-active={isActive || undefined}>
      <path d={`M${x1} ${y1} C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`} />
      <text x={middle} y={(y1 + y2) / 2 + 4}>
        {relation}
      </text>
    </g>
  );
}

/** Edges run from left to right. Only those of the node under the pointer or the focus are labelled. */
export function Graph({ lineage, rootId }: { lineage: Lineage; rootId: string }) {
  const { cornerOf, size } = useMemo(() => arrange(lineage), [lineage]);
  const [activeId, setActiveId] = useState(rootId);
  return (
    <div className={classes.scroller}>
      <div className={classes.canvas} style={size}>
        <svg className={classes.edges} {...size} aria-hidden>
          {lineage.edges.map(({ from, to, relation }) => (
            <Edge
              key={from + relation + to}
              from={cornerOf(from)}
              to={cornerOf(to)}
              relation={relation}
              isActive={from === activeId || to === activeId}
            />
          ))}
        </svg>
        {lineage.nodes.map((node) => {
          const { kind, label, href } = describeNode(node);
          const activate = () => setActiveId(node.id);
          return (
            <Link
              key={node.id}
              href={href}
              title={label}
              className={classes.node}
              style={{ ...BOX, ...cornerOf(node.id) }}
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
