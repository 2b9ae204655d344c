import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import styles from './Message.module.css';

interface Props {
  readonly children: string;
  /** What a tap on the line leads to. */
  readonly more: string;
  readonly onClick: () => void;
  /** Follows the text, and stands out. */
  readonly tip?: string;
}

/** A line that has more to say. */
export function MessageButton({ children, tip, more, onClick }: Props): ReactNode {
  return (
    <button type="button" className={classes(styles.line, tip && styles.long)} onClick={onClick}>
      <span>
        {children}
        {tip && <strong> {tip}</strong>}
      </span>{' '}
      <b>{more}</b>
    </button>
  );
}

/** With more characters than this, the line needs smaller type to fit a phone in two rows. */
const SHORT_REMARK = 35;

/** The same, where the text ends on a remark that opens its reasons. */
export function MessageWithRemark({
  children,
  remark,
  onRemark,
  more,
  onClick,
}: Omit<Props, 'tip'> & { readonly remark: string; readonly onRemark: () => void }): ReactNode {
  return (
    <span className={classes(styles.line, remark.length > SHORT_REMARK && styles.long)}>
      <button type="button" onClick={onRemark}>
        {children} <u>{remark}</u>
      </button>
      <button type="button" className={styles.more} onClick={onClick}>
        <b>{more}</b>
      </button>
    </span>
  );
}

/** A line that points at something, until it is waved away. */
export function Tip({
  children,
  onDismiss,
}: {
  readonly children: string;
  readonly onDismiss: () => void;
}): ReactNode {
  return (
    <span className={styles.tip}>
      <span role="status">{children}</span>
      <IconButton icon="close" label="Dismiss the tip" onClick={onDismiss} />
    </span>
  );
}
