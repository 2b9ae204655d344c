import type { TargetAndTransition } from 'framer-motion';
import { beamsOf, PRISM, ringOf, specialMarks } from '../../../core/engine';
import { ARCADE_SECONDS, fallSeconds, SECONDS, SECONDS_PER_CELL } from '../../../core/playback';
import type { Cue, Piece, Schedule, WaveKind } from '../../../core/playback';
import { AGAINST_GRAVITY, GRAVITY, reboundOf } from '../Gem';
import type { Moving } from '../Gems';
import { spotOf, type Spot } from '../grid';
import { beyond, middleOf, keyframesOf, type Pose } from './poses';

const { converge, form } = ARCADE_SECONDS;

/** How many cells a wave throws the gems that it clears. */
const THROWS: Partial<Record<WaveKind, number>> = {
  ...Object.fromEntries(specialMarks().map((mark) => [mark, ringOf(mark) ? 0.9 : 0.45])),
  bomb: 0.9,
  'stripe-stripe': 0.45,
  'stripe-blast': 0.8,
  'blast-blast': 1.4,
  'prism-prism': 0.7,
};

const BLASTS: readonly WaveKind[] = [...specialMarks().filter(ringOf), 'bomb', 'blast-blast'];

const SHOVE_SECONDS = 0.26;

const rowsOf = ({ motion }: Piece): number => (motion?.kind === 'fall' ? motion.rows : 0);

function falling({ x, y }: Spot, rows: number, at: number): Pose[] {
  const lands = at + fallSeconds(rows);
  return [
    { at },
    { at: lands, x, y, ease: GRAVITY },
    { at: lands + SECONDS.bounce / 2, y: y - reboundOf(rows), ease: AGAINST_GRAVITY },
    { at: lands + SECONDS.bounce, y, ease: GRAVITY },
  ];
}

/** A new special swells out of the gems that met in its cell, and then falls with the rest. */
function forming(
  home: Spot,
  rows: number,
  { forge, drop }: Schedule,
  reducedMotion: boolean,
): Pose[] {
  const start = { at: forge, x: home.x, y: home.y - rows, scale: 0 };
  if (reducedMotion) return [start, { at: forge, scale: 1 }, { at: drop }, { at: drop, ...home }];
  return [
    { ...start, degrees: -50 },
    { at: forge + form * 0.55, scale: 1.45, degrees: 6, ease: 'easeOut' },
    { at: forge + form * 0.99, scale: 1, degrees: 0, ease: 'easeInOut' },
    ...falling(home, rows, drop),
  ];
}

/** Half a turn around the middle of the pair, ever closer to it. */
function circling(home: Spot, middle: Spot, seconds: number): Pose[] {
  const start = Math.atan2(home.y - middle.y, home.x - middle.x);
  return [0.5, 0.62, 0.6, 0.5, 0.3, 0].map((radius, i) => ({
    at: seconds * Math.sqrt(i / 5),
    x: middle.x + radius * Math.cos(start + i * 0.9),
    y: middle.y + radius * Math.sin(start + i * 0.9),
    scale: 1 + i * 0.14,
  }));
}

/** A special gathers itself between being hit and going off. A prism turns as it shines. */
function charging(
  { gem, mark = 'plain' }: Piece,
  home: Spot,
  { hit, leaves }: Cue,
  isNew: boolean,
): Pose[] {
  const isUpright = beamsOf(mark).includes(90);
  const swollen =
    gem === PRISM
      ? { scale: 1.45, degrees: 180 }
      : ringOf(mark)
        ? { scale: 1.45, degrees: 45 }
        : { scale: isUpright ? 1.5 : 1.05, stretch: isUpright ? 0.7 : 1.45 };
  const pop = (leaves - hit) / 3;
  return [
    { at: hit, ...home, scale: isNew ? 0 : 1 },
    ...(isNew ? [{ at: hit, scale: 1.4 }] : []),
    { at: hit + pop, scale: gem === PRISM ? 1.3 : 0.92, ease: 'easeOut' },
    { at: leaves, ...swollen, ease: 'easeIn' },
  ];
}

