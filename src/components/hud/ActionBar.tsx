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
  /** A second line, in a list. */
  readonly note?: string;
  readonly icon: IconName;
  readonly run: () => void;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

interface Props {
  readonly actions: readonly BarAction[];
  /** False where single-key shortcuts are off. */
  readonly showKeys?: boolean;
  /** One under another, as in a menu. */
  readonly list?: boolean;
}

/** The buttons under the thumb on a phone, and beside the board on a desktop. */
export function ActionBar({ actions, showKeys = true, list }: Props): ReactNode {
  return (
    <div className={list ? styles.list : styles.bar}>
      {actions.map(
        ({ label, name, title = name, note, icon, run, shortcut, disabled, pressed }) => (
          <Button
            key={label}
            {...{ icon, title, disabled }}
            aria-label={name ?? (note && label)}
            onClick={run}
            aria-pressed={pressed}
            aria-keyshortcuts={showKeys ? shortcut : undefined}
          >
            <span>
              {label}
              {note && <small>{note}</small>}
            </span>
            {showKeys && shortcut && <kbd aria-hidden>{shortcut}</kbd>}
          </Button>
        ),
      )}
    </div>
  );
}
