import { Badge, Group, Stack, Text } from "@mantine/core";
import { useState } from "react";
import type { EvaluationProviderFragment, MetricDefinitionFragment } from "../generated/graphql.ts";
import { PRICES } from "../models/pricing.tsx";
import { DetailDrawer } from "../ui/dialog.tsx";
import { Facts, Subsection } from "../ui/facts.tsx";
import { formatPrice, labelOf } from "../ui/format.ts";
import { isBlank } from "../ui/json.ts";
import { OpenButton } from "../ui/open-button.tsx";
import { Value } from "../ui/value.tsx";

function MetricDetails({ name, scorer, direction, weight, options, when }: MetricDefinitionFragment) {
  return (
    <Subsection title={name}>
      <Text c="dimmed" mb={6} style={{ overflowWrap: "anywhere" }}>
        {scorer}, {labelOf(direction).toLowerCase()}, weight {weight}
        {when && `, only when ${when}`}
      </Text>
      {!isBlank(options) && <Value value={options} />}
    </Subsection>
  );
}

/** All that decides its scores, and so cannot be edited. */
export function ProviderDetails({ provider }: { provider: EvaluationProviderFragment }) {
  const { model, runtime, pricing, metrics } = provider;
  const prices = PRICES.flatMap(({ name, label }) =>
    typeof pricing?.[name] === "number" ? `${label} ${formatPrice(pricing[name])}` : [],
  );
  return (
    <Stack gap="sm">
      {model && (
        <Facts
          facts={[
            ["Judge's model", model],
            ["Runtime connection", runtime?.name],
            ["Per million tokens", prices.join(", ") || "Unknown"],
          ]}
        />
      )}
      {metrics.map((metric) => (
        <MetricDetails key={metric.name} {...metric} />
      ))}
      <Text c="dimmed">Metrics are fixed, so that scores stay comparable. To correct one, duplicate the provider.</Text>
    </Stack>
  );
}

export function MetricsButton({ provider }: { provider: EvaluationProviderFragment }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <OpenButton onClick={() => setOpen(true)}>
        <Group gap={4}>
          {provider.metrics.map(({ name }) => (
            <Badge key={name} color="gray" style={{ cursor: "inherit" }}>
              {name}
            </Badge>
          ))}
        </Group>
      </OpenButton>
      {isOpen && (
        <DetailDrawer title={provider.name} size="lg" onClose={() => setOpen(false)}>
          <ProviderDetails provider={provider} />
        </DetailDrawer>
      )}
    </>
  );
}
