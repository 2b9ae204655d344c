import { shortcutOf } from '../../core/formats';
import { isWithin, useKeyDown } from '../../platform/keyboard';
import { settings } from '../../store/settings/settings';

const TYPING =
  'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';

/** Single keys that work wherever the focus is, except in a field or behind a dialog. */
export function useShortcuts(shortcuts: Partial<Record<string, () => void>>): void {
  useKeyDown((event) => {
    const run = shortcuts[shortcutOf(event)];
    if (!run || event.repeat || isWithin(event, `${TYPING}, :modal`)) return;
    if (!settings.getState().shortcuts) return;
    event.preventDefault();
    run();
  });
}
