import type { ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import styles from './Notice.module.css';

interface Props {
  readonly text: string;

  readonly problem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss: () => void;
}

export function Notice({ text, problem, action, onDismiss }: Props): ReactNode {
  return (
    <div className={classes(styles.notice, problem && styles.problem)}>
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
