import type { BotName } from '../bots';
import { FAIR } from '../dealers';
import type { Level } from '../levels';
import { playBatch } from './simulate';

export const WIN_RATE_GAMES = 200;

/** How often a weak and a strong bot win a level under a fair dealer. */
export function honestWinRates(level: Level): Record<'random' | 'sure', number> {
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
  return { random: winRate('random'), sure: winRate('sure') };
}
