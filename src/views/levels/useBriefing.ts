import { useEffect, useState, type ComponentProps } from 'react';
import type { TitleCard } from '../../components/levels/TitleCard';
import { escapeControls } from '../../core/formats';
import type { Level } from '../../core/levels';
import { goalInstruction } from '../../core/words';
import { systemClock } from '../../platform/clock';

const SECONDS_TO_LOOK = 1.4;
const SECONDS_PER_LETTER = 0.045;
/** What fits under the board of a small phone. */
const LONGEST_LINE = 105;

interface Briefing {
  /** Up for as long as it takes to read, or until the player gets going. */
  readonly card?: ComponentProps<typeof TitleCard>;
  /** Under the board: the goal while the card says the idea, and then the idea, for a slower reader. */
  readonly line: string;
}

/** What a level says before its first move. */
export function useBriefing(level: Level): Briefing {
  const [isUp, setUp] = useState(true);
  const brief = goalInstruction(level);
  const idea = escapeControls(level.idea ?? brief);
  const seconds = SECONDS_TO_LOOK + SECONDS_PER_LETTER * idea.length;

  useEffect(() => {
    const hide = (): void => setUp(false);
    const listening = new AbortController();
    for (const input of ['pointerdown', 'keydown'])
      addEventListener(input, hide, { capture: true, signal: listening.signal });
    const cancel = systemClock.after(seconds, hide);
    return () => {
      listening.abort();
      cancel();
    };
  }, [seconds]);

  if (isUp)
    return { card: { title: escapeControls(level.name), line: idea, seconds }, line: brief };
  return { line: idea.length <= LONGEST_LINE ? idea : brief };
}
