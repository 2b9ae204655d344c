import { useInView } from 'framer-motion';
import * as m from 'framer-motion/m';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { range } from '../../../core/engine';
import {
  BOMBS_PER_CHEST,
  CHAPTER_LENGTH,
  chapterOf,
  endsChapter,
  type Level,
} from '../../../core/levels';
import { classes, cssVariables } from '../../ui/classes';
import { Icon, ICONS } from '../../ui/Icon';
import { useReducedMotion } from '../../ui/motion';
import { CHAPTERS } from './chapters';
import styles from './LevelMap.module.css';
import { CHAPTER_HEIGHT, pathOf, pointBetween, roadOf, VIEW_BOX, type Point } from './road';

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

/** A campaign's levels on a road, which winds through a landscape for every ten of them. */
export function LevelMap({ levels, next, walks = false }: Props): ReactNode {
  const chapters = range(Math.ceil(levels.length / CHAPTER_LENGTH));
  const reached = next ?? levels.length + 1;
  return (
    <div className={styles.frame}>
      <div className={styles.map}>
        {chapters.map((chapter) => (
          <Scenery key={chapter} chapter={chapter} reached={reached - chapter * CHAPTER_LENGTH} />
        ))}
        <ol aria-label="Map">
          {levels.map((each) => (
            <Stop
              key={each.level.number}
              {...each}
              isNext={each.level.number === next}
              walks={walks}
            />
          ))}
        </ol>
      </div>
    </div>
  );
}

/** The map works without a landscape that fails to load. */
const LANDSCAPES = CHAPTERS.map(({ loadLandscape }) =>
  lazy(() => loadLandscape().catch(() => ({ default: () => null }))),
);

