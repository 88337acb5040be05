import { Group, Text } from "@mantine/core";
import logo from "./logo.svg";

export function Brand() {
  return (
    <Group gap={8}>
      <img src={logo} alt="" width={24} height={24} />
      <Text size="lg" fw={650} lts={-0.2}>
        Assay
      </Text>
    </Group>
  );
}
