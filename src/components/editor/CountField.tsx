import { useState, type ReactNode } from 'react';
import { InputError, orRefusal, readField, wholeNumber } from '../../core/formats';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Layout';
import styles from './CountField.module.css';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Whether it has buttons for one less and one more. */
  readonly steps?: boolean;
  readonly onChange: (value: number) => void;
}

interface Typing {
  readonly text: string;
  /** The value when it began, and the one that it has made. */
  readonly before: number;
  readonly value: number;
}

/** A whole number from 1. What is typed counts as soon as it is one, and is refused until then. */
export function CountField({ label, value, max, steps, onChange }: Props): ReactNode {
  const [typing, setTyping] = useState<Typing>();
  // A touch elsewhere can change the value, and leave the focus here.
  const typed = typing?.value === value ? typing : undefined;
  const read = (text?: string): number | InputError | undefined =>
    orRefusal(() => readField({ [label]: text }, label, wholeNumber({ min: 1, max })));
  const count = read(typed?.text);
  const refusal = count instanceof InputError ? count.message : '';

  /** On the way to 201 comes 20, which must not stay. */
  function type(text: string): void {
    const [count, before] = [read(text), typed?.before ?? value];
    const next = typeof count === 'number' ? count : before;
    setTyping({ text, before, value: next });
    if (next !== value) onChange(next);
  }

  function stepBy(step: number): void {
    setTyping(undefined);
    onChange(Math.max(1, Math.min(max, value + step)));
  }

  return (
    <span className={styles.count}>
      {steps && (
        <Button aria-label={`${label}: one less`} onClick={() => stepBy(-1)}>
          −
        </Button>
      )}
      <input
        aria-label={label}
        aria-invalid={refusal !== ''}
        // A form must not go on with the last good value.
        ref={(input) => input?.setCustomValidity(refusal)}
        inputMode="numeric"
        autoComplete="off"
        style={{ width: `${Math.max(3, String(value).length) + 1.5}ch` }}
        value={typed?.text ?? value}
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => refusal || setTyping(undefined)}
        onKeyDown={({ key }) => /^Arrow(Up|Down)$/.test(key) && stepBy(key === 'ArrowUp' ? 1 : -1)}
      />
      {steps && (
        <Button aria-label={`${label}: one more`} onClick={() => stepBy(1)}>
          +
        </Button>
      )}
      {refusal && <Problem>{refusal}</Problem>}
    </span>
  );
}
