import type { ReactNode } from 'react';
import type { Gem, Mark } from '../../core/engine';
import type { Piece } from '../../core/playback';
import { CUTS } from './cuts';
import { gemSvg, shardsSvg, STEERING_ART } from './gemArt';

export interface Picture {
  readonly name: string;
  readonly svg: string;
  /** Whether it lies over another picture on the same element. */
  readonly overlay?: boolean;
}

/** Every picture that a piece is made of. Each fills one cell. */
export const PICTURES: readonly Picture[] = [
  ...CUTS.map((_, gem) => ({ name: `gem-${gem}`, svg: gemSvg(gem) })),
  ...Object.entries(STEERING_ART).map(([name, svg]) => ({ name, svg, overlay: true })),
];

/** The picture of a gem, a special or a blocker. A lock is a picture of its own, laid over the gem. */
export const faceOf = (gem: Gem, mark: Mark = 'plain'): string =>
  `${mark === 'plain' || mark === 'lock' ? 'gem' : mark}-${gem}`;

/** A piece's whole look as one key: the names of its pictures. */
export const lookOf = ({ gem, mark, steered }: Piece, showSteered: boolean): string =>
  showSteered && steered ? `${faceOf(gem, mark)} ${steered}` : faceOf(gem, mark);

/** The classes that show some pictures. On someone else's page, `lock` alone may be taken. */
export const classOf = (names: string): string => names.replace(/\S+/g, 'lg-$&');

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const pictureRule = ({ name, overlay }: Picture, address: string): string =>
  `.${classOf(name)}${overlay ? '::after' : ''}{background-image:url("${address}")}`;

const OVERLAYS = PICTURES.filter(({ overlay }) => overlay).map(
  ({ name }) => `.${classOf(name)}::after`,
);

/** One rule per picture: a gem is then a single element, however many facets it has. */
const GEM_STYLES: string = [
  ...PICTURES,
  ...CUTS.map((cut, gem) => ({ name: `shards-${gem}`, svg: shardsSvg(cut) })),
]
  .map((picture) => pictureRule(picture, svgAddress(picture.svg)))
  .concat(`${OVERLAYS.join()}{content:"";position:absolute;inset:0;background-size:100% 100%}`)
  .join('');

/** React 19 puts one copy of each in the head. React 18 leaves it in place, where it works too. */
export function StyleSheet({
  name,
  css,
}: {
  readonly name: string;
  readonly css: string;
}): ReactNode {
  // As children, React 18 would escape its quotes on a server.
  return (
    <style
      href={`loaded-gems-${name}`}
      precedence="art"
      dangerouslySetInnerHTML={{ __html: css }}
    />
  );
}

export const GemStyles = (): ReactNode => <StyleSheet name="gems" css={GEM_STYLES} />;
