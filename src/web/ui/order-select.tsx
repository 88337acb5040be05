import { Select } from "@mantine/core";
import { useListParam } from "./url-state.ts";

interface Order<Sort> {
  /** As the address spells it. */
  value: string;
  label: string;
  sort: Sort;
}

/** The first is the default. */
type Orders<Sort> = readonly [Order<Sort>, ...Order<Sort>[]];

export function useOrder<Given extends Orders<unknown>>(orders: Given): Given[number] {
  const [chosen] = useListParam("order");
  return orders.find(({ value }) => value === chosen) ?? orders[0];
}

export function OrderSelect({ orders }: { orders: Orders<unknown> }) {
  const [, choose] = useListParam("order");
  return (
    <Select
      aria-label="Order"
      size="xs"
      w={140}
      data={orders.map(({ value, label }) => ({ value, label }))}
      value={useOrder(orders).value}
      onChange={choose}
    />
  );
}
