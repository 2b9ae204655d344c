import { beamsOf, ringOf, type Size } from '../../../core/engine';
import { ARCADE_SECONDS, SECONDS_PER_CELL } from '../../../core/playback';
import type { Schedule, WaveKind, Wave } from '../../../core/playback';
import { CUTS } from '../../gems/cuts';
import { spotOf, type Spot } from '../grid';
import { middleOf, type Box, type Spark } from './poses';
import styles from './Sparks.module.css';

/** Each spark is a layer to the browser. Past these counts they only hide one another. */
const MOST = { glows: 20, fronts: 8, rays: 30 };

const FADE = 0.3;

/** A line, from a row (0°) through a column (90°), that a wave runs along, and how many cells thick it is. */
interface Lane extends Spot {
  readonly degrees: number;
  readonly thick: number;
}

function lanesOf(size: Size, { shot, sources }: Wave): Lane[] {
  const middle = middleOf(size, sources);
  const spread = { 'stripe-stripe': 1, 'stripe-blast': 3 }[shot as string];
  if (!spread) return beamsOf(shot).map((degrees) => ({ ...middle, degrees, thick: 1 }));
  // A pair's middle is between two cells, and there its lane is one cell thicker.
  return [
    { ...middle, degrees: 0, thick: spread + Math.ceil(middle.y % 1) },
    { ...middle, degrees: 90, thick: spread + Math.ceil(middle.x % 1) },
  ];
}

/** How many cells a round wave spreads. */
function radiusOf({ shot, starts, ends }: Wave): number {
  const reach: Partial<Record<WaveKind, number>> = {
    bomb: ringOf('blast'),
    'blast-blast': 3.6,
    'stripe-blast': 2.4,
  };
  return shot === 'prism-prism'
    ? (ends - starts) / paceOf(shot) + 1
    : (reach[shot] ?? ringOf(shot));
}

const paceOf = (shot: WaveKind): number => SECONDS_PER_CELL[shot] ?? 0;

/** From a lane's source to the farther edge of the board. */
function lengthOf({ cols, rows }: Size, { x, y, degrees }: Lane): number {
  return (
    0.5 +
    (degrees === 0
      ? Math.max(x, cols - 1 - x)
      : Math.max(y, rows - 1 - y) / Math.sin((degrees * Math.PI) / 180))
  );
}

const round = (radius: number): Box => ({ wide: 2 * radius, tall: 2 * radius });

/**
 * The light that waves leave on the velvet. None of it fades until the last wave has passed, so
 * that however many waves a link has, the board brightens once.
 */
export function glowsOf(size: Size, { waves, sweep }: Schedule, reducedMotion: boolean): Spark[] {
  const glows = waves.flatMap((wave) => {
    const { shot, sources, starts } = wave;
    function glow(look: string, box: Box, place: Spot, grows: 'stretch' | 'scale'): Spark {
      const full = Math.min(sweep + 0.1, starts + (box.wide / 2) * paceOf(shot));
      const poses = [
        { at: starts, ...place, ...(reducedMotion ? { opacity: 0 } : { [grows]: 0 }) },
        { at: full, [grows]: 1, opacity: 1 },
        { at: sweep + 0.1 },
        { at: sweep + 0.1 + FADE, opacity: 0 },
      ];
      return { look, ...box, poses };
    }
    const [lanes, radius] = [lanesOf(size, wave), radiusOf(wave)];
    if (lanes.length === 0 && radius > 0) {
      const look = shot === 'prism-prism' ? styles.spectrum : styles.ember;
      return glow(look, round(radius * 1.1), middleOf(size, sources), 'scale');
    }
    return lanes.map((lane) =>
      glow(
        lane.thick > 1 ? styles.avenue : styles.lane,
        { wide: 2 * lengthOf(size, lane), tall: lane.thick },
        lane,
        'stretch',
      ),
    );
  });
  return glows.slice(0, MOST.glows);
}

/** Two comets, which leave a lane's source in opposite directions. */
function cometsOf(size: Size, lane: Lane, { shot, starts }: Wave): Spark[] {
  const length = lengthOf(size, lane) + 2;
  return [0, 180].map((turn) => {
    const degrees = lane.degrees + turn;
    const [dx, dy] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
    const along = (cells: number): Spot => ({ x: lane.x + dx * cells, y: lane.y + dy * cells });
    return {
      look: lane.thick > 1 ? styles.bow : styles.comet,
      wide: 2.4,
      tall: lane.thick > 1 ? lane.thick : 0.7,
      poses: [
        { at: starts, ...along(0), degrees, scale: 0 },
        { at: starts, scale: 1, stretch: 0.3 },
        { at: starts + 2 * paceOf(shot), ...along(1.2), stretch: 1 },
        { at: starts + (length + 0.8) * paceOf(shot), ...along(length) },
      ],
    };
  });
}

function ringsOf(size: Size, wave: Wave): Spark[] {
  const { shot, sources, starts } = wave;
  const radius = radiusOf(wave);
  if (radius === 0) return [];
  const seconds = radius * paceOf(shot);
  const isPrism = shot === 'prism-prism';
  // Drawn small and scaled up, since a layer costs by its area.
  const drawn = Math.min(radius, 3);
  const scale = radius / drawn;
  return (sources.length > 1 && shot !== 'stripe-blast' ? [0, 0.14] : [0]).map((late) => ({
    look: isPrism ? styles.rainbow : styles.shock,
    ...round(drawn),
    poses: [
      { at: starts + late, ...middleOf(size, sources), scale: 0 },
      { at: starts + late + seconds, scale: scale * (isPrism ? 1 : 0.85) },
      { at: starts + late + seconds + 0.22, scale: scale * 1.15, opacity: 0, ease: 'easeOut' },
    ],
  }));
}

/** A prism reaches for each gem with a ray of that color, and holds them all until the last lands. */
function raysOf(size: Size, wave: Wave, reducedMotion: boolean): Spark[] {
  if (paceOf(wave.shot) > 0) return [];
  const from = spotOf(size, wave.sources[0]);
  const targets = [...wave.arrivals].filter(([cell]) => cell !== wave.sources[0]);
  const spacing = Math.ceil(targets.length / MOST.rays);
  return targets
    .filter((_, i) => i % spacing === 0)
    .map(([cell, arrives]) => {
      const to = spotOf(size, cell);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
      const middle = { x: from.x + dx / 2, y: from.y + dy / 2 };
      return {
        look: styles.ray,
        color: CUTS[wave.color ?? 0].tones[1],
        wide: Math.hypot(dx, dy),
        tall: 0.2,
        poses: [
          {
            at: arrives - ARCADE_SECONDS.ray,
            degrees,
            ...(reducedMotion ? { ...middle, opacity: 0 } : { ...from, stretch: 0 }),
          },
          { at: arrives, ...middle, stretch: 1, opacity: 1 },
          { at: wave.ends + 0.08 },
          { at: wave.ends + FADE, opacity: 0 },
        ],
      };
    });
}

/** What crosses the board above the gems. With reduced motion only rays are left, which fade in. */
export function frontsOf(shape: Size, { waves }: Schedule, reducedMotion: boolean): Spark[] {
  return waves.flatMap((wave, i) => {
    if (i >= MOST.fronts && paceOf(wave.shot) > 0) return [];
    const rays = raysOf(shape, wave, reducedMotion);
    if (reducedMotion) return rays;
    return [
      ...rays,
      ...ringsOf(shape, wave),
      ...lanesOf(shape, wave).flatMap((lane) => cometsOf(shape, lane, wave)),
    ];
  });
}
