import { Checkbox } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { FieldError } from "../api/errors.ts";
import { ask } from "../api/operations.ts";
import { AssetsNamedDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { useNavigateAfterSave } from "../ui/url-state.ts";

/** An asset that a dialog adds a version to. Without one, the dialog makes a new asset. */
export interface ExistingAsset {
  name: string;
  project: { id: string };
}

type Noun = "dataset" | "prompt" | "model";

export async function findNamesake(noun: Noun, projectId: string, name: string) {
  return (await ask(AssetsNamedDocument, { projectId, name }))[noun].edges[0]?.node;
}

export function nameTaken(noun: Noun, name: string, path: string): FieldError {
  const problem = `A ${noun} named "${name}" exists. Choose another name, or tick the box to add a version to it.`;
  return new FieldError(path, problem);
}

interface NameQuestionProps {
  noun: Noun;
  isConfirmed: boolean;
  onAnswer: (isConfirmed: boolean) => void;
}

export function NameQuestion({ noun, isConfirmed, onAnswer }: NameQuestionProps) {
  return (
    <Checkbox
      label={`Add a version to the existing ${noun}`}
      checked={isConfirmed}
      onChange={(event) => onAnswer(event.target.checked)}
    />
  );
}

/** Where a new version belongs, and how it is saved. `typedName` is what the form holds. */
export function useNewVersion(noun: Noun, asset: ExistingAsset | undefined, typedName: string) {
  const chosenId = useProjectId();
  const navigate = useNavigateAfterSave();
  const [taken, setTaken] = useState<{ name: string; isConfirmed: boolean }>();
  const projectId = asset?.project.id ?? chosenId;
  const name = typedName.trim();
  const clash = taken?.name === name ? taken : undefined;
  const existingName = asset || clash?.isConfirmed ? name : undefined;

  /** Gives the asset that has the name. The API would add a version to it, so a form for a new asset asks first. */
  async function confirmName() {
    const namesake = await findNamesake(noun, projectId, name);
    if (namesake && existingName === undefined) {
      setTaken({ name, isConfirmed: false });
      throw nameTaken(noun, name, "name");
    }
    return namesake;
  }

  /** Runs `save`, and opens the version that it gives. That is an older version where one has the same content. */
  async function saveVersion(save: () => Promise<{ id: string; href: string }>) {
    const namesake = await confirmName();
    const { id, href } = await save();
    const same = nodesOf(namesake?.versions).find((version) => version.id === id);
    if (same)
      notifications.show({
        message: `This is the same as version ${same.number}, which is now the current one. No new version was made.`,
        autoClose: 10_000,
      });
    navigate(href);
  }

  return {
    projectId,
    /** The name of the asset that gets the version, where that is known to exist. */
    existingName,
    confirmName,
    saveVersion,
    nameQuestion: clash && (
      <NameQuestion
        noun={noun}
        isConfirmed={clash.isConfirmed}
        onAnswer={(isConfirmed) => setTaken({ name, isConfirmed })}
      />
    ),
  };
}
