import { useMemo, type ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';
import styles from './CodeView.module.css';

interface Props {
  readonly label: string;
  readonly code: string;
}

export function CodeView({ label, code }: Props): ReactNode {
  const { lines } = useMemo(() => parse(code, typescript), [code]);
  return (
    <pre className={styles.code} role="group" aria-label={label} tabIndex={0}>
      <code>
        {lines.map(({ index, tokens }) => [
          ...tokens.map(({ type, value }, i) => (
            <span key={`${index} ${i}`} className={styles[type]}>
              {value}
            </span>
          )),
          '\n',
        ])}
      </code>
    </pre>
  );
}
