import { useEffect } from 'react';
import { shortcutOf } from '../../core/formats';
import { isWithin } from '../../platform/keyboard';
import { redo, undo } from '../../store/editor/shelf';

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. A text field keeps its own undo. */
export function useUndoKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = shortcutOf(event);
      const isTyping = isWithin(event, 'input:not([type])');
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !/^[zy]$/.test(key))
        return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
