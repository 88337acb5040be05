import { isJsonObject, tryParseJson, type Json } from "../base/json.ts";

function childOf(parent: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(parent)) return /^\d+$/.test(key) ? parent[Number(key)] : undefined;
  return isJsonObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

/**
 * What a path such as `user.name` or `choices.0` points at; undefined where there is nothing.
 * A key may itself hold dots, and the longest one that leads somewhere wins.
 * Text is read as JSON when the path goes on into it, since that is how a CSV cell holds an object.
 */
export function valueAtPath(value: Json, path: string): Json | undefined {
  const parent = typeof value === "string" ? tryParseJson(value) : value;
  const whole = childOf(parent, path);
  if (whole !== undefined) return whole;
  for (let dot = path.lastIndexOf("."); dot > 0; dot = path.lastIndexOf(".", dot - 1)) {
    const child = childOf(parent, path.slice(0, dot));
    const found = child === undefined ? undefined : valueAtPath(child, path.slice(dot + 1));
    if (found !== undefined) return found;
  }
  return undefined;
}
