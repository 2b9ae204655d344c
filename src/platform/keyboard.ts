import { useEffect, useEffectEvent } from 'react';

/** Hears every key that is pressed without Ctrl, Alt or Meta, wherever the focus is. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const onKeyDown = useEffectEvent(handle);
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      if (!event.ctrlKey && !event.altKey && !event.metaKey) onKeyDown(event);
    }
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
