import type { ReactNode } from 'react';
import styles from './Layout.module.css';
import { classes } from './classes';

interface Props {
  readonly children: ReactNode;
}

/** Things side by side, wrapping when they must. */
export const Row = ({
  fill,
  spread,
  children,
}: Props & { readonly fill?: boolean; readonly spread?: boolean }): ReactNode => (
  <div className={classes(styles.row, fill && styles.fill, spread && styles.spread)}>
    {children}
  </div>
);

/** Things one under another: close together, or as far apart as cards. */
export const Stack = ({ loose, children }: Props & { readonly loose?: boolean }): ReactNode => (
  <div className={classes(styles.stack, loose && styles.loose)}>{children}</div>
);

/** Small print. */
export const Note = ({ children }: Props): ReactNode => <p className={styles.note}>{children}</p>;

/** Why some input was refused. */
export const Problem = ({ children }: Props): ReactNode => (
  <span className={styles.problem} role="alert">
    {children}
  </span>
);

export function Card({ title, children }: Props & { readonly title?: ReactNode }): ReactNode {
  return (
    <section className={styles.card}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** A part of a card or a sheet. */
export const Section = ({ title, children }: Props & { readonly title: string }): ReactNode => (
  <section className={styles.stack}>
    <h3>{title}</h3>
    {children}
  </section>
);

/** A view that is read from the top down, and scrolls. */
export function Page(
  props: Props & { readonly title: string; readonly lead?: ReactNode },
): ReactNode {
  return (
    <div className={styles.page}>
      <div className={styles.stack}>
        <h1>{props.title}</h1>
        {props.lead && <p className={styles.lead}>{props.lead}</p>}
      </div>
      {props.children}
    </div>
  );
}

/** Cards beside each other where there is room. */
export const Columns = ({ children }: Props): ReactNode => (
  <div className={styles.columns}>{children}</div>
);

/** Something that most readers can skip, folded away. */
export function Fold(
  props: Props & {
    readonly title: string;
    readonly open?: boolean;
    readonly onToggle?: () => void;
  },
): ReactNode {
  return (
    <details className={styles.fold} open={props.open} onToggle={props.onToggle}>
      <summary>{props.title}</summary>
      <div className={styles.stack}>{props.children}</div>
    </details>
  );
}

/** Many small fields, in as many columns as fit. */
export const Fields = ({ children }: Props): ReactNode => (
  <div className={styles.fields}>{children}</div>
);

/** A line for a terminal. One click selects it all. */
export const Command = ({ children }: Props): ReactNode => (
  <code className={styles.command}>{children}</code>
);
