import { watchChanges, type Changes } from "../../core/changes.ts";
import { builder } from "../builder.ts";
import { streamOf } from "./subscription.ts";

const ChangesRef = builder.objectRef<Changes>("Changes").implement({
  description: "What has changed since the last event.",
  fields: (t) => ({
    isEdit: t.exposeBoolean("isEdit", {
      description:
        "Whether anything may have changed, since something was made, edited, started, ended or deleted. " +
        "The first event always says so.",
    }),
    ids: t.exposeIDList("ids", {
      description: "Without an edit: the experiments, studies, datasets and reviews whose results or progress changed.",
    }),
  }),
});

builder.subscriptionField("changes", (t) =>
  t.field({
    type: ChangesRef,
    description: "Tells when to read again, for all that you can see, at most once a second. It never completes.",
    subscribe: streamOf(watchChanges),
    resolve: (changes: Changes) => changes,
  }),
);
