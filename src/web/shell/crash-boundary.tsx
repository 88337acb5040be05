import { Button } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { Component, useEffect, useRef, type ReactNode } from "react";
import { refresh } from "../api/operations.ts";
import { Empty } from "../ui/states.tsx";
import { useSession } from "./session.tsx";

/** A browser never asks twice for code that failed to load, so the way back after an outage is a reload. */
function Crashed() {
  const { isOffline } = useSession();
  const wasOffline = useRef(false);
  useEffect(refresh, []);
  useEffect(() => {
    if (wasOffline.current && !isOffline) location.reload();
    wasOffline.current = isOffline;
  }, [isOffline]);
  return (
    <Empty
      title="This page could not be shown"
      icon={IconAlertTriangle}
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      {isOffline
        ? "It will open once the server is back."
        : "The server may have been upgraded since this tab was opened."}
    </Empty>
  );
}

/** The usual cause is a page's code failing to load, because the server stopped or was upgraded under an open tab. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}
