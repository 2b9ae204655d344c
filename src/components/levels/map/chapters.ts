import type { ComponentType } from 'react';
import styles from './chapters.module.css';

interface Chapter {
  readonly name: string;
  /** The class that sets its colors. */
  readonly palette: string;
  readonly loadLandscape: () => Promise<{ default: ComponentType }>;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'Windmill Meadow',
    palette: styles.meadow,
    loadLandscape: () => import('./landscapes/Meadow'),
  },
  {
    name: 'Lighthouse Coast',
    palette: styles.coast,
    loadLandscape: () => import('./landscapes/Coast'),
  },
  {
    name: 'Crystal Peaks',
    palette: styles.peaks,
    loadLandscape: () => import('./landscapes/Peaks'),
  },
];
