import type { ReactNode } from 'react';
import type { Brush } from '../../core/editor/painting';
import { CRATE, GAP, HOLE, MARKS, PRISM, range, specialMarks, STONE } from '../../core/engine';
import type { Gem, Shape } from '../../core/engine';
import { colorName } from '../../core/formats';
import { capitalized } from '../../core/words';
import { GemIcon } from '../gems/GemIcon';
import { Choice } from '../ui/Choice';
import { classes } from '../ui/classes';
import styles from './Palette.module.css';

interface Props {
  readonly brushes: Readonly<Record<string, Brush>>;
  readonly brush: string;
  readonly onChange: (brush: string) => void;
}

const gemBrushes = (gems: readonly Gem[]): Record<string, Brush> =>
  Object.fromEntries(gems.map((gem) => [colorName(gem), { gem }]));

const ARCADE_BRUSHES: Readonly<Record<string, Brush>> = {
  ...gemBrushes([PRISM, GAP, CRATE, STONE]),
  ...Object.fromEntries(
    [...specialMarks(), 'lock' as const].map((mark) => [MARKS[mark].name, { mark }]),
  ),
  jelly: { jelly: 1 },
  'double jelly': { jelly: 2 },
  'no jelly': { jelly: 0 },
};

const NOTES: Partial<Record<string, string>> = {
  eraser: '. An empty cell is dealt a gem.',
  gap: ', to shape the board',
};

/** These have no picture. */
const WORDED = ['hole', 'no jelly'];

/** The brushes of a board, by name. */
export const brushesFor = ({ colors, ruleset }: Shape): Record<string, Brush> => ({
  ...gemBrushes([...range(colors), HOLE]),
  ...(ruleset && ARCADE_BRUSHES),
});

/** Those of a level's layout: its shape and obstacles first. A hole is dealt a gem, so it erases. */
export function layoutBrushesFor(shape: Shape): Record<string, Brush> {
  const all = brushesFor(shape);
  const first = shape.ruleset ? ['gap', 'jelly', 'double jelly', 'crate', 'stone', 'lock'] : [];
  const names = [...first, ...Object.keys(all)].filter((name) => !WORDED.includes(name));
  return { eraser: all.hole, ...Object.fromEntries(names.map((name) => [name, all[name]])) };
}

function labelOf(name: string, brush: Brush): ReactNode {
  if (WORDED.includes(name)) return capitalized(name);
  if (name === 'eraser')
    return (
      <>
        <Eraser />
        <span className="visually-hidden">{name}</span>
      </>
    );
  return (
    <>
      <GemIcon decorative gem={'mark' in brush ? 0 : HOLE} {...brush} />
      <span className="visually-hidden">{name}</span>
    </>
  );
}

const Eraser = (): ReactNode => (
  <svg className={styles.eraser} viewBox="0 0 24 24" aria-hidden>
    <path d="M20 20H8.5L4 15.5 14.5 5l6 6-9 9M9 10.5l6 6" />
  </svg>
);

export function Palette({ brushes, brush, onChange }: Props): ReactNode {
  const options = Object.entries(brushes).map(([value, each]) => ({
    value,
    label: labelOf(value, each),
  }));
  const label = `Paint with: ${brush}${'mark' in brushes[brush] ? ', on a gem of any color' : (NOTES[brush] ?? '')}`;
  return (
    <div className={classes(styles.palette, options.length > 8 && styles.many)}>
      <Choice label={label} options={options} value={brush} onChange={onChange} />
    </div>
  );
}
