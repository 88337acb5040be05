import { useEffect, useState } from "react";
import { client, socket } from "../api/client.ts";
import { ActivityDocument, type ActivitySubscription } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { NameLink, TextLink } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Muted } from "../ui/text.tsx";
import { PROGRESS_COLUMNS } from "./progress-columns.tsx";

type Activity = ActivitySubscription["activity"];

const COLUMNS: Column<Activity>[] = [
  {
    title: "Experiment",
    cell: ({ experiment }) => <NameLink href={paths.experiment(experiment.id)}>{experiment.name}</NameLink>,
  },
  {
    title: "Study",
    cell: ({ experiment: { candidate } }) =>
      candidate ? (
        <TextLink href={paths.study(candidate.study.id)}>{candidate.study.name}</TextLink>
      ) : (
        <Muted>Outside pipeline</Muted>
      ),
  },
  ...PROGRESS_COLUMNS,
];

function useActivity(projectId: string): Activity[] | undefined {
  const [latest, setLatest] = useState<Record<string, Activity>>();
  useEffect(() => {
    const subscription = client.subscription(ActivityDocument, { projectId }).subscribe(({ data }) => {
      if (data) setLatest((known) => ({ ...known, [data.activity.experiment.id]: data.activity }));
    });
    // A new connection tells what is running now, and nothing of what ended while there was none.
    const stopListening = socket.on("connected", (_socket, _payload, wasRetry) => wasRetry && setLatest({}));
    return () => {
      subscription.unsubscribe();
      stopListening();
    };
  }, [projectId]);
  return latest && Object.values(latest);
}

export function RunningNow() {
  const activity = useActivity(useProjectId());
  const running = activity?.filter((row) => row.status === "RUNNING") ?? [];
  if (running.length === 0) return null;
  return (
    <Section title="Running now" isFlush>
      <DataTable label="Running now" rows={running} columns={COLUMNS} />
    </Section>
  );
}
