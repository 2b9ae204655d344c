import type { Stop } from '../../components/levels/LevelMap';
import type { RulesetName } from '../../core/engine';
import { CAMPAIGNS, levelId } from '../../core/levels';
import { starsAt } from '../../core/levels/trail';
import type { Levels } from '../../store/levels/format';
import { isUnderWay, keyOf } from '../../store/levels/progress';

/** A campaign as its map shows it, and the stop to play now: the first that is not yet won. */
export function stopsOf(
  { career, allOpen, attempts }: Levels,
  campaign: RulesetName,
): { stops: Stop[]; next?: Stop } {
  const stops = CAMPAIGNS[campaign].map((level, i, levels): Stop => {
    const stars = starsAt(career.stars, level);
    const attempt = attempts.find((each) => each.key === keyOf({ level }) && isUnderWay(each));
    const isReached = i === 0 || starsAt(career.stars, levels[i - 1]) > 0;
    const isOpen = allOpen || isReached || stars > 0 || attempt;
    return {
      level,
      stars,
      waiting: attempt && (attempt.rehearsal ? 'Rehearsal' : 'Resume'),
      href: isOpen ? `#/levels?level=${levelId(level)}` : undefined,
    };
  });
  return { stops, next: stops.find(({ stars }) => stars === 0) };
}
