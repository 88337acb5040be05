import { Checkbox, TextInput } from "@mantine/core";
import { formatOf, type FileOptions } from "./upload.ts";

interface UploadOptionsProps {
  file: File;
  options: FileOptions;
  onChange: (options: FileOptions) => void;
}

/** What can be said about how to read a file of this format. */
export function UploadOptions({ file, options, onChange }: UploadOptionsProps) {
  const format = formatOf(file);
  const textProps = (option: "columns" | "rows" | "sheet") => ({
    value: options[option] ?? "",
    onChange: (event: { target: { value: string } }) => onChange({ ...options, [option]: event.target.value }),
  });
  return (
    <>
      {format === "json" && <TextInput label="Path of the rows" placeholder="Found by itself" {...textProps("rows")} />}
      {format === "xlsx" && <TextInput label="Sheet" placeholder="The first with a table" {...textProps("sheet")} />}
      {["csv", "tsv", "txt", "xlsx"].includes(format) && (
        <>
          <TextInput
            label="Columns"
            description="Their names, if the file has no header"
            placeholder="question, answer"
            disabled={options.header}
            {...textProps("columns")}
          />
          <Checkbox
            label="The first row is the header, whatever it looks like"
            checked={options.header ?? false}
            onChange={(event) => onChange({ ...options, columns: "", header: event.target.checked })}
          />
        </>
      )}
    </>
  );
}
