import type { ReactNode } from 'react';
import { CRATE, PRISM, specialMarks, STONE } from '../../../core/engine';
import { CUTS } from '../cuts';
import { shardsSvg } from '../gemArt';
import { faceOf, pictureRule, StyleSheet, svgAddress, type Picture } from '../pictures';
import { CRATE_ART, JELLY_ART, LOCK_ART, STONE_ART } from './fixtureArt';
import { prismSvg, specialSvg } from './specialArt';

/** What only an arcade board shows. Each fills one cell. */
export const ARCADE_PICTURES: readonly Picture[] = [
  ...CUTS.flatMap((cut, gem) =>
    specialMarks().map((mark) => ({ name: faceOf(gem, mark), svg: specialSvg(cut, mark) })),
  ),
  { name: faceOf(PRISM), svg: prismSvg() },
  { name: faceOf(CRATE), svg: CRATE_ART },
  { name: faceOf(STONE), svg: STONE_ART },
  { name: 'lock', svg: LOCK_ART },
  ...JELLY_ART.map((svg, i) => ({ name: `jelly-${i + 1}`, svg })),
];

const DEBRIS = {
  [PRISM]: ['#fff', '#bfeaff'],
  [CRATE]: ['#c58a4a', '#e6b273'],
  [STONE]: ['#858aa0', '#c9cddb'],
  lock: ['#dfe5f2', '#f3c969'],
  jelly: ['#ff9ad5', '#ffe0f3'],
};

const ARCADE_SHARDS: readonly Picture[] = Object.entries(DEBRIS).map(([of, [body, light]]) => ({
  name: `shards-${of}`,
  svg: shardsSvg({ tones: [body, body, light] }),
}));

const RULES = [...ARCADE_PICTURES, ...ARCADE_SHARDS]
  .map((picture) => pictureRule(picture, svgAddress(picture.svg)))
  .join('');

export const ArcadeStyles = (): ReactNode => <StyleSheet name="arcade" css={RULES} />;
