import { formatCount } from "../../base/numbers.ts";
import { withServer } from "../../sdk/client/connect.ts";
import { listOn } from "../../sdk/list.ts";
import type { ListKind, ListOptions } from "../../sdk/listing.ts";
import { print, printJson } from "../output/print.ts";
import { formatTable } from "../output/table.ts";

export async function list(kind: ListKind, options: ListOptions & { json?: boolean }): Promise<void> {
  const listing = await withServer({ worker: false }, (client) => listOn(client, kind, options));
  if (options.json) return printJson(listing);
  const { items, totalCount } = listing;
  if (totalCount === 0) return print(options.search ? `No ${kind} have that in their name.` : `There are no ${kind}.`);
  const rows = items.map(({ id, name, status, project, createdAt }) => {
    return [id, name, status, project, createdAt.slice(0, 16).replace("T", " ")];
  });
  const rest = items.length < totalCount ? " Raise --limit for more." : "";
  print(
    formatTable(["Id", "Name", "Status", "Project", "Created (UTC)"], rows),
    `${formatCount(items.length)} of ${formatCount(totalCount)}.${rest}`,
  );
}
