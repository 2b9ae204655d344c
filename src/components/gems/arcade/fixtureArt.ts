import { cellSvg, INK } from '../gemArt';
import { BRASS } from './specialArt';

const square = (half: number, radius: number, paint: string): string =>
  `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="${radius}" ${paint}/>`;

const inEachCorner = (part: string): string =>
  [0, 90, 180, 270].map((turn) => `<g transform="rotate(${turn})">${part}</g>`).join('');

const SHINE =
  '<path d="M-44-28V-38Q-44-44-38-44H-28" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".85"/>';

/** One layer is a thin glaze. Two are a thick, pale cushion, with a bead in each corner. */
export const JELLY_ART: readonly string[] = [
  cellSvg(
    square(50.5, 10, 'fill="#ff7ac8" fill-opacity=".42" stroke="#ff9ad5" stroke-width="2.5"'),
    SHINE,
  ),
  cellSvg(
    square(48, 9, 'fill="#d274bb" stroke="#ffd9f0" stroke-width="8"'),
    square(42.5, 6, 'fill="none" stroke="#a8448f" stroke-width="3"'),
    inEachCorner(
      '<circle cx="41" cy="41" r="8.5" fill="#fff0fa" stroke="#b4519f" stroke-width="2"/>',
    ),
  ),
];

export const CRATE_ART: string = cellSvg(
  BRASS,
  square(47, 6, 'fill="#7d4a22" stroke="#2c1508" stroke-width="3"'),
  '<path d="M-40-20H40M-40 0H40M-40 20H40" stroke="#47250e" stroke-width="2.5"/>',
  '<path d="M-38 38L38-38" stroke="#2c1508" stroke-width="19"/><path d="M-38 38L38-38" stroke="#c58a4a" stroke-width="14"/>',
  '<path d="M-34 28L28-34" stroke="#e6b273" stroke-width="2"/>',
  square(39, 1, 'fill="none" stroke="#2c1508" stroke-width="16"'),
  square(40, 1, 'fill="none" stroke="#b87a3c" stroke-width="12"'),
  '<path d="M-44 42V-44H42" fill="none" stroke="#e6b273" stroke-width="2.5"/>',
  inEachCorner(
    '<path d="M46 46H23V34H34V23H46Z" fill="url(#brass)" stroke="#2c1508" stroke-width="2"/><circle cx="39.5" cy="39.5" r="2.6" fill="#5d3812"/>',
  ),
);

/** Rough where a gem is cut, and as large as the crate that it hides. */
export const STONE_ART: string = cellSvg(
  '<path d="M-44-49H43L49-42V43L43 49H-43L-49 42V-43Z" fill="#555a70" stroke="#1c1c2b" stroke-width="3"/>',
  '<path d="M-43-47H42L30-33L-6-37L-33-30Z" fill="#c9cddb"/>',
  '<path d="M-47-42L-43-47L-33-30L-37 6L-30 31L-47 41Z" fill="#a2a7bb"/>',
  '<path d="M-42 47L-47 41L-30 31L8 36L33 29L47 42L42 47Z" fill="#3b3e52"/>',
  '<path d="M-33-30L-6-37L30-33L37-4L33 29L8 36L-30 31L-37 6Z" fill="#858aa0"/>',
  '<path d="M-33-30L-6-37L30-33L4-12L-37 6Z" fill="#969bb0"/>',
  '<path d="M12-35L4-12L13 2L2 15L6 35M13 2L35 8M4-12L-14-8" fill="none" stroke="#34364a" stroke-width="3"/>',
  '<path d="M-22 14h5M-15 22h3M20-18h4M20 21h3" stroke="#5d6279" stroke-width="3.5" stroke-linecap="round"/>',
);

const CHAIN = [-42, -21, 0, 21]
  .map(
    (x) =>
      `<rect x="${x - 8}" y="-5.5" width="16" height="11" rx="5.5"/><path d="M${x + 5} 0h11"/>`,
  )
  .join('');

const steel = (part: string, width: number): string =>
  `<g fill="none" stroke-linecap="round"><g stroke="${INK}" stroke-width="${width + 4}">${part}</g><g stroke="#dfe5f2" stroke-width="${width}">${part}</g></g>`;

/** A frame, two chains and a padlock. They hang low, which leaves a gem's shape and number in view. */
export const LOCK_ART: string = cellSvg(
  BRASS,
  steel(square(46, 10, ''), 3),
  ...[1, -1].map(
    (side) =>
      `<g transform="scale(${side} 1) translate(-11 18) rotate(40)">${steel(CHAIN, 3.5)}</g>`,
  ),
  steel('<path d="M-9 26V20a9 9 0 0 1 18 0V26"/>', 4.5),
  `<rect x="-17" y="23" width="34" height="27" rx="5" fill="url(#brass)" stroke="${INK}" stroke-width="3"/>`,
  `<path d="M0 34V43" stroke="${INK}" stroke-width="4"/><circle cy="33" r="4.5" fill="${INK}"/>`,
);
