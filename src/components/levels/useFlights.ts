import { animate } from 'framer-motion/dom/mini';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import type { Tally } from '../../core/game';
import { achieved, type Goal } from '../../core/levels';
import type { Frame } from '../../core/playback';
import { collectedIn } from '../../core/playback/collected';
import { useReducedMotion } from '../ui/useReducedMotion';
import styles from './useFlights.module.css';

const FLIGHT_SECONDS = 0.55;
const SECONDS_APART = 0.04;
/** Of each target, in one link. More would hide the board. */
const MOST_IN_FLIGHT = 6;

function middleOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Sends a copy of a picture from a cell to the picture itself. It lives outside React, and ends by itself. */
function fly(picture: Element, cell: Element, delay: number, duration: number): void {
  const flyer = document.createElement('div');
  flyer.className = styles.flyer;
  flyer.dataset.flying = '';
  flyer.style.fontSize = getComputedStyle(picture).fontSize;
  flyer.append(...[...picture.children].map((child) => child.cloneNode(true)));
  const [[x, y], [toX, toY]] = [middleOf(cell), middleOf(picture)];
  const at = (share: number, scale: number, dip = 0): string =>
    `translate(${x + share * (toX - x)}px, ${y + share * (toY - y) + dip}px) scale(${scale})`;
  document.body.append(flyer);
  animate(
    flyer,
    { transform: [at(0, 0.8), at(-0.03, 1.3, 6), at(1, 0.9)], opacity: [0, 1, 1] },
    { delay, duration, times: [0, 0.25, 1], ease: ['easeOut', 'easeIn'] },
  );
  setTimeout(() => flyer.remove(), 1000 * (delay + duration));
}

interface Scene {
  readonly goal: Goal;
  readonly frame: Frame;
  /** With all that this frame collects. */
  readonly tally: Tally;
  /** The list of a `GoalBar`. */
  readonly targets: RefObject<HTMLElement | null>;
}

/** Flies what a link collects to its target, and gives the tally of what has landed. */
export function useFlights({ goal, frame, tally, targets }: Scene): Tally {
  const reducedMotion = useReducedMotion();
  const sent = useRef(tally);
  const [landed, setLanded] = useState(tally);
  const isSeen = !reducedMotion && !frame.cover && !frame.merged;

  // At rest, or with nothing seen to fly, all has landed.
  if (!(frame.diff && isSeen) && landed.links < tally.links) setLanded(tally);

  const send = useEffectEvent(() => {
    const cells = document.querySelectorAll('[role=gridcell]');
    const duration = FLIGHT_SECONDS / Math.sqrt(frame.speed);
    const delays = goal.flatMap((target, i) => {
      const picture = targets.current?.children[i].firstElementChild;
      const gained = Math.min(
        MOST_IN_FLIGHT,
        achieved(target, tally) - achieved(target, sent.current),
      );
      if (!picture || !isSeen) return [];
      return collectedIn(frame, target)
        .slice(0, gained)
        .map(({ cell, at }, nth) => {
          const delay = (at + nth * SECONDS_APART) / frame.speed;
          fly(picture, cells[cell], delay, duration);
          return delay;
        });
    });
    sent.current = tally;
    const seconds = delays.length > 0 ? Math.min(...delays) + duration : 0;
    setTimeout(
      () => setLanded((before) => (tally.links >= before.links ? tally : before)),
      1000 * seconds,
    );
  });
  // The count of links tells one tally of a game from the next.
  useEffect(() => send(), [tally.links]);

  return landed;
}
