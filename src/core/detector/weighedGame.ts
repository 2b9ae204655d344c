import { randomStream, range, type Board, type Cell, type Gem } from '../engine';
import { InputError, makeBoardText } from '../formats';
import type { Game, Position, Turn } from '../game';
import { readReplay } from '../replay/read';
import { DealTracker } from './dealtGems';
import { isLog, parseLog, type LoggedGame } from './log';
import { NAMED } from './suspects';
import { judgeGame, judgeRefills, type DetailedVerdict, type Verdict } from './verdict';

/** A game played in this browser, a replay of one of ours, or a log of another game. */
export const SOURCES = ['played', 'replay', 'log'] as const;
export type Source = (typeof SOURCES)[number];

/** One game before the detector. */
export interface WeighedGame {
  readonly name: string;
  readonly source: Source;
  /** Games with one seed share their luck. A log's first rows stand for its seed. */
  readonly seed: string;
  /** A digest of where the game had got to. */
  readonly reached: string;
  readonly foreseen: boolean;
  readonly verdict: Verdict;
}

/** With the details that a pool does not keep. */
export interface DetailedGame extends WeighedGame {
  readonly verdict: DetailedVerdict;
  readonly suspicious: readonly SuspiciousGem[];
}

function digest(count: number, boards: readonly Board[]): string {
  const random = randomStream(boards.map((board) => makeBoardText(board)).join(), 'start', count);
  return [random(), random()].map((word) => (word * 2 ** 32).toString(36)).join('');
}

export const digestOf = ({ movesMade, board }: Position): string => digest(movesMade, [board]);

export function weighGame(game: Game, name: string, source: Source): DetailedGame {
  const { setup, position, foreseen } = game;
  const verdict = judgeGame(game);
  const suspicious = suspiciousGems(game, verdict);
  const reached = digestOf(position);
  return { name, source, seed: setup.seed, reached, foreseen, verdict, suspicious };
}

/** Enough gems that two games never start alike by chance. */
const OPENING_ROWS = 8;

export function weighLog({ refills }: LoggedGame, name: string, colors?: number): DetailedGame {
  const boards = refills.map(({ after }) => after);
  return {
    name,
    source: 'log',
    seed: `log ${digest(0, boards.slice(0, OPENING_ROWS))}`,
    reached: digest(boards.length, boards.slice(-1)),
    foreseen: false,
    verdict: judgeRefills(refills, colors),
    suspicious: [],
  };
}

export const nameInLog = (file: string, { name }: LoggedGame): string =>
  name === undefined ? file : `${file}, game ${name}`;

/** The game of a replay or the games of a log, unless those are more than `most`. */
export async function weighGamesIn(
  text: string,
  file: string,
  { colors, most }: { readonly colors?: number; readonly most: number },
): Promise<DetailedGame[]> {
  if (!isLog(text, file)) return [weighGame(await readReplay(text), file, 'replay')];
  const games = parseLog(text, colors);
  if (games.length > most)
    throw new InputError(`It has ${games.length} games, and a pool holds ${most}.`);
  return games.map((game) => weighLog(game, nameInLog(file, game), colors));
}

/** Of games with one seed a pool takes the longest. Which came first plays no part. */
export function onePerSeed<T extends WeighedGame>(
  cases: readonly T[],
): { kept: T[]; leftOut: T[] } {
  const bySeed = new Map<string, T>();
  const leftOut: T[] = [];
  for (const each of cases) {
    const rival = bySeed.get(each.seed);
    const longer = each.verdict.moves - (rival?.verdict.moves ?? 0);
    const wins = !rival || longer > 0 || (longer === 0 && each.reached < rival.reached);
    if (wins) bySeed.set(each.seed, each);
    if (rival) leftOut.push(wins ? rival : each);
  }
  return { kept: [...bySeed.values()], leftOut };
}

export interface SuspiciousGem {
  readonly turn: Turn;
  readonly cell: Cell;
  readonly gem: Gem;
  /** How many more gems stood in runs with it. */
  readonly gain: number;
  /** Its chance under the likeliest dealer. */
  readonly chance: number;
}

const GEMS_SHOWN = 3;

/** The gems that tell most for the dealer that the strongest stretch names, if it names one. */
function suspiciousGems({ start, turns }: Game, verdict: Verdict): SuspiciousGem[] {
  const stretch = verdict.stretches.at(0);
  const suspect = NAMED.find(
    ({ dealing, softened = false }) =>
      stretch?.named &&
      dealing.dealer === stretch.likeliest.dealer &&
      dealing.bias === stretch.likeliest.bias &&
      softened === stretch.likeliest.softened,
  );
  if (!stretch || !suspect) return [];
  const tracker = new DealTracker(range(start.colors));
  return turns
    .slice(stretch.from - verdict.firstMove, stretch.to - verdict.firstMove + 1)
    .flatMap((turn) =>
      tracker.turn(turn).map((dealtGem) => {
        const { cell, gem, gain } = dealtGem;
        return { turn, cell, gem, gain: gain[gem], chance: suspect.odds(dealtGem)[gem] };
      }),
    )
    .filter(({ chance }) => chance * start.colors > 1.01)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, GEMS_SHOWN);
}
