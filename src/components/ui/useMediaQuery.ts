import { useMemo, useSyncExternalStore } from 'react';

/** False on a server. */
export function useMediaQuery(query: string): boolean {
  const { subscribe, matches } = useMemo(() => {
    let list: MediaQueryList | undefined;
    const listOf = (): MediaQueryList => (list ??= matchMedia(query));
    return {
      matches: () => listOf().matches,
      subscribe(onChange: () => void) {
        listOf().addEventListener('change', onChange);
        return () => listOf().removeEventListener('change', onChange);
      },
    };
  }, [query]);
  return useSyncExternalStore(subscribe, matches, () => false);
}