function posesOf(
  piece: Piece,
  { shape, diff, reducedMotion }: Moving,
  schedule: Schedule,
): Pose[] | undefined {
  const { cell, motion } = piece;
  const home = spotOf(shape, cell);
  if (motion?.kind === 'fall')
    return motion.forged && forming(home, motion.rows, schedule, reducedMotion);
  const cue = schedule.cues.get(cell);
  if (!cue || reducedMotion) return undefined;

  const { hit, leaves, by } = cue;
  const converted = diff?.kind === 'link' ? diff.arcade?.combination?.converted : undefined;
  const isNew = converted?.some((each) => each.cell === cell) ?? false;
  const gone = leaves + SECONDS.clear;
  // A step that is shown on its own leaves every piece where it was.
  const stays = { at: gone, ...home, scale: 1, stretch: 1, degrees: 0, ease: 'easeOut' } as const;

  if (by?.sources.includes(cell) && leaves > hit) {
    const windup =
      by.sources.length > 1
        ? circling(home, middleOf(shape, by.sources), leaves)
        : charging(piece, home, cue, isNew);
    return [...windup, motion ? { at: leaves + 0.08, scale: 0 } : stays];
  }
  if (!motion) {
    if (!by) return undefined;
    return [{ at: hit, ...home, scale: isNew ? 0 : 1 }, { at: hit + 0.04, scale: 1.25 }, stays];
  }
  const start = { at: leaves, ...home };
  if (motion.kind === 'clear' && motion.into !== undefined) {
    const met = { at: leaves + converge, ...spotOf(shape, motion.into), scale: 0.8 };
    return [start, { ...met, ease: 'easeIn' }, { at: gone, scale: 0 }];
  }
  const thrown = by && THROWS[by.shot];
  if (!thrown) return undefined;
  const center = middleOf(shape, by.sources);
  return [
    start,
    { at: leaves + 0.07, ...beyond(center, home, thrown / 2), scale: 1.15, degrees: 15 },
    { at: gone + 0.06, ...beyond(center, home, thrown), scale: 0, degrees: 80, ease: 'easeOut' },
  ];
}

/** The gems just outside a blast are shoved, and spring back before they fall. */
function shoved(piece: Piece, { shape }: Moving, { waves, drop }: Schedule): Pose[] | undefined {
  const blast = waves.find(({ shot }) => BLASTS.includes(shot));
  const { motion, mark } = piece;
  const isTaken = motion?.kind === 'clear' || (motion?.kind === 'fall' && motion.faint);
  if (!blast || isTaken || mark === 'lock') return undefined;
  const [center, home, rows] = [
    middleOf(shape, blast.sources),
    spotOf(shape, piece.cell),
    rowsOf(piece),
  ];
  const from = { x: home.x, y: home.y - rows };
  const away = Math.hypot(from.x - center.x, from.y - center.y);
  if (from.y < 0 || away > (blast.sources.length > 1 ? 4 : 2.3)) return undefined;
  const at = blast.starts + away * (SECONDS_PER_CELL[blast.shot] ?? 0);
  const seconds = rows > 0 ? Math.min(SHOVE_SECONDS, drop - at) : SHOVE_SECONDS;
  return [
    { at, ...from },
    { at: at + 0.3 * seconds, ...beyond(center, from, 0.22), ease: 'easeOut' },
    { at: at + seconds, ...from, ease: 'easeInOut' },
    ...(rows > 0 ? falling(home, rows, drop) : []),
  ];
}

/** How a piece moves in an arcade link, where that is not as in a classic one. */
export function arcadeKeyframesOf(piece: Piece, moving: Moving): TargetAndTransition | undefined {
  const { schedule, speed, reducedMotion } = moving;
  if (!schedule) return undefined;
  const poses =
    posesOf(piece, moving, schedule) ?? (!reducedMotion && shoved(piece, moving, schedule));
  return poses ? keyframesOf(poses, speed) : undefined;
}
