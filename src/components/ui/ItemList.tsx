import type { ReactNode } from 'react';
import styles from './ItemList.module.css';

export interface Item {
  readonly title: ReactNode;
  readonly note?: ReactNode;
  /** Buttons or a figure, at the end of the line. */
  readonly end?: ReactNode;
}

export function ItemList(props: {
  readonly label: string;
  readonly items: readonly Item[];
}): ReactNode {
  return (
    <ul className={styles.list} aria-label={props.label}>
      {props.items.map(({ title, note, end }, i) => (
        <li key={i}>
          <div>
            <b>{title}</b>
            {note && <p>{note}</p>}
          </div>
          {end}
        </li>
      ))}
    </ul>
  );
}
