import { AnimatePresence, useIsPresent, type TargetAndTransition } from 'framer-motion';
import * as m from 'framer-motion/m';
import { Suspense, useEffect, useId, useRef, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import { useReducedMotion } from './motion';
import styles from './Sheet.module.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** Takes its place in the layout and leaves the page usable, instead of covering it. */
  readonly docked?: boolean;
  /** False for a docked sheet that is there from the start. */
  readonly takesFocus?: boolean;
  readonly children: ReactNode;
}

const OPENING: TargetAndTransition = { y: [24, 0], transition: { duration: 0.2, ease: 'easeOut' } };
const CLOSING: TargetAndTransition = {
  y: [0, 16],
  opacity: [1, 0],
  transition: { duration: 0.12, ease: 'easeIn' },
};

/** The one dialog: a sheet from the bottom of a phone, a card elsewhere. Open while mounted. */
export function Sheet(props: Props): ReactNode {
  const { title, onClose, docked = false, takesFocus = true, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const isPresent = useIsPresent();
  const moves = !useReducedMotion() && takesFocus;

  useEffect(() => {
    const element = dialog.current;
    // It closes as it starts to leave, so that the page never waits for the animation.
    if (!element || !takesFocus || !isPresent) return undefined;
    const opener = document.activeElement;
    if (docked) element.show();
    else {
      element.showModal();
      setModals([...modals, element]);
    }
    return () => {
      element.close();
      setModals(modals.filter((other) => other !== element));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [docked, takesFocus, isPresent]);

  return (
    <m.dialog
      animate={moves ? OPENING : undefined}
      exit={moves && !docked ? CLOSING : undefined}
      inert={!isPresent}
      aria-hidden={!isPresent || undefined}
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
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
    </m.dialog>
  );
}

/** Goes around `isOpen && <SomeSheet />`, to let that sheet load lazily and fade as it closes. */
export function SheetPresence({ children }: { readonly children: ReactNode }): ReactNode {
  // A sheet that opens again while it fades starts afresh.
  const [shown, setShown] = useState({ isOpen: false, times: 0 });
  const isOpen = Boolean(children);
  if (isOpen !== shown.isOpen) setShown({ isOpen, times: shown.times + 1 });
  return (
    <AnimatePresence>{isOpen && <Suspense key={shown.times}>{children}</Suspense>}</AnimatePresence>
  );
}

let modals: readonly HTMLElement[] = [];
const listeners = new Set<() => void>();

function setModals(open: readonly HTMLElement[]): void {
  modals = open;
  for (const listener of listeners) listener();
}

function watchModals(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The sheet that covers the page, if one does. Nothing outside it can be pressed or read out. */
export const useTopSheet = (): HTMLElement | undefined =>
  useSyncExternalStore(watchModals, () => modals.at(-1));
