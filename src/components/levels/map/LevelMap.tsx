import { useInView } from 'framer-motion';
import * as m from 'framer-motion/m';
import { Suspense, useRef, type ReactNode } from 'react';
import { range } from '../../../core/engine';
import { BOMBS_PER_CHEST, endsChapter, type Level } from '../../../core/levels';
import { classes, cssVariables } from '../../ui/classes';
import { Icon, ICONS } from '../../ui/Icon';
import { useReducedMotion } from '../../ui/motion';
import { regionsOf, type Region } from './chapters';
import { Chest, Clouds, Gate, Road, Walker, Wall } from './landmarks';
import styles from './LevelMap.module.css';
import { CHAPTER_HEIGHT, pointAt, ROAD, stepsAlong, VIEW_BOX, type Point } from './road';

export interface MapLevel {
  readonly level: Level;
  readonly stars: number;
  /** Left out while the level is locked. */
  readonly href?: string;
  readonly isUnderWay?: boolean;
}

interface Props {
  readonly levels: readonly MapLevel[];
  /** The number of the level to play now, where the marker stands. */
  readonly next?: number;
  /** Whether the marker walks there from the level before. */
  readonly walks?: boolean;
}

/** A campaign's levels on a road, which winds through a landscape for each chapter. */
export function LevelMap({ levels, next, walks = false }: Props): ReactNode {
  const regions = regionsOf(levels);
  return (
    <div className={styles.frame}>
      <div className={styles.map}>
        {regions.map((region) => (
          <Scenery
            key={region.name}
            region={region}
            next={next}
            isLast={region === regions.at(-1)}
          />
        ))}
        <ol aria-label="Map">
          {regions.flatMap((region) =>
            region.levels.map(({ level }, i) => (
              <Stop
                key={level.number}
                region={region}
                nth={i + 1}
                isNext={level.number === next}
                walks={walks}
              />
            )),
          )}
        </ol>
      </div>
    </div>
  );
}

/** A chapter's landscape, loaded as it comes into view, with its road and its wall. */
function Scenery({
  region,
  next = Infinity,
  isLast,
}: {
  readonly region: Region<MapLevel>;
  readonly next?: number;
  readonly isLast: boolean;
}): ReactNode {
  const { index, road, stops, levels, palette, Landscape } = region;
  const box = useRef<HTMLDivElement>(null);
  const isSeen = useInView(box, { once: true });
  const lastStop = levels.some(({ level }) => endsChapter(level)) ? ROAD.chest : ROAD.lastLevel;
  const length = isLast ? lastStop : ROAD.end;
  const passed = next - levels[0].level.number;
  const walked = passed < 0 ? 0 : (stops[passed] ?? length);
  const wall = levels.find(({ level }) => level.wall);
  return (
    <div ref={box} className={classes(styles.scenery, palette)}>
      <svg viewBox={VIEW_BOX} aria-hidden>
        <Suspense>{isSeen && <Landscape />}</Suspense>
        <Road {...{ road, length, walked }} />
        <Gate at={road[0]} />
        {wall && <Wall at={road[ROAD.wall]} isOpen={wall.stars > 0} />}
        {index > 0 && <Clouds />}
      </svg>
    </div>
  );
}

const placed = ([x, y]: Point): ReturnType<typeof cssVariables> => cssVariables({ x, y });

interface StopProps {
  readonly region: Region<MapLevel>;
  /** Its place in the region, from 1. */
  readonly nth: number;
  readonly isNext: boolean;
  readonly walks: boolean;
}

function Stop({ region, nth, isNext, walks }: StopProps): ReactNode {
  const { road, stops, levels } = region;
  const { level, stars, href, isUnderWay } = levels[nth - 1];
  const [from, to] = [stops[nth - 2] ?? 0, stops[nth - 1]];
  const Tag = href ? 'a' : 'span';
  return (
    <li className={region.palette} style={cssVariables({ top: region.index * CHAPTER_HEIGHT })}>
      {nth === 1 && (
        <h2>
          <span>{region.name}</span>
        </h2>
      )}
      <Tag
        className={classes(styles.stop, href && styles.open, stars > 0 && styles.won)}
        style={placed(pointAt(road, to))}
        href={href}
        aria-current={isNext ? 'step' : undefined}
      >
        <b>{level.number}</b> <span className={styles.name}>{level.name}</span>{' '}
        {level.wall && <span className="visually-hidden">a wall</span>}{' '}
        {isUnderWay ? (
          <span className={styles.resume}>Resume</span>
        ) : stars > 0 ? (
          <span className={styles.stars} role="img" aria-label={`${stars} of 3 stars`}>
            {range(3).map((i) => (
              <svg key={i} viewBox="2 2 20 19" data-won={i < stars}>
                <path d={ICONS.star} />
              </svg>
            ))}
          </span>
        ) : (
          !href && (
            <span className={styles.lock} role="img" aria-label="locked">
              <Icon name="lock" />
            </span>
          )
        )}
      </Tag>
      {endsChapter(level) && (
        <span
          className={styles.chest}
          style={placed(road[ROAD.chest])}
          role="img"
          aria-label={stars > 0 ? 'An open chest' : `A chest of ${BOMBS_PER_CHEST} bombs`}
        >
          <Chest isOpen={stars > 0} />
        </span>
      )}
      {isNext && <Marker steps={stepsAlong(road, from, to, 2 * HOPS)} walks={walks} />}
    </li>
  );
}

/** From the map's opening until the marker stands still. */
export const WALK_SECONDS = 1.6;
const HOPS = 4;
const MARKER_WIDTH = 48;

/** The player, who stands on the last of the steps, and hops along them after a win. */
function Marker({
  steps,
  walks,
}: {
  readonly steps: readonly Point[];
  readonly walks: boolean;
}): ReactNode {
  const reducedMotion = useReducedMotion();
  const [toX, toY] = steps[steps.length - 1];
  const transform = steps.map(([x, y], step) => {
    const percents = [x - toX, y - toY - 14 * (step % 2)].map(
      (units) => `${(100 * units) / MARKER_WIDTH}%`,
    );
    return `translate(${percents.join()})`;
  });
  return (
    <span className={styles.marker} style={placed([toX, toY])} data-marker>
      <m.div
        animate={walks && !reducedMotion ? { transform } : undefined}
        transition={{ delay: 0.3, duration: WALK_SECONDS - 0.3, ease: 'linear' }}
      >
        <Walker />
      </m.div>
    </span>
  );
}
