import { Button, Center, Code, Paper, Stack, Text, TextInput, Title } from "@mantine/core";
import { useState } from "react";
import { messageOf } from "../api/errors.ts";
import { post } from "../api/http.ts";
import { Form } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";
import { Brand } from "./brand.tsx";

export default function SignIn() {
  const [key, setKey] = useState("");
  const [failure, setFailure] = useState<string>();
  const [isPending, run] = useTask((error) => setFailure(messageOf(error)));
  async function signIn() {
    setFailure(undefined);
    await post("/auth/sign-in", { key: key.trim() });
    // Nothing that was read, and no socket that was opened, under another key may remain.
    location.reload();
  }
  return (
    <Center component="main" mih="90vh" p="md">
      <title>Sign in · Assay</title>
      <Paper withBorder p="xl" w={380} component={Form} onSubmit={() => run(signIn)}>
        <Stack>
          <Brand />
          <Title>Sign in</Title>
          <TextInput
            label="API key"
            type="password"
            autoComplete="current-password"
            required
            autoFocus
            value={key}
            error={failure}
            onChange={(event) => setKey(event.target.value)}
          />
          <Button type="submit" loading={isPending}>
            Sign in
          </Button>
          <Text size="xs" c="dimmed">
            Ask an admin for a key, or make one on the server with{" "}
            <Code c="var(--mantine-color-text)">assay keys create</Code>.
          </Text>
        </Stack>
      </Paper>
    </Center>
  );
}
