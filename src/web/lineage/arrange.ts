import { Graph, layout } from "@dagrejs/dagre";
import type { LineageQuery } from "../generated/graphql.ts";

export const BOX = { width: 156, height: 48 };

interface Point {
  x: number;
  y: number;
}

/** A line through the middles of boxes, or of the gaps between them: level across each column, curved in between. */
function pathThrough(stops: Point[]): string {
  const half = BOX.width / 2;
  const steps = stops.map(({ x, y }, index) => {
    const previous = stops[index - 1];
    if (!previous) return `M${x + half} ${y}`;
    const middle = (previous.x + x) / 2;
    return `H${previous.x + half} C${middle} ${previous.y} ${middle} ${y} ${x - half} ${y}`;
  });
  return steps.join(" ");
}

/** Places the nodes in columns, so that every edge runs from left to right. */
export function arrange({ nodes, edges }: LineageQuery["lineage"]) {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 10, edgesep: 3, ranksep: 68, marginx: 2, marginy: 2 });
  for (const { id } of nodes) graph.setNode(id, { ...BOX });
  for (const { from, to } of edges) graph.setEdge(from, to, {});
  layout(graph);
  const middleOf = (id: string): Point => graph.node(id);
  const { width, height }: { width: number; height: number } = graph.graph();
  return {
    size: { width, height },
    nodes: nodes.map((node) => {
      const { x, y } = middleOf(node.id);
      return { node, left: x - BOX.width / 2, top: y - BOX.height / 2 };
    }),
    edges: edges.map((edge) => {
      const { points }: { points: Point[] } = graph.edge(edge.from, edge.to);
      // The layout's points alternate between columns and the space between them.
      const gaps = points.slice(1, -1).filter((_, index) => index % 2 === 1);
      const [last, end] = [gaps.at(-1) ?? middleOf(edge.from), middleOf(edge.to)];
      const label = { x: (last.x + end.x) / 2, y: (last.y + end.y) / 2 };
      return { ...edge, path: pathThrough([middleOf(edge.from), ...gaps, end]), label };
    }),
  };
}
