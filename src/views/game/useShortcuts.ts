import { useEffect, useEffectEvent } from 'react';
import { settings } from '../../store/settings/settings';

const TYPING =
  'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';

/** Single keys that work wherever the focus is, except in a field or behind a dialog. */
export function useShortcuts(shortcuts: Partial<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!settings.getState().shortcuts) return;
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
    if (event.target instanceof Element && event.target.closest(`${TYPING}, :modal`)) return;
    const run = shortcuts[event.key.toLowerCase()];
    if (!run) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
