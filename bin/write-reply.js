// A JavaScript function's reply as JSON, for a child process and for the SDK's own.

/** JSON.stringify would write NaN as null, and a Map, a Set, a promise or an error as {}, with no word of it. */
function plain(key, value) {
  const given = this[key];
  const refuse = (what) => {
    throw new TypeError(`The reply holds ${what}, which JSON cannot hold.`);
  };
  if (typeof value === "number" && !Number.isFinite(value)) refuse(value);
  if (Buffer.isBuffer(given)) refuse("a Buffer");
  if (ArrayBuffer.isView(given) && Symbol.iterator in given) return [...given];
  const isOpaque = value instanceof Error || (value?.[Symbol.toStringTag] && Object.keys(value).length === 0);
  return isOpaque ? refuse(`a value of type ${value[Symbol.toStringTag] ?? value.name}`) : value;
}

export const writeReply = (reply) => JSON.stringify(reply, plain) ?? "null";
