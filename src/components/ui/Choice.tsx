import { useId, type ReactNode } from 'react';
import { capitalized } from '../../core/words';
import styles from './Field.module.css';

export interface Option<T> {
  readonly value: T;
  readonly label: ReactNode;
}

interface Props<T> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly note?: ReactNode;
}

/** One of a few, as a row of segments. */
export function Choice<T extends string | number>(props: Props<T>): ReactNode {
  const { label, hideLabel, options, value, onChange, note } = props;
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {note && <p className={styles.note}>{note}</p>}
    </fieldset>
  );
}

export const optionsOf = <T extends string | number>(values: readonly T[]): Option<T>[] =>
  values.map((value) => ({ value, label: capitalized(String(value)) }));
