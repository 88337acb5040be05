import { useLocation } from "wouter";
import { useProjectId } from "../shell/session.tsx";
import { describeVersion, type NamedVersion } from "../ui/links.tsx";

/** An asset that a dialog adds a version to. Without one, the dialog makes a new asset. */
export interface ExistingAsset {
  name: string;
  project: { id: string };
}

/** Where a new version belongs, and how to open it once it is made. */
export function useNewVersion(asset: ExistingAsset | undefined) {
  const chosenId = useProjectId();
  const [, navigate] = useLocation();
  return {
    projectId: asset?.project.id ?? chosenId,
    open: (version: NamedVersion) => navigate(describeVersion(version).href),
  };
}
