import { Button, Menu, type ButtonProps } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";

const FORMATS = { csv: "CSV, for spreadsheets", jsonl: "JSONL, exact" };

/** `path` is an export route, under /api/v1. */
export function ExportMenu({ path, ...button }: ButtonProps & { path: string }) {
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" size="xs" leftSection={<IconDownload size={14} />} {...button}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(FORMATS).map(([format, label]) => (
          <Menu.Item key={format} component="a" href={`/api/v1${path}/export?format=${format}`} download>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
