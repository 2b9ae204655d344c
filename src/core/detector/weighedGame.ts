import { randomStream, type Board, type Cell, type Gem } from '../engine';
import { InputError, makeBoardText } from '../formats';
import type { Game, Position, Turn } from '../game';
import { readReplay } from '../replay/read';
import { gemsDealtIn } from './dealtGems';
import { isLog, parseLog, type LoggedGame } from './log';
import { logBoardText } from './logBoard';
import { judgeMoves } from './moveLog';
import { judgeRefills } from './refillLog';
import { NAMED } from './suspects';
import { judgeGame, type DetailedVerdict, type Verdict } from './verdict';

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

function digest(count: number, boards: readonly Board[], textOf: (board: Board) => string): string {
  const random = randomStream(boards.map((board) => textOf(board)).join(), 'start', count);
  return [random(), random()].map((word) => (word * 2 ** 32).toString(36)).join('');
}

export const digestOf = ({ movesMade, board }: Position): string =>
  digest(movesMade, [board], makeBoardText);

export function weighGame(game: Game, name: string, source: Source): DetailedGame {
  const { setup, position, foreseen } = game;
  const verdict = judgeGame(game);
  const suspicious = suspiciousGems(game, verdict);
  const reached = digestOf(position);
  return { name, source, seed: setup.seed, reached, foreseen, verdict, suspicious };
}

/** Enough gems that two games never start alike by chance. */
const OPENING_REFILLS = 8;

export function weighLoggedGame(game: LoggedGame, file: string, colors?: number): DetailedGame {
  const [boards, opening, verdict] =
    'moves' in game
      ? [game.moves.map(({ board }) => board), 1, judgeMoves(game.moves, colors)]
      : [
          game.refills.map(({ after }) => after),
          OPENING_REFILLS,
          judgeRefills(game.refills, colors),
        ];
  return {
    name: game.name === undefined ? file : `${file}, game ${game.name}`,
    source: 'log',
    seed: `log ${digest(0, boards.slice(0, opening), logBoardText)}`,
    reached: digest(boards.length, boards.slice(-1), logBoardText),
    foreseen: false,
    verdict,
    suspicious: [],
  };
}

export interface WeighedFile {
  readonly games: readonly DetailedGame[];
  /** What the file holds that was not used. */
  readonly warnings: readonly string[];
}

interface FileOptions {
  readonly colors?: number;
  /** How many of a log's games are weighed. */
  readonly most?: number;
}

export function weighLogs(text: string, file: string, options: FileOptions = {}): WeighedFile {
  const { colors, most = Infinity } = options;
  const { games, warnings } = parseLog(text, colors);
  const cut = `Only the first ${most} of its ${games.length} games were weighed.`;
  return {
    games: games.slice(0, most).map((game) => weighLoggedGame(game, file, colors)),
    warnings: games.length > most ? [cut, ...warnings] : warnings,
  };
}

/** The game of a replay, or the games of a log. */
export async function weighGamesIn(
  text: string,
  file: string,
  options?: FileOptions,
): Promise<WeighedFile> {
  refuseMedia(text, file);
  if (isLog(text, file)) return weighLogs(text, file, options);
  const warnings: string[] = [];
  const game = await readReplay(text, (warning) => warnings.push(warning));
  return { games: [weighGame(game, file, 'replay')], warnings };
}

const PICTURE_OR_VIDEO = /\.(png|jpe?g|gif|webp|hei[cf]|avif|bmp|mp4|m4v|mov|webm|mkv)$/i;

/** People who suspect a game have a screenshot of it, and try that first. */
export function refuseMedia(text: string, file: string): void {
  const start = text.slice(0, 16);
  if (PICTURE_OR_VIDEO.test(file) || /^(.PNG\r|GIF8[79]a|RIFF|.{2,6}(JFIF|Exif|ftyp))/s.test(start))
    throw new InputError(
      'This is a picture or a video, and not a replay or a log. “Check a real game”, in the app, takes those.',
    );
  if (/\.(xlsx?|ods|numbers)$/i.test(file))
    throw new InputError('This is a spreadsheet. Save it as CSV UTF-8.');
}

/** Of games with one seed a pool takes the longest. Which came first plays no part. */
export function onePerSeed<T extends WeighedGame>(
  games: readonly T[],
): { kept: T[]; leftOut: T[] } {
  const bySeed = new Map<string, T>();
  const leftOut: T[] = [];
  for (const each of games) {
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
  const dealing = turns.slice(stretch.from - verdict.firstMove, stretch.to - verdict.firstMove + 1);
  return [...gemsDealtIn(dealing)]
    .flatMap((dealt, i) =>
      dealt.map((hole) => {
        const { cell, gem, gain } = hole;
        return { turn: dealing[i], cell, gem, gain: gain[gem], chance: suspect.odds(hole)[gem] };
      }),
    )
    .filter(({ chance }) => chance * start.colors > 1.01)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, GEMS_SHOWN);
}