/** A chapter's landscape, loaded as it comes into view, and its road, gilded as far as `reached`. */
function Scenery({
  chapter,
  reached,
}: {
  readonly chapter: number;
  readonly reached: number;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isSeen = useInView(box, { once: true });
  const Landscape = LANDSCAPES[chapter];
  const road = roadOf(chapter);
  return (
    <div ref={box} className={classes(styles.scenery, CHAPTERS[chapter].palette)}>
      <svg viewBox={VIEW_BOX} aria-hidden>
        <Suspense>{isSeen && <Landscape />}</Suspense>
        <g fill="none" strokeLinecap="round">
          <path d={pathOf(road)} stroke="var(--road-edge)" strokeWidth="31" />
          <path d={pathOf(road)} stroke="var(--road)" strokeWidth="25" />
          {reached > 0 && (
            <path
              className={styles.walked}
              d={pathOf(road, reached > CHAPTER_LENGTH ? undefined : reached)}
            />
          )}
        </g>
        <Gate at={road[0]} />
        {chapter > 0 &&
          range(16).map((i) => (
            <ellipse
              key={i}
              cx={40 * i - 300}
              cy={i % 2 ? -14 : -2}
              rx="34"
              ry={17 + 4 * (i % 3)}
              fill="var(--cloud)"
            />
          ))}
      </svg>
    </div>
  );
}

/** The arch through which the road enters a chapter. */
const Gate = ({ at }: { readonly at: Point }): ReactNode => (
  <g transform={`translate(${at.join()})`} strokeLinejoin="round">
    <path d="M-18 2v-24a18 18 0 0 1 36 0V2z" fill="var(--road)" />
    <path
      d="M-18 2v-24a18 18 0 0 1 36 0V2l-7-12v-12a11 12 0 0 0-22 0v12z"
      fill="var(--road-edge)"
    />
    <path
      d="M-28 4v-26a28 28 0 0 1 56 0V4H17v-26a17 17 0 0 0-34 0V4z"
      fill="var(--plaster)"
      stroke="var(--rock)"
      strokeWidth="1.5"
    />
    <path
      d="M-28-10h11M17-10h11M-28-24h11M17-24h11M-20-42l8 8M20-42l-8 8"
      stroke="var(--rock)"
      strokeWidth="1.2"
    />
    <path d="M-5-54H5l4 6L0-36l-9-12z" fill="#f7c548" stroke="#b3741a" />
  </g>
);

const placed = ([x, y]: Point): ReturnType<typeof cssVariables> => cssVariables({ x, y });

function Stop(props: MapLevel & { readonly isNext: boolean; readonly walks: boolean }): ReactNode {
  const { level, stars, href, isUnderWay, isNext, walks } = props;
  const [chapter, index] = [
    Math.floor((level.number - 1) / CHAPTER_LENGTH),
    (level.number - 1) % CHAPTER_LENGTH,
  ];
  const road = roadOf(chapter);
  const Tag = href ? 'a' : 'span';
  return (
    <li style={cssVariables({ top: chapter * CHAPTER_HEIGHT })}>
      {index === 0 && chapterOf(level) !== undefined && <h2>{CHAPTERS[chapter].name}</h2>}
      {level.wall && <Wall at={road[index + 1]} isBroken={stars > 0} />}
      <Tag
        className={classes(styles.stop, href && styles.open, stars > 0 && styles.won)}
        style={placed(road[index + 1])}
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
      {endsChapter(level) && <Chest at={road[index + 2]} isOpen={stars > 0} />}
      {isNext && <Marker {...{ road, index, walks }} />}
    </li>
  );
}

/** Bricks across the road, with a breach once the level is won. */
function Wall({ at, isBroken }: { readonly at: Point; readonly isBroken: boolean }): ReactNode {
  const bricks = range(4).flatMap((row) =>
    range(row % 2 ? 7 : 8)
      .map((col) => ({ row, col, x: 24 * col + (row % 2 ? 12 : 0) - 96 }))
      .filter(
        ({ x, col }) =>
          (row > 0 || [0, 2, 5, 7].includes(col)) &&
          !(isBroken && Math.abs(x + 12) < 70 - 12 * row),
      ),
  );
  return (
    <svg className={styles.wall} style={placed(at)} viewBox="-100 -6 200 72" aria-hidden>
      <ellipse cy="56" rx="98" ry="9" fill="#00000030" />
      {bricks.map(({ row, col, x }) => (
        <rect
          key={`${row} ${col}`}
          x={x}
          y={14 * row}
          width="24"
          height="14"
          rx="2"
          fill={['#c8553d', '#b4452f', '#d9714e'][(row + 2 * col) % 3]}
          stroke="#5e2318"
          strokeWidth="1.5"
        />
      ))}
    </svg>
  );
}

function Chest({ at, isOpen }: { readonly at: Point; readonly isOpen: boolean }): ReactNode {
  return (
    <svg
      className={styles.chest}
      style={placed(at)}
      viewBox="-32 -40 64 64"
      role="img"
      aria-label={isOpen ? 'An open chest' : `A chest of ${BOMBS_PER_CHEST} bombs`}
    >
      <ellipse cy="17" rx="30" ry="6" fill="#00000030" />
      <g stroke="#4a2a12" strokeWidth="2" strokeLinejoin="round">
        <path
          d={isOpen ? 'M-24-4l-3-26h54l-3 26z' : 'M-24-4v-6q0-14 14-14h20q14 0 14 14v6z'}
          fill={isOpen ? '#5e3517' : '#c47b35'}
        />
        {isOpen && (
          <path d="M-22-6l-2-21h48l-2 21z" fill="#ffe9a8" stroke="#c47b35" strokeWidth="3" />
        )}
        {isOpen && <path d="M-24-4l5-7h38l5 7z" fill="#3a200c" />}
        <path d="M-24-4h48v21h-48z" fill="#a5602a" />
        <path
          d={isOpen ? 'M-18-4h6v21h-6zM12-4h6v21h-6z' : 'M-18-21l6-3v41h-6zM18-21l-6-3v41h6z'}
          fill="#f3c969"
        />
        <path d="M-5-7H5V4L0 8l-5-4z" fill="#ffe9a8" />
      </g>
    </svg>
  );
}

const HOPS = 4;
const MARKER_WIDTH = 36;

/** The player: a gem that stands on the next level, and hops along the road to it after a win. */
function Marker({
  road,
  index,
  walks,
}: {
  readonly road: readonly Point[];
  readonly index: number;
  readonly walks: boolean;
}): ReactNode {
  const reducedMotion = useReducedMotion();
  const [toX, toY] = road[index + 1];
  const transform = range(2 * HOPS + 1).map((step) => {
    const [x, y] = pointBetween(road, index, step / (2 * HOPS));
    const percents = [x - toX, y - toY - 12 * (step % 2)].map(
      (units) => `${(100 * units) / MARKER_WIDTH}%`,
    );
    return `translate(${percents.join()})`;
  });
  return (
    <span className={styles.marker} style={placed([toX, toY])} data-marker>
      <m.div
        animate={walks && !reducedMotion ? { transform } : undefined}
        transition={{ delay: 0.3, duration: 1.3, ease: 'linear' }}
      >
        <svg viewBox="-18 -18 36 36" aria-hidden>
          <path
            d="M-9-15H9l8 11L0 16-17-4z"
            fill="#ff4f7b"
            stroke="#fff"
            strokeWidth="2"
            strokeLinejoin="round"
          />
          <path d="M-8.5-14H0L-6-4h-9.5z" fill="#ffa3bb" />
          <path d="M6-4h9.5L0 14.5z" fill="#d92c5c" />
          <path
            d="M-5-6v2M5-6v2M-3 1q3 3 6 0"
            fill="none"
            stroke="#3a0a1c"
            strokeWidth="2.4"
            strokeLinecap="round"
          />
        </svg>
      </m.div>
    </span>
  );
}
