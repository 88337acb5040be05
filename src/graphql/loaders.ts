import DataLoader from "dataloader";
import { AssayError } from "../base/errors.ts";
import { getOrCreate } from "../base/maps.ts";
import type { Context } from "../core/context.ts";

type BatchRead<Key, Value, Options> = (ctx: Context, keys: readonly Key[], options: Options) => Promise<Value[]>;
type OptionsOf<Options> = unknown extends Options ? [] : [options: Options];

export interface GraphQLContext extends Context {
  /** One key through a core read. Calls with the same read and equal options become one batch. */
  load<Key, Value, Options>(
    read: BatchRead<Key, Value, Options>,
    key: Key,
    ...options: OptionsOf<Options>
  ): Promise<Value>;
  /** `load` for a link that cannot dangle, unless its target was deleted a moment ago. */
  follow<Key, Value, Options>(
    read: BatchRead<Key, Value | null, Options>,
    key: Key,
    ...options: OptionsOf<Options>
  ): Promise<Value>;
  /** What `load` has already given for the key, with no promise. */
  peek<Key, Value>(read: BatchRead<Key, Value, unknown>, key: Key): Value | undefined;
  /** Drops all that was loaded, which a mutation has made stale. */
  forget(): void;
}

/** Lets `load` take a read of one key. It then runs once for each key, in the operation's reading context. */
export function eachOf<Key, Value, Options>(
  read: (ctx: Context, key: Key, options: Options) => Promise<Value>,
): BatchRead<Key, Value, Options> {
  return (ctx, keys, options) => Promise.all(keys.map((key) => read(ctx, key, options)));
}

type Loader = ReturnType<typeof createLoader>;

function createLoader(read: (keys: readonly unknown[]) => Promise<unknown[]>) {
  const values = new Map<unknown, unknown>();
  const batches = new DataLoader(async (keys) => {
    const found = await read(keys);
    keys.forEach((key, at) => values.set(key, found[at]));
    return found;
  });
  return { batches, values };
}

/** One for each operation, and for each event of a subscription. `reading` is the context that `load` reads in. */
export function withLoaders(ctx: Context, reading = ctx): GraphQLContext {
  const loaders = new Map<unknown, Map<string, Loader>>();

  function load<Key, Value, Options>(read: BatchRead<Key, Value, Options>, key: Key, options?: Options) {
    const byOptions = getOrCreate(loaders, read, () => new Map<string, Loader>());
    const create = () => createLoader((keys) => read(reading, keys as Key[], options as Options));
    const { batches } = getOrCreate(byOptions, options === undefined ? "" : JSON.stringify(options), create);
    return batches.load(key) as Promise<Value>;
  }

  return {
    ...ctx,
    load,
    async follow<Key, Value, Options>(read: BatchRead<Key, Value | null, Options>, key: Key, options?: Options) {
      const value = await load(read, key, options);
      if (value === null) throw new AssayError("NOT_FOUND", "Part of this answer has just been deleted. Ask again.");
      return value;
    },
    peek: <Key, Value>(read: BatchRead<Key, Value, unknown>, key: Key) =>
      loaders.get(read)?.get("")?.values.get(key) as Value | undefined,
    forget: () => loaders.clear(),
  };
}
