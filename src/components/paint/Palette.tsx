import type { ReactNode } from 'react';
import type { Brush } from '../../core/editor/painting';
import { CRATE, GAP, HOLE, PRISM, range, STONE, type Gem, type Shape } from '../../core/engine';
import { colorName } from '../../core/formats';
import { capitalized } from '../../core/words';
import { GemIcon } from '../gems/GemIcon';
import { Choice } from '../ui/Choice';
import { classes } from '../ui/classes';
import styles from './Palette.module.css';

interface Props {
  readonly brushes: Readonly<Record<string, Brush>>;
  readonly brush: string;
  /** In place of the brush's name. */
  readonly label?: string;
  readonly onChange: (brush: string) => void;
}

const gemBrushes = (gems: readonly Gem[]): Record<string, Brush> =>
  Object.fromEntries(gems.map((gem) => [colorName(gem), { gem }]));

const ARCADE_BRUSHES: Readonly<Record<string, Brush>> = {
  ...gemBrushes([PRISM, GAP, CRATE, STONE]),
  'stripe across': { mark: 'across' },
  'stripe down': { mark: 'down' },
  blast: { mark: 'blast' },
  lock: { mark: 'lock' },
  jelly: { jelly: 1 },
  'double jelly': { jelly: 2 },
  'no jelly': { jelly: 0 },
};

/** The brushes of a board, by name. */
export const brushesFor = ({ colors, ruleset }: Shape): Record<string, Brush> => ({
  ...gemBrushes([...range(colors), HOLE]),
  ...(ruleset && ARCADE_BRUSHES),
});

function labelOf(name: string, brush: Brush): ReactNode {
  if (name === 'hole' || name === 'no jelly') return capitalized(name);
  return (
    <>
      <GemIcon decorative gem={'mark' in brush ? 0 : HOLE} {...brush} />
      <span className="visually-hidden">{name}</span>
    </>
  );
}

export function Palette({ brushes, brush, label, onChange }: Props): ReactNode {
  const options = Object.entries(brushes).map(([value, each]) => ({
    value,
    label: labelOf(value, each),
  }));
  const name = `Paint with: ${brush}${'mark' in brushes[brush] ? ', on a gem of any color' : ''}`;
  return (
    <div className={classes(styles.palette, options.length > 8 && styles.many)}>
      <Choice label={label ?? name} options={options} value={brush} onChange={onChange} />
    </div>
  );
}
