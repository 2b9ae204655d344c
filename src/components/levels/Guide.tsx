import type { ReactNode } from 'react';
import { TOUR_STEPS, type Guidance } from '../../core/words/wallTour';
import styles from './Guide.module.css';

/** The guide's voice, which must not be taken for the director's. `slim` fits under a board. */
export function Guide({ step, text, slim }: Guidance & { readonly slim?: boolean }): ReactNode {
  return (
    <p className={slim ? styles.slim : styles.guide}>
      <b>
        {TOUR_STEPS.indexOf(step) + 1}/{TOUR_STEPS.length} {step}.
      </b>{' '}
      {text}
    </p>
  );
}
