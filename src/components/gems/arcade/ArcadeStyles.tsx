import type { ReactNode } from 'react';
import { pictureRule, svgAddress } from '../looks';
import { ARCADE_PICTURES, ARCADE_SHARDS } from './pictures';

const RULES = [...ARCADE_PICTURES, ...ARCADE_SHARDS]
  .map((picture) => pictureRule(picture, svgAddress(picture.svg)))
  .join('');

/** The pictures behind the arcade's classes. React puts one copy in the head. */
export function ArcadeStyles(): ReactNode {
  return (
    <style href="arcade" precedence="art">
      {RULES}
    </style>
  );
}
