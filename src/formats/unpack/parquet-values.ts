/** Turns what hyparquet reads into the JSON that the same table would hold as text. */
import { isUtf8 } from "node:buffer";
import type { SchemaElement, SchemaTree } from "hyparquet";
import { isListLike, isMapLike } from "hyparquet/src/schema.js";
import { orderedObject, parseJson } from "../../base/json.ts";

const DAY_MS = 86_400_000;
const UNITS_PER_MS = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };
const OLD_TIME_UNITS: Record<string, keyof typeof UNITS_PER_MS> = { TIME_MILLIS: "MILLIS", TIME_MICROS: "MICROS" };

type Convert = (value: unknown) => unknown;

export const parsers = {
  dateFromDays: (days: number) => new Date(days * DAY_MS).toISOString().split("T")[0],
  jsonFromBytes: (bytes?: Uint8Array) => bytes && parseJson(new TextDecoder().decode(bytes)),
};

/** A replacer for `JSON.stringify`. Older writers store text as plain bytes. */
export function toJsonValue(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return JSON.rawJSON(String(value));
  if (value instanceof Uint8Array) return Buffer.from(value).toString(isUtf8(value) ? "utf8" : "base64");
  return value ?? null;
}

/** `stored` is the digits as one integer, or as its bytes in two's complement. */
function decimalOf(stored: Uint8Array | bigint | number, scale: number) {
  const integer =
    stored instanceof Uint8Array
      ? BigInt.asIntN(stored.length * 8, BigInt(`0x0${Buffer.from(stored).toString("hex")}`))
      : BigInt(stored);
  const digits = String(integer < 0n ? -integer : integer).padStart(scale + 1, "0");
  const point = digits.length - scale;
  const text = `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  return JSON.rawJSON(integer < 0n ? `-${text}` : text);
}

/** 0.1, where the 32-bit float is 0.10000000149011612 as a double. Rounding to six digits keeps any shorter number. */
function shortFloat(float: number): number {
  for (const digits of [6, 7, 8]) {
    const short = Number(float.toPrecision(digits));
    if (Math.fround(short) === float) return short;
  }
  return Number(float.toPrecision(9));
}

const timeOfDay = (ms: number) => new Date(ms).toISOString().slice(11, -1).replace(".000", "");

function leafConverter(element: SchemaElement): Convert {
  const { type, converted_type: oldType, logical_type: logicalType, scale = 0 } = element;
  if (oldType === "DECIMAL") {
    // Without this mark, hyparquet gives the stored digits. With it, it divides them as doubles and loses some.
    delete element.converted_type;
    return (value) => decimalOf(value as Uint8Array | bigint | number, scale);
  }
  const timeUnit = logicalType?.type === "TIME" ? logicalType.unit : oldType && OLD_TIME_UNITS[oldType];
  if (timeUnit) return (value) => timeOfDay(Number(value) / UNITS_PER_MS[timeUnit]);
  return type === "FLOAT" ? (value) => shortFloat(value as number) : (value) => value;
}

function itemConverter(node: SchemaTree): Convert {
  const [entry] = node.children;
  if (!entry || node.element.logical_type?.type === "VARIANT") return leafConverter(node.element);
  if (isListLike(node)) return converterOf(entry.children[0] ?? entry);
  if (isMapLike(node)) {
    const convert = converterOf(entry.children[1] as SchemaTree);
    return (map) => Object.fromEntries(Object.entries(map as object).map(([key, value]) => [key, convert(value)]));
  }
  const fields = node.children.map((child) => [child.element.name, converterOf(child)] as const);
  return (struct) =>
    orderedObject(fields.map(([name, convert]) => [name, convert((struct as Record<string, unknown>)[name])]));
}

/** Converts the values of a column or of a part of one. Call it before reading, since it changes how decimals are read. */
export function converterOf(node: SchemaTree): Convert {
  const convertItem = itemConverter(node);
  return function convert(value): unknown {
    if (value === null || value === undefined) return null;
    return Array.isArray(value) ? value.map(convert) : convertItem(value);
  };
}
