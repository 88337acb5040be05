export interface Connection<Row> {
  edges: { node: Row }[];
}

export function nodesOf<Row>(connection: Connection<Row> | undefined): Row[] {
  return connection?.edges.map((edge) => edge.node) ?? [];
}
