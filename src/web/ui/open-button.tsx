import { UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";

/** The part of a row that opens it, for the keyboard as much as the pointer. */
export function OpenButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <UnstyledButton display="block" w="100%" fz="inherit" aria-haspopup="dialog" onClick={onClick}>
      {children}
    </UnstyledButton>
  );
}
