import { FileInput } from "@mantine/core";
import type { InputHTMLAttributes } from "react";
import { plural } from "../ui/format.ts";

const IMAGE_ENDING = /\.(png|jpe?g|gif|webp)("|$)/i;
/** Every browser has it, and React's types do not. */
const FOLDER = { webkitdirectory: "" } as InputHTMLAttributes<HTMLInputElement>;

interface Props {
  rows: object[];
  files: File[];
  onChange: (files: File[]) => void;
}

/** Shown where the first rows name image files. */
export function ImageFolder({ rows, files, onChange }: Props) {
  if (!IMAGE_ENDING.test(JSON.stringify(rows))) return null;
  return (
    <FileInput
      label="Folder of images"
      description="The rows name image files. Without their folder, the names stay text."
      multiple
      fileInputProps={FOLDER}
      value={files}
      valueComponent={() => plural(files.length, "image")}
      onChange={(all) => onChange(all.filter(({ name }) => IMAGE_ENDING.test(name) && !name.startsWith(".")))}
    />
  );
}
