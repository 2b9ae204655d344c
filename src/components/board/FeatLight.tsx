import type { ReactNode } from 'react';
import { colOf, rowOf, type Size } from '../../core/engine';
import type { BigMatch } from '../../core/playback';
import { classes, cssVariables } from '../ui/classes';
import { cellStyle } from './grid';
import styles from './FeatLight.module.css';

interface Props {
  readonly size: Size;
  readonly match: BigMatch;
}

/** A thin gleam along each run. A ring spreads from where runs meet, and a five gets a star. */
export function FeatLight({ size, match: { kind, runs, center } }: Props): ReactNode {
  return (
    <>
      {runs.map((run) => {
        const [first, last] = [run[0], run[run.length - 1]];
        const isAcross = rowOf(size, first) === rowOf(size, last);
        const [col, row] = [colOf, rowOf].map((of) => (of(size, first) + of(size, last)) / 2);
        return (
          <i
            key={`${first} ${last}`}
            className={classes(styles.light, styles.gleam)}
            style={cssVariables({
              col,
              row,
              length: run.length,
              turn: isAcross ? '0deg' : '90deg',
            })}
          />
        );
      })}
      {kind !== 'four' && (
        <i
          className={classes(styles.light, kind === 'five' ? styles.star : styles.ring)}
          style={cellStyle(size, center)}
        />
      )}
    </>
  );
}
