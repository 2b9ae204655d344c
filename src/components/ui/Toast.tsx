import type { ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import styles from './Toast.module.css';

interface Props {
  readonly text: string;

  readonly problem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss: () => void;
}

export function Toast({ text, problem, action, onDismiss }: Props): ReactNode {
  return (
    <div className={classes(styles.toast, problem && styles.problem)}>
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
    </div>
  );
}
