import { Button } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { Component, type ReactNode } from "react";
import { Empty } from "../ui/states.tsx";

/** The usual cause is a page's code failing to load, because the server stopped or was upgraded under an open tab. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <Empty
        title="This page could not be shown"
        icon={IconAlertTriangle}
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        The server may have stopped or been upgraded since this tab was opened.
      </Empty>
    );
  }
}
