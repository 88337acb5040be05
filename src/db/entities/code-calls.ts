import { defineEntity, p } from "@mikro-orm/postgresql";
import { timestamp } from "./columns.ts";

/**
 * A call to a user's own code, on its way from a worker to a command and back. It is no result: the worker that waits
 * for it deletes it, and stores a run or a score. It has no foreign key, which would wait for the execution's lock.
 */
export const CodeCall = defineEntity({
  name: "CodeCall",
  properties: {
    id: p.uuid().primary(),
    executionId: p.integer(),
    epoch: p.integer(),
    address: p.text(),
    /** JSON, as the code is given it. */
    request: p.text(),
    /** A `CodeOutcome` as JSON. Null until a command has answered. */
    outcome: p.text().strictNullable(),
    createdAt: timestamp(),
    /**
     * A command that holds the call keeps moving this into the future. Once it has passed, any command may take the
     * call.
     */
    heldUntil: timestamp(),
  },
});
