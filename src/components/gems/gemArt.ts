import type { Gem } from '../../core/engine';
import type { RiggedGem } from '../../core/playback';
import { CUTS, type Cut, type Point } from './cuts';

/** The light comes from the upper left. */
const LIGHT: Point = [-0.55, -0.83];

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const polygon = (points: readonly Point[], paint: string): string =>
  `<polygon points="${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')}" ${paint}/>`;

/** A cut's color in this much light, from −1 (shadow) to 1 (highlight). */
function tone({ tones: [shadow, body, highlight] }: Cut, light: number): string {
  const extreme = light < 0 ? shadow : highlight;
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [body, extreme].map((hex) => parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * Math.min(1, Math.abs(light)));
  });
  return `rgb(${channels.join(' ')})`;
}

/** Three facets between each edge of the outline and the table, lit by where the edge faces. */
function facets(cut: Cut, table: readonly Point[]): string[] {
  return cut.outline.flatMap((a, i) => {
    const next = (i + 1) % table.length;
    const b = cut.outline[next];
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const light = (0.72 * (dy * LIGHT[0] - dx * LIGHT[1])) / Math.hypot(dx, dy);
    const middle = between(a, b, 0.5);
    const facet = (points: Point[], shift: number): string => {
      const color = tone(cut, light + shift);
      return polygon(points, `fill="${color}" stroke="${color}" stroke-width=".4"`);
    };
    return [
      facet([a, middle, table[i]], -0.2),
      facet([middle, b, table[next]], -0.04),
      facet([middle, table[next], table[i]], 0.17),
    ];
  });
}

/** A picture that fills one cell. */
export const cellSvg = (...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-53 -53 106 106" stroke-linejoin="round">${parts.join('')}</svg>`;

export const gemSvg = (gem: Gem): string => cellSvg(cutArt(CUTS[gem]));

export function cutArt(cut: Cut): string {
  const table = cut.outline.map((point) => between(cut.center, point, cut.tableSize));
  const [glintX, glintY] = table.reduce((best, point) =>
    point[0] + point[1] < best[0] + best[1] ? point : best,
  );
  return [
    '<linearGradient id="t" x2=".8" y2="1">',
    `<stop stop-color="${tone(cut, 0.55)}"/><stop offset=".48" stop-color="${tone(cut, 0.16)}"/>`,
    `<stop offset=".49" stop-color="${tone(cut, -0.08)}"/><stop offset="1" stop-color="${tone(cut, 0.14)}"/>`,
    '</linearGradient>',
    polygon(
      cut.outline,
      'transform="translate(0 3.5)" stroke="#000" stroke-width="4" opacity=".3"',
    ),
    polygon(cut.outline, `stroke="${cut.tones[0]}" stroke-width="3"`),
    ...facets(cut, table),
    polygon(table, `fill="url(#t)" stroke="${tone(cut, 0.75)}" stroke-width=".9"`),
    `<path transform="translate(${glintX.toFixed(1)} ${glintY.toFixed(1)})" fill="#fff" d="M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9"/>`,
  ].join('');
}

/** A ring of splinters, for the moment a gem bursts. */
export function shardsSvg({ tones }: Pick<Cut, 'tones'>): string {
  const shards = Array.from({ length: 10 }, (_, i) => {
    const shape = i % 2 === 0 ? 'M0-49l4 9-4 7-3-9z' : 'M0-36l3 6-3 5-3-6z';
    return `<path d="${shape}" fill="${tones[1 + (i % 2)]}" transform="rotate(${i * 36 + (i % 3) * 7})"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${shards.join('')}</svg>`;
}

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
