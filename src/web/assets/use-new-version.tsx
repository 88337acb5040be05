import { Checkbox } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { useState } from "react";
import { useLocation } from "wouter";
import { nodesOf } from "../api/connection.ts";
import { FieldError } from "../api/errors.ts";
import { ask } from "../api/operations.ts";
import { AssetsNamedDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";

/** An asset that a dialog adds a version to. Without one, the dialog makes a new asset. */
export interface ExistingAsset {
  name: string;
  project: { id: string };
}

/** Where a new version belongs, and how it is saved. `typedName` is what the form holds. */
export function useNewVersion(
  noun: "dataset" | "prompt" | "model",
  asset: ExistingAsset | undefined,
  typedName: string,
) {
  const chosenId = useProjectId();
  const [, navigate] = useLocation();
  const [taken, setTaken] = useState<{ name: string; isMeant: boolean }>();
  const projectId = asset?.project.id ?? chosenId;
  const name = typedName.trim();
  const clash = taken?.name === name ? taken : undefined;
  const existingName = asset || clash?.isMeant ? name : undefined;

  /** The API would add a version to whatever has the name, so a form for a new asset asks first. Gives that asset. */
  async function requireNameMeant() {
    const [holder] = nodesOf((await ask(AssetsNamedDocument, { projectId, name }))[noun]);
    if (holder && existingName === undefined) {
      setTaken({ name, isMeant: false });
      const problem = `A ${noun} named "${name}" exists. Choose another name, or tick the box to add a version to it.`;
      throw new FieldError("name", problem);
    }
    return holder;
  }

  /** Runs `save`, and opens the version that it gives. For content that it has, the API gives the version that holds it. */
  async function saveVersion(save: () => Promise<{ id: string; href: string }>) {
    const holder = await requireNameMeant();
    const { id, href } = await save();
    const same = nodesOf(holder?.versions).find((version) => version.id === id);
    if (same)
      notifications.show({
        message: `This is the same as version ${same.number}, so no new one was made.`,
        autoClose: 10_000,
      });
    navigate(href);
  }

  return {
    projectId,
    /** The name of the asset that gets the version, where that is known to exist. */
    existingName,
    requireNameMeant,
    saveVersion,
    nameQuestion: clash && (
      <Checkbox
        label={`Add a version to the existing ${noun}`}
        checked={clash.isMeant}
        onChange={(event) => setTaken({ name, isMeant: event.target.checked })}
      />
    ),
  };
}
