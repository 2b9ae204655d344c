import type { Played } from '../game/playOut';
import type { Outcome } from './scenario';

/** What every game is measured by. Several games count as their mean. */
export function outcomeOf(played: readonly Played[]): Outcome {
  const total = { score: 0, links: 0, gems: 0, combos: 0, legalMoves: 0, reshuffles: 0 };
  const cascade: number[] = [];
  for (const { game, legalMoves } of played) {
    total.score += game.tally.score;
    total.links += game.tally.links;
    total.gems += game.tally.gems;
    total.combos += game.tally.combos;
    total.legalMoves += legalMoves;
    for (const { dealt, reshuffle } of game.turns) {
      cascade.push(dealt.length);
      if (reshuffle) total.reshuffles += 1;
    }
  }
  const moves = cascade.length;
  const score = total.score / played.length;
  return {
    moves,
    values: {
      score,
      linksPerMove: total.links / moves,
      gemsPerMove: total.gems / moves,
      comboRate: total.combos / moves,
      legalMoves: total.legalMoves / moves,
      reshuffleRate: total.reshuffles / moves,
    },
    samples: { score: [score], cascade },
  };
}
