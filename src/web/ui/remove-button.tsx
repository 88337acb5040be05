import { CloseButton, type CloseButtonProps } from "@mantine/core";
import type { MouseEvent } from "react";

/** The second click of a double click would land on whichever row has moved up into the place of the first. */
export function onFirstClick(act: () => void) {
  return (event: MouseEvent) => {
    if (event.detail < 2) act();
  };
}

/** Takes a row out of a form. */
export function RemoveButton({ of, onRemove, ...button }: CloseButtonProps & { of: string; onRemove: () => void }) {
  return <CloseButton {...button} aria-label={`Remove ${of}`} onClick={onFirstClick(onRemove)} />;
}
