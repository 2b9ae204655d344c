import type { ReactNode } from 'react';
import styles from './StepperLayout.module.css';

type Slot =
  'above' | 'gems' | 'numbers' | 'diagram' | 'title' | 'sentence' | 'controls' | 'code' | 'details';

/** Keeps the gems, the numbers and the controls in view together. The rest may scroll. */
export function StepperLayout(slots: Readonly<Record<Slot, ReactNode>>): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.layout}>
        <div className={styles.first}>
          <div className={styles.above}>{slots.above}</div>
          <div className={styles.stage}>
            <div className={styles.gems}>{slots.gems}</div>
            <div className={styles.numbers}>{slots.numbers}</div>
            <div className={styles.diagram}>{slots.diagram}</div>
            <div className={styles.caption} role="status" tabIndex={0}>
              <b>{slots.title}</b> <span>{slots.sentence}</span>
            </div>
            <div className={styles.controls}>{slots.controls}</div>
          </div>
        </div>
        <div className={styles.details}>
          <div className={styles.smallDiagram}>{slots.diagram}</div>
          {slots.details}
        </div>
        <div className={styles.code}>{slots.code}</div>
      </div>
    </div>
  );
}
