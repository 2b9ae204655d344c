import { useEffect, useRef } from 'react';
import { parseAddress, type Address } from '../core/formats';
import { dismiss, notifyNext, type Notice } from '../platform/notices';
import { freePlay } from '../store/freePlay/freePlay';

/** Says what in a link was ignored or read in a particular way, until its view or its game goes. */
export function useAddressNotes({ path, params }: Address): void {
  const shown = useRef<Notice>(undefined);
  const view = path || 'play';
  useEffect(() => () => shown.current && dismiss(shown.current), [view]);
  useEffect(
    () =>
      freePlay.subscribe(({ game }, before) => {
        if (shown.current && game.setup !== before.game.setup) dismiss(shown.current);
      }),
    [],
  );
  useEffect(() => {
    if (Object.keys(params).length === 0) return;
    if (shown.current) dismiss(shown.current);
    // Few links need it, and a link opens without it.
    import('../core/words/addressNotes')
      .then(({ notesOnAddress }) => notesOnAddress({ path: view, params }))
      .then(
        (notes) => {
          const isStillOpen = (parseAddress(location.hash).path || 'play') === view;
          if (notes.length > 0 && isStillOpen)
            notifyNext(
              (shown.current = { text: `In this link: ${notes.join(' ')}`, lasting: true }),
            );
        },
        () => undefined,
      );
  }, [view, params]);
}
