import * as m from 'framer-motion/m';
import { memo, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode, RefObject } from 'react';
import { createPortal } from 'react-dom';
import type { Tally } from '../../core/game';
import { achieved, type Goal, type Target } from '../../core/levels';
import type { Frame } from '../../core/playback';
import { collectedIn } from '../../core/playback/collected';
import { useReducedMotion } from '../ui/motion';
import { TargetIcon } from './TargetIcon';
import styles from './useFlights.module.css';

const FLIGHT_SECONDS = 0.55;
const SECONDS_APART = 0.04;
/** Of each target, in one link. More would hide the board. */
const MOST_IN_FLIGHT = 6;

type Point = readonly [x: number, y: number];

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

interface Flight {
  readonly key: string;
  readonly target: Target;
  readonly from: Point;
  readonly to: Point;
  readonly fontSize: string;
  readonly delay: number;
  readonly duration: number;
}

/** A target's picture on its way from a cell to the goal. */
const Flyer = memo(function Flyer({ flight }: { readonly flight: Flight }): ReactNode {
  const { target, from, to, fontSize, delay, duration } = flight;
  const [[x, y], [toX, toY]] = [from, to];
  const at = (share: number, scale: number, dip = 0): string =>
    `translate(${x + share * (toX - x)}px, ${y + share * (toY - y) + dip}px) scale(${scale})`;
  return (
    <m.div
      animate={{
        transform: [at(0, 0.8), at(-0.03, 1.3, 6), at(1, 0.9), at(1, 0)],
        opacity: [0, 1, 1, 1],
      }}
      transition={{
        delay,
        duration,
        times: [0, 0.25, 1, 1],
        ease: ['easeOut', 'easeIn', 'linear'],
      }}
      className={styles.flyer}
      style={{ fontSize }}
      data-flying
    >
      <TargetIcon target={target} />
    </m.div>
  );
});

interface Scene {
  readonly goal: Goal;
  readonly frame: Frame;
  /** With all that this frame collects. */
  readonly tally: Tally;
  /** The list of a `GoalBar`. */
  readonly targets: RefObject<HTMLElement | null>;
}

/** Flies what a link collects to its target, and gives the tally of what has landed, with the flyers to draw. */
export function useFlights({ goal, frame, tally, targets }: Scene): [Tally, ReactNode] {
  const reducedMotion = useReducedMotion();
  const sent = useRef(tally);
  const [landed, setLanded] = useState(tally);
  const [flights, setFlights] = useState<readonly Flight[]>([]);
  const isSeen = !reducedMotion && !frame.cover && !frame.merged;

  // At rest, or with nothing seen to fly, all has landed.
  if (!(frame.diff && isSeen) && landed.links < tally.links) setLanded(tally);

  const send = useEffectEvent(() => {
    const cells = document.querySelectorAll('[role=gridcell]');
    const duration = FLIGHT_SECONDS / Math.sqrt(frame.speed);
    const leaving = goal.flatMap((target, i) => {
      const picture = targets.current?.children[i].firstElementChild;
      const gained = Math.min(
        MOST_IN_FLIGHT,
        achieved(target, tally) - achieved(target, sent.current),
      );
      if (!picture || !isSeen) return [];
      return collectedIn(frame, target)
        .slice(0, gained)
        .map(({ cell, at }, nth): Flight => ({
          key: `${frame.beat} ${i} ${nth}`,
          target,
          from: middleOf(cells[cell]),
          to: middleOf(picture),
          fontSize: getComputedStyle(picture).fontSize,
          delay: (at + nth * SECONDS_APART) / frame.speed,
          duration,
        }));
    });
    sent.current = tally;
    const arrivals = leaving.length > 0 ? leaving.map(({ delay }) => delay + duration) : [0];
    setFlights((before) => [...before, ...leaving]);
    setTimeout(
      () => setFlights((before) => before.filter((flight) => !leaving.includes(flight))),
      1000 * Math.max(...arrivals),
    );
    setTimeout(
      () => setLanded((before) => (tally.links >= before.links ? tally : before)),
      1000 * Math.min(...arrivals),
    );
  });
  // The count of links tells one tally of a game from the next.
  useEffect(() => send(), [tally.links]);

  const flyers = flights.map((flight) => <Flyer key={flight.key} flight={flight} />);
  return [landed, createPortal(flyers, document.body)];
}
