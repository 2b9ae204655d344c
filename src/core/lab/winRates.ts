import type { BotName } from '../bots';
import { FAIR } from '../dealers';
import type { Level } from '../levels';
import { playBatch } from './simulate';

export const WIN_RATE_GAMES = 200;

/** How often a weak and a better bot win a level under a fair dealer. `sure` plays only for points. */
export function honestWinRates(level: Level): { bot: BotName; rate: number }[] {
  function winRate(bot: BotName): number {
    const scenario = {
      seed: '1',
      rules: level.rules,
      moveLimit: level.moveLimit,
      dealing: FAIR,
      level,
      bot,
    };
    const won = playBatch(scenario, 0, WIN_RATE_GAMES).filter(({ values }) => values.winRate === 1);
    return won.length / WIN_RATE_GAMES;
  }
  const bots: BotName[] = ['random', level.rules.ruleset ? 'casual' : 'sure'];
  return bots.map((bot) => ({ bot, rate: winRate(bot) }));
}
