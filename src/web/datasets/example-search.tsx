import { Group, Select, TextInput, type TextInputProps } from "@mantine/core";
import { IconFilter, IconSearch } from "@tabler/icons-react";
import { MONOSPACE } from "../ui/fields.tsx";
import { OrderSelect } from "../ui/order-select.tsx";
import { useListParam } from "../ui/url-state.ts";
import { EXAMPLE_FILTER_HINT } from "./selection.tsx";

export const EXAMPLE_ORDERS = [
  { value: "", label: "First added", sort: { col: "position", dir: "asc" } },
  { value: "last", label: "Last added", sort: { col: "position", dir: "desc" } },
  { value: "id", label: "Your id, A to Z", sort: { col: "externalId", dir: "asc" } },
  { value: "id-desc", label: "Your id, Z to A", sort: { col: "externalId", dir: "desc" } },
] as const;

/** Each search may read the whole dataset, so it waits for Enter, or for the field to be left. */
function ParamInput({ param, ...input }: TextInputProps & { param: string }) {
  const [applied, setParam] = useListParam(param);
  const apply = ({ value }: HTMLInputElement) => value.trim() !== (applied ?? "") && setParam(value.trim());
  return (
    <TextInput
      key={applied}
      size="xs"
      spellCheck={false}
      defaultValue={applied ?? ""}
      onBlur={(event) => apply(event.currentTarget)}
      onKeyDown={(event) => event.key === "Enter" && apply(event.currentTarget)}
      {...input}
    />
  );
}

export function ExampleSearch({ splits }: { splits: string[] }) {
  const [split, setSplit] = useListParam("split");
  return (
    <Group gap="xs" px="md" py={8}>
      <ParamInput
        param="search"
        aria-label="Search"
        placeholder="Search"
        flex="1 1 12rem"
        leftSection={<IconSearch size={14} />}
      />
      <ParamInput
        param="filter"
        aria-label="Filter"
        placeholder={EXAMPLE_FILTER_HINT}
        flex="2 1 18rem"
        styles={MONOSPACE}
        leftSection={<IconFilter size={14} />}
      />
      {splits.length > 0 && (
        <Select
          aria-label="Split"
          placeholder="Every split"
          size="xs"
          w={140}
          allowDeselect
          data={splits}
          value={split}
          onChange={setSplit}
        />
      )}
      <OrderSelect orders={EXAMPLE_ORDERS} />
    </Group>
  );
}
