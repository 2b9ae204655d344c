import { useId, type ReactNode } from 'react';
import styles from './RadioList.module.css';

export interface Described<T> {
  readonly value: T;
  readonly title: string;
  readonly blurb: string;
}

interface Props<T> {
  readonly label: string;
  readonly groups: readonly {
    readonly heading?: string;
    readonly options: readonly Described<T>[];
  }[];
  readonly value?: T;
  readonly onChange: (value: T) => void;
}

/** One of several, where each needs a line of its own. */
export function RadioList<T extends string>(props: Props<T>): ReactNode {
  const { label, groups, value, onChange } = props;
  const id = useId();
  return (
    <div className={styles.list} role="radiogroup" aria-label={label}>
      {groups.map(({ heading, options }, i) => (
        <div key={i}>
          {heading && <p className={styles.heading}>{heading}</p>}
          {options.map((option) => (
            <label key={option.value} className={styles.option}>
              <input
                type="radio"
                name={id}
                checked={option.value === value}
                aria-label={option.title}
                aria-describedby={id + option.value}
                onChange={() => onChange(option.value)}
              />
              <span>
                <b>{option.title}</b> <span id={id + option.value}>{option.blurb}</span>
              </span>
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}
