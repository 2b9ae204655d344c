import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Sheet.module.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** Takes its place in the layout and leaves the page usable, instead of covering it. */
  readonly docked?: boolean;
  readonly children: ReactNode;
}

/** The one dialog: a sheet from the bottom of a phone, a card elsewhere. Open while mounted. */
export function Sheet({ title, onClose, docked = false, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    if (docked) element?.show();
    else element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [docked]);

  return (
    <dialog
      ref={dialog}
      className={classes(styles.sheet, docked ? styles.docked : styles.modal)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file field's own cancel event bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => docked && event.key === 'Escape' && onClose()}
      onPointerDown={(event) => !docked && event.target === dialog.current && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
