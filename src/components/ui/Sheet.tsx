import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import { Icon } from './Icon';
import styles from './Sheet.module.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** Takes its place in the layout and leaves the page usable, instead of covering it. */
  readonly docked?: boolean;
  /** False for a docked sheet that is there from the start. */
  readonly takesFocus?: boolean;
  /** Takes the place of the title, and stays in view while the rest scrolls. */
  readonly toolbar?: ReactNode;
  readonly children: ReactNode;
}

/** The one dialog: a sheet from the bottom of a phone, a card elsewhere. Open while mounted. */
export function Sheet(props: Props): ReactNode {
  const { title, onClose, docked = false, takesFocus = true, toolbar, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const end = useRef<HTMLElement>(null);
  const [goesOn, setGoesOn] = useState(false);
  const titleId = useId();

  useEffect(() => {
    if (!takesFocus) return undefined;
    const element = dialog.current;
    const opener = document.activeElement;
    if (docked) element?.show();
    else element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [docked, takesFocus]);

  useEffect(() => {
    const root = end.current?.parentElement;
    const observer = new IntersectionObserver((seen) => setGoesOn(!seen.at(-1)?.isIntersecting), {
      root,
      rootMargin: '4px',
    });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);

  return (
    <dialog
      ref={dialog}
      open={!takesFocus || undefined}
      className={classes(styles.sheet, docked ? styles.docked : styles.modal)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file field's own cancel event bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => docked && event.key === 'Escape' && onClose()}
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      // Not as the finger lands, or its lift would click whatever was behind the sheet.
      onClick={({ target }) =>
        !docked && target === dialog.current && pressedOutside.current && onClose()
      }
    >
      <div className={styles.header}>
        <h2 id={titleId} className={toolbar ? 'visually-hidden' : undefined}>
          {title}
        </h2>
        {toolbar}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
        <span ref={end} className={styles.end} />
      </div>
      {goesOn && (
        <span className={styles.more} data-more>
          <Icon name="next" />
        </span>
      )}
    </dialog>
  );
}
