import { useState, type ReactNode } from 'react';
import styles from './Chips.module.css';
import type { Option } from './Choice';
import field from './Field.module.css';

interface Props {
  readonly label: string;
  readonly options: readonly Option<string>[];
  readonly value: readonly string[];
  readonly onChange: (value: string[]) => void;
  /** Lets more be typed in. It gives the values that a text stands for. */
  readonly readOther?: (text: string) => readonly string[];
  readonly note?: ReactNode;
}

/** Any number out of a few. */
export function Chips({ label, options, value, onChange, readOther, note }: Props): ReactNode {
  const [other, setOther] = useState('');
  function addOther(): void {
    if (readOther && other.trim()) onChange([...new Set([...value, ...readOther(other)])]);
    setOther('');
  }
  const toggle = (toggled: string): void =>
    onChange(
      options
        .map((option) => option.value)
        .filter((each) => value.includes(each) !== (each === toggled)),
    );

  return (
    <fieldset className={field.field}>
      <legend className={field.label}>{label}</legend>
      <div className={styles.chips}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="checkbox"
              checked={value.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            {option.label}
          </label>
        ))}
        {readOther && (
          <input
            aria-label={`${label}: another`}
            placeholder="Other…"
            autoCapitalize="off"
            autoComplete="off"
            enterKeyHint="done"
            value={other}
            onChange={({ target }) => setOther(target.value)}
            onBlur={addOther}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || !other) return;
              event.preventDefault();
              addOther();
            }}
          />
        )}
      </div>
      {note && <p className={field.note}>{note}</p>}
    </fieldset>
  );
}
