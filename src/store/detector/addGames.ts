import { createStore } from 'zustand/vanilla';
import { LOG_LIMITS, tooBigFile } from '../../core/detector/log';
import {
  digestOf,
  type WeighedGame,
  type Source,
  type DetailedGame,
} from '../../core/detector/weighedGame';
import { InputError, orRefusal } from '../../core/formats';
import type { Game } from '../../core/game';
import { MODE_TITLES } from '../../core/words';
import { readFile } from '../../platform/files';
import { run, WorkerFailed } from '../../workers/run';
import { freePlay } from '../freePlay/freePlay';
import type { PastGame } from '../history/format';
import { gameHistory, recall } from '../history/history';
import { POOL_LIMITS } from './format';
import { addToPool, detectorPool, isSameGame } from './pool';

interface Adding {
  /** While games are being weighed: how many of how many files or games are done. */
  readonly progress?: readonly [number, number];
  /** Why some of the last batch is not in the pool. */
  readonly problems: readonly string[];
}

export const adding = createStore<Adding>(() => ({ problems: [] }));

export function requestVerdict(game: Game, source: Source): Promise<DetailedGame> {
  const { mode = 'endless', seed } = game.setup;
  const name = `${source === 'played' ? MODE_TITLES[mode] : 'A replay'}, seed ${seed}`;
  return run('weighGame', [game, name, source]);
}

type Job = readonly [name: string, weigh: () => Promise<readonly DetailedGame[]>];

/** A bad one is named, and does not stop the others. */
async function addAll(jobs: readonly Job[], replaces = isSameGame): Promise<void> {
  const weighed: DetailedGame[] = [];
  const problems: string[] = [];
  for (const [done, [name, weigh]] of jobs.entries()) {
    adding.setState({ progress: [done, jobs.length], problems: [] });
    try {
      for (const each of await weigh()) {
        if (each.verdict.moves > 0) weighed.push(each);
        else problems.push(`${each.name} has no moves to weigh.`);
      }
    } catch (error) {
      if (error instanceof WorkerFailed) {
        problems.push(error.message);
        break;
      }
      problems.push(
        `${name}: ${error instanceof InputError ? error.message : 'It cannot be read.'}`,
      );
    }
  }
  const leftOut = orRefusal(() => addToPool(weighed, replaces));
  if (leftOut instanceof InputError) problems.unshift(leftOut.message);
  else problems.push(...leftOut.map(describeLeftOut));
  adding.setState({ problems }, true);
}

const describeLeftOut = ({ name, source }: WeighedGame): string =>
  `${name} is left out: the pool has another game with its ${source === 'log' ? 'opening' : 'seed'}.`;

export async function poolFiles(files: readonly File[], colors?: number): Promise<void> {
  const most = POOL_LIMITS.games;
  if (files.length > most)
    return adding.setState({
      problems: [`That is ${files.length} files, and a pool holds ${most} games.`],
    });

  async function weigh(file: File): Promise<DetailedGame[]> {
    if (file.size > LOG_LIMITS.bytes) throw tooBigFile();
    const text = await readFile(file);
    return run('weighGamesIn', [text, file.name, { colors, most }]);
  }
  return addAll(files.map((file) => [file.name, () => weigh(file)]));
}

export const poolPastGames = (): Promise<void> =>
  addAll(
    gameHistory
      .getState()
      .games.filter(({ moves }) => moves > 0)
      .map((past) => [
        MODE_TITLES[past.kind],
        async () => [await requestVerdict(recall(past).game, 'played')],
      ]),
  );

/** The game on show takes the place of any of its seed, since that is what was asked for. */
export const poolWeighed = (weighed: DetailedGame): Promise<void> =>
  addAll([[weighed.name, async () => [weighed]]], (a, b) => a.seed === b.seed);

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
