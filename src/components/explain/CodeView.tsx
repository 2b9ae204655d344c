import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';
import { cssVariables } from '../ui/classes';
import styles from './CodeView.module.css';

interface Props {
  readonly label: string;
  readonly code: string;
  /** The lines that are running, from 0. */
  readonly lit?: readonly number[];
}

export function CodeView({ label, code, lit = [] }: Props): ReactNode {
  const { lines } = useMemo(() => parse(code, typescript), [code]);
  const indents = code.split('\n').map((line) => Math.max(0, line.search(/\S/)));
  const box = useRef<HTMLPreElement>(null);
  const litKey = lit.join();

  // Also on a resize, since a phone shows this box only later.
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => centerLitLines(target));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [code, litKey]);

  return (
    <pre
      ref={box}
      className={styles.code}
      role="group"
      aria-label={label}
      tabIndex={0}
      translate="no"
    >
      <code>
        {lines.map(({ tokens }, row) => {
          const Line = lit.includes(row) ? 'mark' : 'span';
          return (
            <Line key={row} className={styles.line} style={cssVariables({ indent: indents[row] })}>
              {tokens.map(({ type, value }, i) => (
                <span key={i} className={styles[type]}>
                  {value}
                </span>
              ))}
            </Line>
          );
        })}
      </code>
    </pre>
  );
}

/** Scrolls the box alone, never the page. Of more lines than fit, the first are shown. */
function centerLitLines(box: Element): void {
  const marks = [...box.querySelectorAll('mark')];
  const top = marks.at(0)?.offsetTop ?? 0;
  const last = marks.at(-1);
  const height = last ? last.offsetTop + last.offsetHeight - top : 0;
  const fitsUnscrolled = top + height <= box.clientHeight;
  box.scrollTop = fitsUnscrolled ? 0 : top - Math.max(0, (box.clientHeight - height) / 2);
}
