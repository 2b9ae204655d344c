import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears every key, wherever the focus is. */
export function useAnyKeyDown(handle: (event: KeyboardEvent) => void): void {
  const onKeyDown = useEffectEvent(handle);
  // Before the first paint, or a key pressed as the view appears would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Hears the keys that are pressed without Ctrl, Alt or Meta. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  useAnyKeyDown((event) => {
    if (!event.ctrlKey && !event.altKey && !event.metaKey) handle(event);
  });
}

export const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Moves the focus to the board, or to the view if it has none. */
export function focusBoard(): void {
  const board = document.querySelector<HTMLElement>('[role=grid] [tabindex="0"]');
  (board ?? document.querySelector('main'))?.focus({ preventScroll: true });
}

/** A key often removes or disables the button that it pressed. The focus then needs a new home. */
export function watchFocus(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let byKeyboard = false;

  function rescue(): void {
    requestAnimationFrame(() => {
      if (
        byKeyboard &&
        document.activeElement?.matches('body, :disabled') &&
        !document.querySelector(':modal')
      )
        focusBoard();
    });
  }
  addEventListener(
    'keyup',
    ({ key }) => {
      byKeyboard = ['Enter', ' ', 'Escape'].includes(key);
      rescue();
    },
    options,
  );
  addEventListener('pointerdown', () => (byKeyboard = false), options);
  addEventListener('hashchange', rescue, options);
  return () => listening.abort();
}
