import { beamsOf, ringOf, type SpecialMark } from '../../../core/engine';
import { CUTS, ring, type Cut, type Point } from '../cuts';
import { between, cellSvg, cutArt, polygon, INK } from '../gemArt';

/** Defines the paint `url(#brass)`. */
export const BRASS =
  '<linearGradient id="brass" x2="1" y2="1"><stop stop-color="#fff6d2"/><stop offset=".45" stop-color="#f3c969"/><stop offset="1" stop-color="#c08a2e"/></linearGradient>';

const scaled = (scale: number, ...parts: string[]): string =>
  `<g transform="scale(${scale})">${parts.join('')}</g>`;

export function specialSvg(cut: Cut, mark: SpecialMark): string {
  return ringOf(mark) ? blastSvg(cut) : stripeSvg(cut, beamsOf(mark));
}

/** Bands of light through the gem, and an arrowhead at each end of each line that it will hit. */
function stripeSvg(cut: Cut, beams: readonly number[]): string {
  const turns = beams.map((degrees) => `transform="rotate(${degrees})"`);
  const bands = 'd="M-50-17H50M-50 0H50M-50 17H50"';
  return cellSvg(
    BRASS,
    scaled(
      0.9,
      cutArt(cut),
      `<clipPath id="gem">${polygon(cut.outline, '')}</clipPath>`,
      ...turns.flatMap((turn) => [
        `<g clip-path="url(#gem)"><g ${turn}>`,
        `<path ${bands} stroke="${cut === CUTS[6] ? INK : cut.tones[0]}" stroke-width="9.5"/>`,
        `<path ${bands} stroke="#fff" stroke-width="5"/></g></g>`,
      ]),
    ),
    ...turns.map(
      (turn) =>
        `<path ${turn} d="M51 0L33-18V18ZM-51 0L-33-18V18Z" fill="#fff3c4" stroke="${INK}" stroke-width="3.5"/>`,
    ),
  );
}

/** A gem set in a sunburst of its color, whose eight points are the eight cells that it will hit. */
function blastSvg(cut: Cut): string {
  const points = ring([52, 36, 63, 36], 16);
  const shaded = points.flatMap((point, i) =>
    i % 2 === 0
      ? polygon([[0, 0], point, points[i + 1]], `fill="${cut.tones[0]}" opacity=".5"`)
      : [],
  );
  return cellSvg(
    BRASS,
    polygon(points, `fill="${cut.tones[1]}" stroke="url(#brass)" stroke-width="3"`),
    ...shaded,
    `<circle r="36" fill="${INK}" stroke="#fff3c4" stroke-width="2.5"/>`,
    scaled(0.8, cutArt(cut)),
  );
}

/** The one diamond on the board: a facet of every color around a dark center with a star in it. */
export function prismSvg(): string {
  const outline = ring([50, 39], 8);
  const table = outline.map((point) => between([0, 0], point, 0.5));
  const facets = outline.flatMap((corner, i) => {
    const next = (i + 1) % outline.length;
    const [shadow, body, highlight] = CUTS[[2, 1, 0, 0, 5, 4, 4, 3][i]].tones;
    const facet = (points: Point[], fill: string): string => polygon(points, `fill="${fill}"`);
    return [
      facet([corner, outline[next], table[next], table[i]], body),
      facet([corner, table[next], table[i]], i % 2 === 0 ? highlight : shadow),
    ];
  });
  return cellSvg(
    polygon(outline, 'transform="translate(0 2)" stroke="#000" stroke-width="5" opacity=".3"'),
    polygon(outline, 'stroke="#fff" stroke-width="5"'),
    ...facets,
    polygon(table, `fill="${INK}" stroke="#fff" stroke-width="1.5"`),
    '<path fill="#fff" d="M0-24Q3-3 24 0Q3 3 0 24Q-3 3-24 0Q-3-3 0-24"/>',
  );
}
