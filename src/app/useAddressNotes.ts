import { useEffect, useRef } from 'react';
import type { Address } from '../core/formats';
import { dismiss, notifyNext, type Notice } from '../platform/toasts';

/** Says what in a link was ignored or read in a particular way, while its view is open. */
export function useAddressNotes({ path, params }: Address): void {
  const shown = useRef<Notice>(undefined);
  const view = path || 'play';
  useEffect(() => () => shown.current && dismiss(shown.current), [view]);
  useEffect(() => {
    if (Object.keys(params).length === 0) return;
    if (shown.current) dismiss(shown.current);
    // Few links need it, and a link opens without it.
    import('../core/words/addressNotes').then(
      ({ notesOnAddress }) => {
        const text = notesOnAddress({ path: view, params }).join(' ');
        if (text) notifyNext((shown.current = { text: `In this link: ${text}`, lasting: true }));
      },
      () => undefined,
    );
  }, [view, params]);
}
