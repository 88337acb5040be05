import { navigate, usePathname, useSearch } from "wouter/use-browser-location";

type ParamChanges = Record<string, string | string[] | null | undefined>;

/** This page's address, with some parameters changed. */
export function addressWith(changes: ParamChanges): string {
  const next = new URLSearchParams(location.search);
  for (const [name, values] of Object.entries(changes)) {
    next.delete(name);
    for (const value of [values].flat()) if (value) next.append(name, value);
  }
  return next.size > 0 ? `${location.pathname}?${next}` : location.pathname;
}

/** The state of a view lives in its URL, so that it can be shared, reloaded and gone back to. */
export function useUrlState(): [URLSearchParams, (changes: ParamChanges) => void] {
  // The router's own useSearchParams decodes twice, which would turn a filter's %41 into A.
  return [new URLSearchParams(useSearch()), (changes) => navigate(addressWith(changes))];
}

/** One parameter that decides which rows a list has, so that changing it goes back to the first page. */
export function useListParam(name: string): [string | null, (value: string | null) => void] {
  const [params, change] = useUrlState();
  return [params.get(name), (value) => change({ [name]: value, after: null })];
}

/** The cursor that the page's list starts after. */
export function useCursor(): string | null {
  return useUrlState()[0].get("after");
}

/** Opens what a save has made, unless the user has gone to another page while it was under way. */
export function useNavigateAfterSave(): typeof navigate {
  const path = usePathname();
  return (to, options) => {
    if (location.pathname === path) navigate(to, options);
  };
}
