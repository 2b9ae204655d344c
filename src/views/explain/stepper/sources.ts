import { DEALER_NAMES, DEALERS, type Dealing } from '../../../core/dealers';
import type { Focus } from '../../../core/explain/moments';

/** The files that really run, read when the app is built, so that what is shown cannot drift. */
const FILES = import.meta.glob<string>(['../../../core/{engine,dealers}/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Source {
  readonly title: string;
  readonly code: string;
}

const textOf = (file: string): string => FILES[`../../../core/${file}.ts`].replaceAll('\r', '');

/** Top-level functions, each with the comment above it. */
function functions(title: string, file: string, ...names: string[]): Source {
  const found = names.map((name) => {
    const pattern = `^(/\\*\\*((?!\\*/)[^])*\\*/\\n)?(export )?function ${name}\\([^]*?^}$`;
    const match = new RegExp(pattern, 'm').exec(textOf(file));
    if (!match) throw new Error(`${file} has no function ${name}.`);
    return match[0];
  });
  return { title, code: found.join('\n\n') };
}

const wholeFile = (title: string, file: string): Source => ({
  title,
  code: textOf(file)
    .replace(/^import [^]*?;\n/gm, '')
    .trim(),
});

export const SOURCES: Readonly<Record<string, Source>> = {
  move: functions('A whole move', 'engine/move', 'playSwap'),
  swap: functions('Swap', 'engine/swap', 'swap'),
  scan: functions('Scan', 'engine/scan', 'scan'),
  line: functions('Scan one line', 'engine/scan', 'scan', 'nextIsAlike'),
  clear: functions('Clear and score', 'engine/clear', 'clear', 'pointsPerGem'),
  drop: functions('Drop', 'engine/drop', 'drop'),
  fill: functions('Fill', 'engine/fill', 'fill', 'holesOf'),
  cascade: functions('The cascade', 'engine/cascade', 'cascade'),
  bomb: functions('A bomb', 'engine/bomb', 'playBomb'),
  failsafe: functions('The failsafe', 'engine/fill', 'quietGems'),
  probe: functions('Any move left?', 'engine/swap', 'isDead', 'isLegal'),
  reshuffle: functions('Reshuffle', 'engine/reshuffle', 'reshuffle'),
  arrange: functions('Building a layout', 'engine/arrange', 'arrange'),
  settle: functions('Bringing a board to rest', 'engine/move', 'settle'),
  opening: functions('A starting board', 'engine/start', 'startingBoard'),
  ...Object.fromEntries(
    DEALER_NAMES.map((name) => [
      name,
      wholeFile(`Dealer: ${DEALERS[name].title}`, `dealers/${name}`),
    ]),
  ),
  tree: wholeFile('Lookahead’s search', 'dealers/tree'),
  draw: functions('Drawing gem by gem', 'dealers/gemByGem', 'dealGemByGem', 'draw'),
};

/** The key of the source that is running at this moment. */
export function runningAt(focus: Focus, dealing: Dealing): string {
  if (focus.kind === 'start' && focus.blast) return 'bomb';
  if (focus.kind === 'start' || focus.kind === 'refuse') return 'move';
  if (focus.kind !== 'gem') return focus.kind;
  return focus.fill.reasons.kind === 'failsafe' ? 'failsafe' : dealing.dealer;
}
