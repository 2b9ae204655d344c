import { lazy, type ComponentType } from 'react';
import { offerReload } from './notices';

/** A part of a view that loads when it is first shown. If that fails, the view goes on without it. */
export function lazyPart<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() =>
    load().catch(() => {
      offerReload('A part of this page failed to load.');
      return { default: () => null };
    }),
  );
}
