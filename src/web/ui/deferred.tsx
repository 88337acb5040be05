import { useEffect, useState, type ComponentType } from "react";
import { Loading } from "./states.tsx";

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` keeps a fallback on screen for 300 ms
 * at least, and again for each one nested in it, which is longer than a page takes to load.
 */
export function deferred<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function Deferred(props: Props) {
    const [module, setModule] = useState(loaded);
    const [failure, setFailure] = useState<Error>();
    useEffect(() => {
      load().then((arrived) => setModule((loaded = arrived)), setFailure);
    }, []);
    if (failure) throw failure;
    return module ? <module.default {...props} /> : <Loading />;
  };
}
