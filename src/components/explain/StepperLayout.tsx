import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import styles from './StepperLayout.module.css';
import looks from './StepperParts.module.css';

export type Panel = 'code' | 'dealer';

type Slot = 'tabs' | 'grids' | 'diagram' | 'controls' | Panel;

interface Props extends Readonly<Record<Slot, ReactNode>> {
  readonly tools?: ReactNode;
  /** The tour's card. */
  readonly guide?: ReactNode;
  /** The key to the numbers, where they need one. */
  readonly legend?: ReactNode;
  readonly title: string;
  readonly sentence: string;
  readonly open: Panel | null;
  /** How many rows the board has. Beside a tall one, a phone stands the diagram on end. */
  readonly rows: number;
  /** The tour's button, which stands in for the controls while there is no step to take. */
  readonly wayOn?: ReactNode;
  /** Set where no step will ever come: the grids then take the room of all that tells of steps. */
  readonly stepless?: boolean;
}

const part = (name: string): string => classes(styles[name], looks[name]);

/** Keeps the gems, the numbers, the sentence and the controls in view together. */
export function StepperLayout({ open, rows, wayOn, stepless, ...slots }: Props): ReactNode {
  return (
    <div className={styles.screen}>
      <div
        className={styles.layout}
        data-open={open ?? undefined}
        data-guided={slots.guide ? '' : undefined}
        data-waiting={wayOn ? '' : undefined}
        data-rail={rows > 6 && !open && !slots.guide ? '' : undefined}
      >
        <div className={part('tabs')}>{slots.tabs}</div>
        {slots.tools && <div className={part('tools')}>{slots.tools}</div>}
        {slots.guide && <div className={styles.guide}>{slots.guide}</div>}
        <div className={styles.grids}>{slots.grids}</div>
        {!stepless && (
          <>
            <div className={styles.diagram}>{slots.diagram}</div>
            <div className={styles.words}>
              {slots.legend && <div className={styles.legend}>{slots.legend}</div>}
              <p className={part('sentence')} role="status">
                <b>{slots.title}</b> <span>{slots.sentence}</span>
              </p>
            </div>
            <div className={styles.controls}>{slots.controls}</div>
          </>
        )}
        {wayOn && <div className={styles.wayOn}>{wayOn}</div>}
        <div className={styles.panels}>
          <section className={part('code')} aria-label="The code">
            {slots.code}
          </section>
          {slots.dealer && (
            <section className={part('dealer')} aria-label="The dealer" tabIndex={0}>
              {slots.dealer}
            </section>
          )}
        </div>
      </div>
    </div>
  );
}
