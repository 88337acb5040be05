import { IconPlus } from "@tabler/icons-react";
import type { ReactNode } from "react";
import type { Role } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { DialogButton } from "./dialog.tsx";

/** Opens the dialog that makes something new. */
export function CreateButton({
  label,
  needs = "EDITOR",
  size,
  children,
}: {
  label: string;
  needs?: Role;
  size?: string;
  children: ReactNode;
}) {
  return (
    <Needs role={needs}>
      <DialogButton label={label} size={size} leftSection={<IconPlus size={16} />}>
        {children}
      </DialogButton>
    </Needs>
  );
}
