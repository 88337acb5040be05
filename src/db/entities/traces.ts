import { defineEntity, p } from "@mikro-orm/postgresql";
import { timestamp, usageColumns } from "./columns.ts";

/** What one model call in a trace used. It is kept for a while, since its run and the other calls may come later. */
export const TracedCall = defineEntity({
  name: "TracedCall",
  properties: {
    traceId: p.text().primary(),
    spanId: p.text().primary(),
    parentSpanId: p.text().strictNullable(),
    /** The only project whose runs it may be credited to; null for any. */
    projectId: p.integer().strictNullable(),
    ...usageColumns(),
    createdAt: timestamp().index(),
  },
});
