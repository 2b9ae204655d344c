import { useId, type ComponentProps, type ReactNode } from 'react';
import type { Option } from './Choice';
import styles from './Field.module.css';

interface Labeled {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly note?: ReactNode;
}

function Field(props: Labeled & { readonly children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label className={props.hideLabel ? 'visually-hidden' : styles.label} htmlFor={id}>
        {props.label}
      </label>
      {props.children(id)}
      {props.note && <p className={styles.note}>{props.note}</p>}
    </div>
  );
}

const LITERAL = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false } as const;

export function TextField({ label, note, ...input }: Labeled & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, note }}>
      {(id) => <input id={id} className={styles.text} {...LITERAL} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  note,
  ...area
}: Labeled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, note }}>
      {(id) => <textarea id={id} className={styles.text} {...LITERAL} {...area} />}
    </Field>
  );
}

interface SelectProps<T> extends Labeled {
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of many. */
export function Select<T extends string | number>(props: SelectProps<T>): ReactNode {
  const { options, value, onChange, ...labeled } = props;
  return (
    <Field {...labeled}>
      {(id) => (
        <select
          id={id}
          className={styles.text}
          value={value}
          onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
