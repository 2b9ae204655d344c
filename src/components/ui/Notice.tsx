import { useIsPresent } from 'framer-motion';
import * as m from 'framer-motion/m';
import type { ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import { useReducedMotion } from './motion';
import styles from './Notice.module.css';

interface Props {
  readonly text: string;
  readonly problem?: boolean;
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss: () => void;
}

const COMES_AND_GOES = {
  animate: { y: [-16, 0], opacity: 1, transition: { duration: 0.2 } },
  exit: { opacity: [1, 0], transition: { duration: 0.12 } },
};

export function Notice({ text, problem, lasting, action, onDismiss }: Props): ReactNode {
  const isLeaving = !useIsPresent();
  const reducedMotion = useReducedMotion();
  return (
    <m.div
      {...(!reducedMotion && COMES_AND_GOES)}
      inert={isLeaving}
      aria-hidden={isLeaving || undefined}
      className={classes(styles.notice, problem && styles.problem, lasting && styles.lasting)}
    >
      <p role={problem ? 'alert' : undefined}>{text}</p>
      {action && (
        <Button
          onClick={() => {
            onDismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </m.div>
  );
}
