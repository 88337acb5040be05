import { Button, Menu, type ButtonProps } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useUrlState } from "./url-state.ts";

const FORMATS = { csv: "CSV, for spreadsheets", jsonl: "JSONL, exact" };

interface ExportMenuProps extends ButtonProps {
  /** An export route, under /api/v1. */
  path: string;
  /** The page's parameters that narrow its list, which the route takes under the same names. */
  narrowedBy?: string[];
}

export function ExportMenu({ path, narrowedBy = [], ...button }: ExportMenuProps) {
  const narrowing = [...useUrlState()[0]].filter(([name]) => narrowedBy.includes(name));
  const hrefOf = (format: string) => `/api/v1${path}/export?${new URLSearchParams([["format", format], ...narrowing])}`;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" size="xs" leftSection={<IconDownload size={14} />} {...button}>
          {narrowing.length > 0 ? "Export matches" : "Export"}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(FORMATS).map(([format, label]) => (
          <Menu.Item key={format} component="a" href={hrefOf(format)} download>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
