import { useEffect, useState, type ReactNode } from 'react';
import { TitleCard } from '../../components/levels/TitleCard';
import { inert } from '../../core/formats';
import type { Level } from '../../core/levels';
import { briefOf } from '../../core/words';
import { systemClock } from '../../platform/clock';

const SECONDS_TO_LOOK = 1.4;
const SECONDS_PER_LETTER = 0.045;

/** Says a level's idea, for as long as it takes to read or until the player gets going. */
export function Opening({ level }: { readonly level: Level }): ReactNode {
  const [isShown, setShown] = useState(true);
  const line = level.idea ?? briefOf(level);
  const seconds = SECONDS_TO_LOOK + SECONDS_PER_LETTER * line.length;

  useEffect(() => {
    const hide = (): void => setShown(false);
    const listening = new AbortController();
    for (const input of ['pointerdown', 'keydown'])
      addEventListener(input, hide, { capture: true, signal: listening.signal });
    const cancel = systemClock.after(seconds, hide);
    return () => {
      listening.abort();
      cancel();
    };
  }, [seconds]);

  return isShown && <TitleCard title={inert(level.name)} line={inert(line)} seconds={seconds} />;
}
