import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import type { IconName } from '../ui/Icon';
import styles from './ActionBar.module.css';

export interface BarAction {
  readonly label: string;
  /** A fuller name, which starts with the label. */
  readonly name?: string;
  /** A tooltip. */
  readonly title?: string;
  readonly icon: IconName;
  readonly run: () => void;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Shares its line with the next one, where the buttons stand in a column. */
  readonly half?: boolean;
}

/** The buttons under the thumb on a phone, and beside the board on a desktop. */
export function ActionBar({ actions }: { readonly actions: readonly BarAction[] }): ReactNode {
  return (
    <div className={styles.bar}>
      {actions.map(
        ({ label, name, title = name, icon, run, shortcut, disabled, pressed, half }) => (
          <Button
            key={label}
            icon={icon}
            className={half ? styles.half : undefined}
            aria-label={name}
            title={title}
            onClick={run}
            disabled={disabled}
            aria-pressed={pressed}
            aria-keyshortcuts={shortcut}
          >
            {label}
            {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
          </Button>
        ),
      )}
    </div>
  );
}
