import { lazy, type ComponentType } from 'react';
import { range } from '../../../core/engine';
import { campaignOf, CHAPTER_LENGTH, type Level } from '../../../core/levels';
import styles from './chapters.module.css';
import { roadOf, type Point } from './road';

interface Chapter {
  readonly name: string;
  /** The class that sets its colors. */
  readonly palette: string;
  readonly Landscape: ComponentType;
  /** How far along the road each level stands, if not one on each of its points. */
  readonly stops?: readonly number[];
}

/** The map works without a landscape that fails to load. */
const landscape = (load: () => Promise<{ default: ComponentType }>): ComponentType =>
  lazy(() => load().catch(() => ({ default: () => null })));

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'Windmill Meadow',
    palette: styles.meadow,
    Landscape: landscape(() => import('./landscapes/Meadow')),
  },
  {
    name: 'Lighthouse Coast',
    palette: styles.coast,
    Landscape: landscape(() => import('./landscapes/Coast')),
  },
  {
    name: 'Crystal Peaks',
    palette: styles.peaks,
    Landscape: landscape(() => import('./landscapes/Peaks')),
  },
];

/** The classic campaign borrows two landscapes. The first is long enough to end just past its wall. */
const CLASSIC: readonly Chapter[] = [
  {
    ...CHAPTERS[0],
    name: 'Classic Woods',
    palette: styles.autumn,
    stops: [0.85, 1.75, 2.6, 3.35, 4.05, 5, 5.68, 6.35, 7.25, 8.05, 9, 10],
  },
  { ...CHAPTERS[1], name: 'Classic Coast', stops: [1, 2.3, 3.7, 5, 6.4, 7.7, 8.8, 10] },
];

/** A chapter as the map lays it out. */
export interface Region<Entry> extends Chapter {
  readonly index: number;
  readonly stops: readonly number[];
  readonly road: readonly Point[];
  readonly levels: readonly Entry[];
}

/** Shares out a campaign's levels among its landscapes. */
export function regionsOf<Entry extends { readonly level: Level }>(
  levels: readonly Entry[],
): Region<Entry>[] {
  const rest = [...levels];
  return (campaignOf(levels[0].level) === 'arcade' ? CHAPTERS : CLASSIC).map((chapter, index) => ({
    stops: range(CHAPTER_LENGTH).map((i) => i + 1),
    ...chapter,
    index,
    road: roadOf(index),
    levels: rest.splice(0, chapter.stops?.length ?? CHAPTER_LENGTH),
  }));
}
