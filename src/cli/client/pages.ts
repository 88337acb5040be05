interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** The first node of a connection that passes the test, reading no more pages than it takes. */
export async function findInPages<Node>(
  readPage: (after: string | null) => Promise<Page<Node>>,
  isWanted: (node: Node) => boolean,
): Promise<Node | undefined> {
  let after: string | null = null;
  for (;;) {
    const { edges, pageInfo }: Page<Node> = await readPage(after);
    const found = edges.find(({ node }) => isWanted(node));
    if (found || !pageInfo.hasNextPage) return found?.node;
    after = pageInfo.endCursor;
  }
}
