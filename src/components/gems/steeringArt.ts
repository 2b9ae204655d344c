import type { RiggedGem } from '../../core/playback';

export const INK = '#130d24';

/** A line with a dark edge, which shows on any gem. */
const edged = (path: string, color: string): string =>
  `<path d="${path}" stroke="${INK}" stroke-width="12"/><path d="${path}" stroke="${color}" stroke-width="6.5"/>`;

const svg = (...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" fill="none" stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</svg>`;

/** Drawn over a gem. One is round with a light plus, and the other square with a dark minus. */
export const STEERING_ART: Record<RiggedGem, string> = {
  favored: svg(
    edged('M0-44a44 44 0 1 0 .01 0', '#ffe9a8'),
    `<circle cx="26" cy="-26" r="22" fill="#ffe9a8" stroke="${INK}" stroke-width="4"/>`,
    `<path d="M15-26h22M26-37v22" stroke="${INK}" stroke-width="7.5"/>`,
  ),
  withheld: svg(
    edged('M-44-22v-22h22M-44 22v22h22M44 22v22h-22', '#d6f3ff'),
    `<rect x="7" y="-46" width="39" height="39" rx="3" fill="${INK}" stroke="#d6f3ff" stroke-width="6"/>`,
    '<path d="M18-26.5h17" stroke="#fff" stroke-width="8"/>',
  ),
};
