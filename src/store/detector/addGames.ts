import { createStore } from 'zustand/vanilla';
import { LOG_LIMITS, tooBigFile } from '../../core/detector/log';
import {
  digestOf,
  refuseMedia,
  type WeighedFile,
  type WeighedGame,
  type Source,
  type DetailedGame,
} from '../../core/detector/weighedGame';
import { InputError, orRefusal } from '../../core/formats';
import type { Game } from '../../core/game';
import { MODE_TITLES, plural } from '../../core/words';
import { describeLeftOut } from '../../core/words/verdicts';
import { readFile } from '../../platform/files';
import { run, WorkerFailed } from '../../workers/run';
import { freePlay } from '../freePlay/freePlay';
import type { PastGame } from '../history/format';
import { gameHistory, recall } from '../history/history';
import { POOL_LIMITS } from './format';
import { addToPool, detectorPool, isSameGame } from './pool';

interface AddStatus {
  /** While games are being weighed: how many of how many files or games are done. */
  readonly progress?: readonly [number, number];
  /** Why some of the last batch was refused. */
  readonly problems: readonly string[];
  /** What else of it was not used. */
  readonly warnings: readonly string[];
}

export const EMPTY_ADD_STATUS: AddStatus = { problems: [], warnings: [] };

export const addStatus = createStore<AddStatus>(() => EMPTY_ADD_STATUS);

export function requestVerdict(game: Game, source: Source): Promise<DetailedGame> {
  const { mode = 'endless', seed } = game.setup;
  const name = `${source === 'played' ? MODE_TITLES[mode] : 'A replay'}, seed ${seed}`;
  return run('weighGame', [game, name, source]);
}

export function requestFileVerdicts(
  text: string,
  name: string,
  colors?: number,
): Promise<WeighedFile> {
  return run('weighGamesIn', [text, name, { colors, most: POOL_LIMITS.games }], { lane: 'batch' });
}

type Task = readonly [name: string, weigh: () => Promise<WeighedFile>];

const alone = (game: DetailedGame): WeighedFile => ({ games: [game], warnings: [] });

/** A bad one is named, and does not stop the others. */
async function addAll(tasks: readonly Task[], replaces = isSameGame): Promise<void> {
  const weighed: DetailedGame[] = [];
  const [problems, warnings]: string[][] = [[], []];
  const first = tasks.slice(0, POOL_LIMITS.games);
  if (first.length < tasks.length)
    warnings.push(`Only the first ${first.length} of the ${tasks.length} files were opened.`);

  for (const [done, [name, weigh]] of first.entries()) {
    addStatus.setState({ ...EMPTY_ADD_STATUS, progress: [done, first.length] });
    try {
      const file = await weigh();
      warnings.push(...file.warnings.map((warning) => `${name}: ${warning}`));
      for (const game of file.games) {
        if (game.verdict.moves > 0) weighed.push(game);
        else warnings.push(`${game.name} has no moves to weigh.`);
      }
    } catch (error) {
      // A worker that did not arrive is no fault of the file, and would fail the next one too.
      const { message } = error as Error;
      problems.push(error instanceof WorkerFailed ? message : `${name}: ${message}`);
      if (error instanceof WorkerFailed) break;
    }
  }
  const { leftOut, overflow } = addToPool(weighed, replaces);
  if (overflow > 0) {
    warnings.unshift(
      `There was no room for the last ${plural(overflow, 'game')}: the detector keeps ${POOL_LIMITS.games}.`,
    );
  }
  addStatus.setState({ problems, warnings: [...warnings, ...leftOut.map(describeLeftOut)] }, true);
}

export function poolFiles(files: readonly File[], colors?: number): Promise<void> {
  async function weigh(file: File): Promise<WeighedFile> {
    // A recording is over the limit too, but that is not what is wrong with it.
    refuseMedia('', file.name);
    if (file.size > LOG_LIMITS.bytes) throw tooBigFile();
    const text = await readFile(file).catch(() =>
      Promise.reject(new InputError('It cannot be read.')),
    );
    return requestFileVerdicts(text, file.name, colors);
  }
  return addAll(files.map((file) => [file.name, () => weigh(file)]));
}

/** Each paste gets a number of its own. */
export function poolPasted(text: string, colors?: number): Promise<void> {
  const numbers = detectorPool
    .getState()
    .cases.map(({ name }) => Number(/^Pasted text (\d+)/.exec(name)?.[1] ?? 0));
  return poolFiles([new File([text], `Pasted text ${Math.max(0, ...numbers) + 1}`)], colors);
}

export const poolPastGames = (): Promise<void> =>
  addAll(
    gameHistory
      .getState()
      .games.filter(({ moves }) => moves > 0)
      .map((past) => [
        MODE_TITLES[past.kind],
        async () => alone(await requestVerdict(recall(past).game, 'played')),
      ]),
  );

/** The game on show takes the place of any of its seed, since that is what was asked for. */
export const poolWeighed = (weighed: DetailedGame): Promise<void> =>
  addAll([[weighed.name, async () => alone(weighed)]], (a, b) => a.seed === b.seed);

function recalled(past: PastGame): Game[] {
  const savedGame = orRefusal(() => recall(past));
  return savedGame instanceof InputError ? [] : [savedGame.game];
}

/** The game that has been played on from a pooled one, on the board or in the history. */
function continuationOf({ seed, reached, verdict }: WeighedGame): Game | undefined {
  const made = verdict.firstMove - 1 + verdict.moves;
  const longer = gameHistory
    .getState()
    .games.filter((past) => past.seed === seed && past.moves > made);
  return [freePlay.getState().game, ...longer.flatMap(recalled)].find(({ setup, turns }) => {
    const next = setup.seed === seed && turns.find(({ before }) => before.movesMade === made);
    return next && digestOf(next.before) === reached;
  });
}

/** Weighs again each pooled game that has been played on since. */
export async function refreshPool(): Promise<void> {
  for (const pooled of detectorPool.getState().cases) {
    const continued = pooled.source === 'played' && continuationOf(pooled);
    const weighed = continued && (await requestVerdict(continued, 'played'));
    if (weighed && detectorPool.getState().cases.includes(pooled))
      addToPool([weighed], (_new, old) => old === pooled);
  }
}
